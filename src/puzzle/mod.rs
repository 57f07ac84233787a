//! The mathematics of the puzzle, free of I/O and of the clock.

mod binary;
mod dealer;
mod disc;
mod distance;
mod error;
mod list;
mod moves;
mod parse;
mod parse_rules;
mod position;
mod post;
mod route;
mod ruled_distance;
mod ruled_route;
mod rules;
mod sierpinski;
mod ternary;
mod towers;
mod transfer;
mod trits;

pub use binary::binary_digits;
pub use dealer::Dealer;
pub use disc::Disc;
pub use distance::ReducedPair;
pub use error::{ParseError, PositionError, RulesError};
pub use moves::{IllegalMove, Move};
pub use position::Position;
pub use post::Post;
pub use route::{Leg, Route};
pub use ruled_route::RuledRoute;
pub use rules::Rules;
pub use sierpinski::SierpinskiAddress;
pub use ternary::TernaryAddress;
pub use towers::Towers;
pub use transfer::Transfer;
