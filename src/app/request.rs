//! What the app asks of the world outside, and what it is told.

use std::path::PathBuf;

use jiff::civil::Date;

use super::{Setting, Settings};
use crate::game::{Archive, Game, Journal};

/// What the app cannot do for itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    Quit,
    Suspend,
    Redraw,
    Save(Journal),
    /// Store one of these settings.
    Remember(Setting, Settings),
    /// Tell the date, and read all the saved games.
    Survey,
    Resume(PathBuf),
}

pub enum Reply {
    Today(Date),
    /// There was an unfinished game at launch.
    Unfinished,
    Surveyed(Box<Archive>),
    Resumed(Box<Game>),
    /// A sentence on something that went wrong with the stored data.
    Warning(String),
}
