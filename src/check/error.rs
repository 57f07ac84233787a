//! Why a list of moves gets no verdict.

use thiserror::Error;

use crate::store::text::TextError;

#[derive(Debug, Error)]
pub enum ListError {
    #[error(transparent)]
    NotText(#[from] TextError),
    /// The moves cannot be read with certainty. `--pattern` or `--posts` may help.
    #[error("{0}")]
    Wording(String),
    /// The text seems to hold more than one list, such as a draft and a final answer.
    #[error("{0}\nCut the text down to the one list that is to be judged")]
    SeveralRuns(String),
    #[error(
        "the list names only posts 1 and 2, so its numbering cannot be told; \
        give --one-based for 1-3 or --zero-based for 0-2"
    )]
    Numbering,
}
