//! How a game began.

use jiff::Timestamp;
use jiff::civil::Date;

use super::Puzzle;

/// A puzzle, with the conditions under which it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// Whether the distance is hidden until the end.
    pub blind: bool,
    /// If this game is a fresh attempt at a puzzle, the time at which the attempt that it replaces
    /// was opened.
    pub replaces: Option<Timestamp>,
}

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The classic tower, or a puzzle left to chance.
    Dealt,
    /// The player picked the puzzle, or had seen it before.
    Chosen,
    Daily(Date),
    Ladder,
}

impl Setup {
    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        Self { puzzle, origin, blind: false, replaces: None }
    }

    /// Returns the setup for another attempt at the same puzzle, replacing the attempt opened at
    /// `replaces`. A random deal now counts as chosen, since the player has seen it. The classic
    /// tower stays dealt, since everyone knows it anyway.
    pub fn retried(self, replaces: Timestamp) -> Self {
        let is_seen_deal = self.origin == Origin::Dealt && !self.puzzle.is_classic();
        let origin = if is_seen_deal { Origin::Chosen } else { self.origin };
        Self { origin, replaces: Some(replaces), ..self }
    }
}
