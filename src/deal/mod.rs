//! Where puzzles come from.

mod daily;
mod kind;
mod ladder;

pub use daily::daily;
pub use kind::{Goal, PuzzleKind, Start};
pub use ladder::{LADDER, Rung};
