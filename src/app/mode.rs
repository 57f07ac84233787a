//! What the program is being used for.

use super::Speed;
use crate::game::{Rush, RushSetup};

/// It holds whatever screens are opened over the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The game is the player's own. In no other mode is it saved or heckled.
    Playing,
    Watching,
    Reviewing,
    Rush,
}

/// A mode to begin, with what its first screen needs.
#[derive(Clone, Debug)]
pub enum Launch {
    Play,
    Watch {
        speed: Speed,
        is_paused: bool,
    },
    Review,
    /// The review at the first mistake, or at the end if there is none.
    ReviewMistake,
    Rush(RushSetup),
    /// The results of a saved run.
    ReviewRush(Box<Rush>),
}

impl Launch {
    pub(super) fn mode(&self) -> Mode {
        match self {
            Self::Play => Mode::Playing,
            Self::Watch { .. } => Mode::Watching,
            Self::Review | Self::ReviewMistake | Self::ReviewRush(_) => Mode::Reviewing,
            Self::Rush(_) => Mode::Rush,
        }
    }
}
