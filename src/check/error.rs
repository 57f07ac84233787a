//! Why a list of moves gets no verdict.
//!
//! A message explains an option but never proposes a value for it. Only the user knows which name
//! is the goal and which lines are the moves, and a proposed value could hide a student's mistake.

use thiserror::Error;

use super::limits::{MOST_IDLE_LINES, MOST_WASTED};
use crate::store::text::TextError;
use crate::wording::grouped;

const ENDLESS: &str = "The program that prints the list may be in an endless loop";
const PATTERN: &str = "To say how the moves are worded, give one to --pattern, with {from} and \
    {to} in place of its posts, and {disc} in place of any disc";
const POSTS: &str =
    "--posts takes the names of the first, the middle and the last post, in that order";

pub type ListResult<T> = Result<T, ListError>;

#[derive(Debug, Error)]
pub enum ListError {
    #[error(transparent)]
    NotText(#[from] TextError),
    #[error("line {0}: the list of moves is cut off before its closing bracket")]
    UnclosedList(u64),
    #[error("line {0}: each item of a list must be one move in brackets, such as [1, 3]")]
    BadItem(u64),
    #[error("{0} has moves with nothing between them; put each on a line of its own")]
    JoinedMoves(String),
    /// A line may be a move but cannot be read as one, or the text has no move at all.
    #[error("{0}\nIf moves were missed, --pattern takes their wording, and {POSTS}")]
    Unreadable(String),
    /// A list cannot be read, and seems to have names of its own for the posts.
    #[error("{cause}\nNo post is called {names}; {POSTS}")]
    UnknownNames { cause: String, names: String },
    /// The lines can be read as moves, but in more than one way.
    #[error("{0}\n{PATTERN}")]
    Ambiguous(String),
    #[error("{0} may be a move, or may be a title or a closing line\n{PATTERN}")]
    MayBeNoMove(String),
    /// The text seems to hold more than one list, such as a draft and a final answer.
    #[error("{0}\nCut the text down to the one list that is to be judged")]
    SeveralBlocks(String),
    #[error(
        "the list names only posts 1 and 2, so its numbering cannot be told; \
        give --one-based for 1-3 or --zero-based for 0-2"
    )]
    Numbering,
    #[error("stopped on line {0}, past the limit of {most} wasted moves\n{ENDLESS}", most = grouped(MOST_WASTED))]
    TooManyWasted(u64),
    #[error("stopped on line {0}, past the limit of {most} lines without a move\n{ENDLESS}", most = grouped(MOST_IDLE_LINES.into()))]
    TooManyIdleLines(u64),
}
