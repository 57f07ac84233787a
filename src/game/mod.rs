//! One game, whichever way it is played.

mod farewell;
mod history;
mod plan;
mod play;
mod puzzle;
mod quips;
mod recipe;
mod refusal;
mod review;
mod step;
pub mod wording;

pub use farewell::{cheer, farewell, replay_options, result};
pub use history::{History, Trend};
pub use plan::Plan;
pub use play::{Event, Game};
pub use puzzle::Puzzle;
pub use recipe::{Goal, Recipe, Start};
pub use refusal::Refusal;
pub use review::Review;
pub use step::Step;

/// The most discs that the full screen shows.
pub const SCREEN_DISCS: u8 = 20;
