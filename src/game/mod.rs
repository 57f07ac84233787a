//! The state and the history of one game or rush, whether on the full screen or line by line.

mod chain;
mod history;
mod journal;
mod puzzle;
mod refusal;
mod review;
mod route_choice;
mod rush;
mod setup;
mod state;
mod step;

pub use chain::{Chain, HintLevel, Link, LinkKind};
pub use history::{History, Trend};
pub use journal::{Entry, Event, EventName, GameId, Header, Journal};
pub use puzzle::{Puzzle, crossings};
pub use refusal::Refusal;
pub use review::Review;
pub use route_choice::RouteChoice;
pub use rush::{Answer, LIVES, Rush, RushSetup, Stage, TIME_LIMIT, TimedAnswer, positions_up_to};
pub use setup::{Origin, Setup};
pub use state::Game;
pub use step::Step;

/// The most discs that the full screen shows.
pub const SCREEN_DISCS: u8 = 20;
