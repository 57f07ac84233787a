//! The little that the records need to know of one game.

use std::time::Duration;

use hanoi::Position;
use jiff::Timestamp;
use jiff::civil::Date;

use crate::game::{Game, GameId, Setup, Step};

/// How a game stood when it was last played.
#[derive(Clone, Debug)]
pub struct Outcome {
    pub id: GameId,
    pub setup: Setup,
    pub opened: Timestamp,
    /// The player's own date at that time.
    pub opened_on: Date,
    pub last_played: Timestamp,
    pub position: Position,
    pub moves: u128,
    pub time: Duration,
    pub grade: Grade,
    /// Whether it was played with no help and no undo.
    pub is_clean: bool,
}

impl Outcome {
    pub fn new(game: &Game, opened_on: Date, last_played: Timestamp) -> Self {
        Self {
            id: game.id().clone(),
            setup: game.setup(),
            opened: game.opened(),
            opened_on,
            last_played,
            position: game.position(),
            moves: game.history().moves(),
            time: game.time(),
            grade: Grade::of(game),
            is_clean: game.is_clean(),
        }
    }

    pub fn is_solved(&self) -> bool {
        self.position == self.setup.puzzle.goal()
    }

    pub fn wasted(&self) -> u128 {
        self.setup.puzzle.wasted(self.moves, self.position)
    }

    pub fn is_perfect(&self) -> bool {
        self.is_clean && self.grade >= Grade::InPar
    }
}

/// How well a fixed puzzle, a daily or a rung, has been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Tried,
    Solved,
    InPar,
}

impl Grade {
    /// Hints and tower moves are fair here, but the solver's moves are not the player's.
    pub fn of(game: &Game) -> Self {
        let history = game.history();
        let used_solver = || history.steps_back().any(|(step, _)| matches!(step, Step::Solver(_)));
        if !game.is_solved() || used_solver() {
            Self::Tried
        } else if history.wasted() > 0 {
            Self::Solved
        } else {
            Self::InPar
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Tried => "tried",
            Self::Solved => "solved",
            Self::InPar => "solved in par",
        }
    }
}
