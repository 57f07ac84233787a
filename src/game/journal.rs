//! A game or a rush in the form in which it is saved.

use std::ffi::OsString;
use std::mem;
use std::time::Duration;

use hanoi::{Disc, Post};
use jiff::Timestamp;
use strum::{EnumDiscriminants, EnumString, IntoStaticStr};

use super::{Game, Rush, Setup};

/// Something a player does. An event's line in a saved game starts with the variant's name in lower
/// case, so a variant must never be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumDiscriminants)]
#[strum_discriminants(name(EventName), derive(EnumString, IntoStaticStr))]
#[strum_discriminants(strum(serialize_all = "lowercase"))]
pub enum Event {
    Move {
        from: Post,
        to: Post,
    },
    /// A tower move: discs 1 to `largest` go from `from` to `to` in one step.
    Tower {
        largest: Disc,
        from: Post,
        to: Post,
    },
    Undo,
    Redo,
    /// The player goes back to the start of the same game, as line-by-line play allows.
    Restart,
    Hint,
    Review,
    /// The solver takes over. It stays in charge until any event other than `Seek` or `Pause`.
    Solver,
    /// Sets the number of moves that the solver has made since it took over.
    Seek(u32),
    /// The player leaves the board. The event changes nothing in the game, but records the playing
    /// time.
    Pause,
}

/// An event, and the playing time at which it happened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub event: Event,
    pub time: Duration,
}

/// The name of a game's file, without its extension.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameId(pub OsString);

impl From<Timestamp> for GameId {
    fn from(opened: Timestamp) -> Self {
        Self(opened.strftime("%Y-%m-%d-%H%M%S-%6f").to_string().into())
    }
}

/// What is known of a game before its first move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header<S = Setup> {
    pub id: GameId,
    /// When the player was shown the puzzle.
    pub opened: Timestamp,
    pub setup: S,
}

/// What has happened in a game since it was last saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Journal<S = Setup> {
    /// The header, or `None` if it has been saved already.
    pub header: Option<Header<S>>,
    pub entries: Vec<Entry>,
}

/// The header of a game or a rush, and the entries that have not been saved yet.
#[derive(Clone, Debug)]
pub(super) struct Log<S> {
    pub header: Header<S>,
    unsaved: Vec<Entry>,
    is_header_saved: bool,
}

impl<S: Clone> Log<S> {
    pub fn new(header: Header<S>) -> Self {
        Self { header, unsaved: Vec::new(), is_header_saved: false }
    }

    pub fn add(&mut self, entry: Entry) {
        // Keep only the last of several `Seek`s in a row. A game in which the solver is only
        // watched is never saved, so its entries would otherwise fill the memory.
        let last = self.unsaved.last().map(|last| last.event);
        if matches!((last, entry.event), (Some(Event::Seek(_)), Event::Seek(_))) {
            self.unsaved.pop();
        }
        self.unsaved.push(entry);
    }

    pub fn take_unsaved(&mut self) -> Option<Journal<S>> {
        if self.unsaved.is_empty() {
            return None;
        }
        let header = (!self.is_header_saved).then(|| self.header.clone());
        self.is_header_saved = true;
        Some(Journal { header, entries: mem::take(&mut self.unsaved) })
    }

    pub fn mark_as_saved(&mut self) {
        self.unsaved.clear();
        self.is_header_saved = true;
    }
}

/// What a saved file holds.
pub enum Played {
    Game(Box<Game>),
    Rush(Box<Rush>),
}
