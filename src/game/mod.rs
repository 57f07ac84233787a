//! One game, whichever way it is played.

mod farewell;
mod history;
mod play;
mod puzzle;
mod quips;
mod recipe;
pub mod wording;

pub use farewell::{cheer, farewell, result};
pub use history::Step;
pub use play::{Event, Game, Refusal, Trend};
pub use puzzle::Puzzle;
pub use recipe::{Goal, Recipe, Start};

/// The most discs that the full screen shows.
pub const SCREEN_DISCS: u8 = 20;
