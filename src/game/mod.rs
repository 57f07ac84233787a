//! One game, whichever way it is played, and what many of them add up to.

mod archive;
mod bests;
mod farewell;
mod history;
mod journal;
mod ladder;
mod plan;
mod play;
mod puzzle;
mod quips;
mod recipe;
mod records;
mod refusal;
mod report;
mod review;
mod setup;
mod share;
mod step;
pub mod wording;

pub use archive::{Archive, Form, Unfinished};
pub use bests::Bests;
pub use farewell::{cheer, farewell, replay_options, result};
pub use history::{History, Trend};
pub use journal::{Entry, Event, Journal};
pub use ladder::{LADDER, Rung};
pub use plan::Plan;
pub use play::Game;
pub use puzzle::Puzzle;
pub use recipe::{Goal, Recipe, Start};
pub use records::{Grade, Records};
pub use refusal::Refusal;
pub use report::{Section, report};
pub use review::Review;
pub use setup::{Origin, Setup};
pub use share::share;
pub use step::{Step, tower_moves};

/// The most discs that the full screen shows.
pub const SCREEN_DISCS: u8 = 20;
