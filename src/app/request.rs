//! What the app asks of the world outside, and what it is told.

use super::{Setting, Settings, StoreWarning};
use crate::game::{Game, GameId, Journal, RushSetup};
use crate::records::Summary;

/// What the app cannot do for itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Redraw,
    Save(Journal),
    SaveRush(Journal<RushSetup>),
    /// Store one of these settings.
    SaveSetting(Setting, Settings),
    /// Read all the saved games in the background.
    Scan,
    /// Hold back further keys until that is done, since their meaning depends on it.
    AwaitScan,
    Resume(GameId),
}

pub enum Reply {
    Scanned {
        summary: Box<Summary>,
        skipped: Vec<StoreWarning>,
    },
    Resumed(Box<Game>),
    /// Whether the game is on the disk.
    Saved(bool),
    Warning(StoreWarning),
}
