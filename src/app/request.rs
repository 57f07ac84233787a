//! What the app asks of the world outside.

use super::{Setting, Settings, StoreWarning};
use crate::game::{Game, Journal, RushSetup};
use crate::records::{NotResumed, Summary, Wanted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TerminalRequest {
    Quit,
    Suspend,
    Redraw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum StoreRequest {
    Save(Journal),
    SaveRush(Journal<RushSetup>),
    /// Store one of these settings.
    SaveSetting(Setting, Settings),
    /// Read all the saved games in the background.
    Scan,
    /// Hold back further keys until that is done, since their meaning depends on it.
    AwaitScan,
    Resume(Wanted),
}

pub enum StoreReply {
    Scanned {
        summary: Box<Summary>,
        skipped: Vec<StoreWarning>,
    },
    Resumed(Box<Game>),
    NotResumed(Box<Wanted>, NotResumed),
    /// Whether the game is on the disk.
    Saved(bool),
    Warning(StoreWarning),
}
