//! How a game began.

use jiff::civil::Date;

use super::Puzzle;

/// A puzzle, with the conditions under which it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// Whether the distance is hidden until the end.
    pub blind: bool,
}

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The classic tower, or a puzzle left to chance.
    Dealt,
    /// The player picked it, or had seen it before.
    Chosen,
    Daily(Date),
    Ladder,
}

impl Setup {
    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        Self { puzzle, origin, blind: false }
    }

    /// The same puzzle for a second attempt. A random deal now counts as chosen, since the player
    /// has seen it. The classic tower is known to everyone anyway.
    pub fn replayed(self) -> Self {
        match self.origin {
            Origin::Dealt if !self.puzzle.is_classic() => Self { origin: Origin::Chosen, ..self },
            _ => self,
        }
    }
}
