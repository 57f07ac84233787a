//! The screens that can be at the bottom of the stack, each with the data that it starts from.

use jiff::Timestamp;

use crate::deal::PuzzleKind;
use crate::game::{Game, Review, Rush, RushSetup, Setup};

#[derive(Clone, Debug)]
pub enum Launch {
    /// The board, on which the player plays this game.
    Play(Deal),
    /// The board, on which the solver plays this game. It is not saved unless the player takes
    /// over.
    Watch { deal: Deal, is_paused: bool },
    /// The review of this game, at its start.
    Review(Box<Game>),
    /// The review of a checked list, at its first mistake, or at its end if it has none. The game
    /// gives only the puzzle.
    ReviewList(Box<Game>, Box<Review>),
    /// The function, with its blanks empty.
    Write,
    /// A new run of the rush.
    Rush(RushSetup),
    /// The results of a saved run.
    ReviewRush(Box<Rush>),
}

/// A game to play, and the kind of puzzle to deal after it.
#[derive(Clone, Debug)]
pub struct Deal {
    pub game: Box<Game>,
    pub kind: PuzzleKind,
}

impl Deal {
    /// A new game on `setup`, opened at `now`.
    pub fn new(setup: Setup, kind: PuzzleKind, now: Timestamp) -> Self {
        Self { game: Box::new(Game::new(setup, now)), kind }
    }
}

impl From<Game> for Deal {
    /// Derives the kind of later puzzles from the game's own puzzle.
    fn from(game: Game) -> Self {
        Self { kind: PuzzleKind::of(game.puzzle()), game: Box::new(game) }
    }
}
