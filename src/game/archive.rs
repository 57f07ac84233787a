//! What is known from the saved games.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use hanoi::Position;
use jiff::civil::Date;

use super::{Game, Origin, Records, Setup};

/// How many unfinished games are offered.
const OFFERED: usize = 100;

#[derive(Clone, Debug, Default)]
pub struct Archive {
    pub records: Records,
    /// The latest first.
    pub unfinished: VecDeque<Unfinished>,
    /// A sentence on each file that could not be read.
    pub skipped: Vec<String>,
    /// The bests that the present game beat.
    pub fallen: Vec<String>,
    /// Whether the present game is a daily puzzle that was tried before.
    pub is_retry: bool,
    /// How things stood before the present game.
    pub form: Form,
}

/// A game that can be taken up again.
#[derive(Clone, Debug)]
pub struct Unfinished {
    pub path: PathBuf,
    pub begun_on: Date,
    pub setup: Setup,
    pub position: Position,
    pub moves: u128,
    pub time: Duration,
}

/// How the latest games went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Ordinary,
    Perfect,
    /// This many in a row were left unfinished.
    Quitting(u32),
}

impl Archive {
    /// Takes in the saved games from the oldest on, and last of all the present one.
    pub fn add(&mut self, path: PathBuf, game: &Game, begun_on: Date, is_present: bool) {
        let is_retry = matches!(game.setup().origin, Origin::Daily(date) if self.records.dailies.contains_key(&date));
        let fallen = self.records.add(game, begun_on);
        if is_present {
            (self.fallen, self.is_retry) = (fallen, is_retry);
        } else {
            self.form = match self.form {
                _ if game.is_perfect() => Form::Perfect,
                _ if game.is_solved() => Form::Ordinary,
                Form::Quitting(games) => Form::Quitting(games + 1),
                _ => Form::Quitting(1),
            };
        }
        if !game.is_solved() {
            self.unfinished.truncate(OFFERED - 1);
            self.unfinished.push_front(Unfinished {
                path,
                begun_on,
                setup: game.setup(),
                position: game.position(),
                moves: game.history().moves(),
                time: game.time(),
            });
        }
    }

    /// A sentence for each best that the present game beat.
    pub fn news(&self) -> impl Iterator<Item = String> {
        self.fallen.iter().map(|best| format!("New record: {best}."))
    }
}
