//! What has happened in a game since it was last saved.

use std::time::Duration;

use hanoi::{Disc, Post};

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Journal {
    /// How the game began, if none of it has been saved yet.
    pub setup: Option<Setup>,
    pub entries: Vec<Entry>,
}

impl Journal {
    pub(super) fn note(&mut self, entry: Entry) {
        // A solver that is only watched is never saved, and must not fill the memory meanwhile.
        let is_seek = |entry: &Entry| matches!(entry.event, Event::Seek(_));
        self.entries.pop_if(|last| is_seek(last) && is_seek(&entry));
        self.entries.push(entry);
    }
}
