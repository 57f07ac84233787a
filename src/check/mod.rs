//! Judges a list of moves in any wording.
//!
//! `entries` splits the text into lines or JSON items, `reader` or `pattern` reads each of them,
//! and `checker` has a `judge` play the moves. A list that does not solve the puzzle is failed only if
//! `doubts` finds no sign that it was misread. `limits` stops a list that never ends.

mod blocks;
mod checker;
mod doubts;
mod drawing;
mod entries;
mod error;
mod judge;
mod limits;
mod line;
mod names;
mod normalize;
mod other_size;
mod pattern;
mod posts;
mod reader;
mod readings;
mod tokens;
mod values;
mod verdict;

use std::io::Read;

pub use checker::{ListOptions, MOST_KEPT_MOVES};
pub use error::{ListError, ListResult};
pub use judge::{Fault, Judge};
pub use pattern::Pattern;
pub use posts::Posts;
pub use verdict::{Expected, Skipped, Verdict};

use crate::game::Puzzle;
use crate::store::text::TextReader;

/// Judges a list of moves, or returns why it gets no verdict.
pub fn check(input: impl Read, puzzle: Puzzle, options: &ListOptions) -> ListResult<Verdict<'_>> {
    let mut entries = entries::Entries::new(TextReader::new(input), options.pattern.is_none());
    let outcome = checker::judge_list(&mut entries, puzzle, options);
    let Err(ListError::Unreadable(cause)) = outcome else { return outcome };
    match names::unknown_names(&entries.into_opening(), &options.posts) {
        Some(names) => Err(ListError::UnknownNames { cause, names }),
        None => Err(ListError::Unreadable(cause)),
    }
}
