//! A game in the form in which it is saved.

use std::ffi::OsString;
use std::time::Duration;

use hanoi::{Disc, Post};
use jiff::Timestamp;

use super::Setup;

/// Something a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move {
        from: Post,
        to: Post,
    },
    /// Carry discs 1 to `largest` as one.
    Tower {
        largest: Disc,
        from: Post,
        to: Post,
    },
    Undo,
    Redo,
    Restart,
    Hint,
    Review,
    /// The solver takes over. Its run lasts until any event but `Seek` or `Pause`.
    Solver,
    /// The solver's run is now this many moves long.
    Seek(u32),
    /// The player leaves the board. It changes nothing, but puts the playing time on record.
    Pause,
}

/// An event, and the playing time at which it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub event: Event,
    pub time: Duration,
}

/// The name of a game's file, without its extension.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub OsString);

impl From<Timestamp> for GameId {
    fn from(opened: Timestamp) -> Self {
        Self(opened.strftime("%Y-%m-%d-%H%M%S-%6f").to_string().into())
    }
}

/// What is known of a game before its first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    pub id: GameId,
    /// When the player was shown the puzzle.
    pub opened: Timestamp,
    pub setup: Setup,
}

/// What has happened in a game since it was last saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journal {
    /// Present if none of the game has been saved yet.
    pub header: Option<Header>,
    pub entries: Vec<Entry>,
}
