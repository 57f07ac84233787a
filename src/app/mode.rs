//! What the program is being used for.

use super::Speed;
use crate::game::{Rush, RushSetup};

/// What the program is being used for. The screen at the bottom of the stack sets the mode, and
/// screens that are opened over it do not change the mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The player plays a game. In no other mode is that game saved, or heckled on quitting.
    Playing,
    /// The solver plays, as in `hanoi watch`.
    Watching,
    /// A saved game, a saved run or a checked list of moves is shown, as in `hanoi review`.
    Reviewing,
    /// The player plays a run of the rush.
    Rush,
}

/// The screen to put at the bottom of the stack, with the data that it needs.
#[derive(Clone, Debug)]
pub enum Launch {
    /// The board, on which the player plays the current game.
    Play,
    /// The board, on which the solver plays the current game.
    Watch { speed: Speed, is_paused: bool },
    /// The review of the current game, at its start.
    Review,
    /// The review of the current game, at its first mistake, or at its end if it has none. For a
    /// list of moves that goes on with an illegal one, the text says what is wrong with that move.
    ReviewMistake(Option<String>),
    /// A new run of the rush.
    Rush(RushSetup),
    /// The results of a saved run.
    ReviewRush(Box<Rush>),
}

impl Launch {
    pub(super) fn mode(&self) -> Mode {
        match self {
            Self::Play => Mode::Playing,
            Self::Watch { .. } => Mode::Watching,
            Self::Review | Self::ReviewMistake(_) | Self::ReviewRush(_) => Mode::Reviewing,
            Self::Rush(_) => Mode::Rush,
        }
    }
}
