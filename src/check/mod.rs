//! Judges a list of moves in any wording.
//!
//! `entries` cuts the text up, `line` or `pattern` reads each entry, and `checker` hands the moves
//! to a `judge`. A list that is not solved gets a verdict only if `doubts` has none.

mod checker;
mod doubts;
mod drawing;
mod entries;
mod error;
mod judge;
mod line;
mod orders;
mod pattern;
mod posts;
mod runs;
mod tokens;
mod values;
mod verdict;

pub use checker::{ListOptions, check};
pub use error::ListError;
pub use judge::{Fault, Judge};
pub use pattern::Pattern;
pub use posts::Posts;
pub use verdict::{Skipped, Verdict};
