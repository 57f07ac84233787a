//! All that is known from the saved games.

use std::collections::BTreeMap;
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Best, Outcome, Records};
use crate::game::{GameId, Origin};

/// A game is saved a moment after the time that the app last read.
const CLOCK_TOLERANCE: Duration = Duration::from_secs(1);

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// From the one played longest ago to the latest.
    games: Vec<Outcome>,
    records: Records,
    /// The bests that a game beat in its day, for each game that beat any.
    new_bests: BTreeMap<GameId, Vec<Best>>,
    /// The first game that was opened on each daily puzzle.
    first_tries: BTreeMap<Date, (Timestamp, GameId)>,
    /// The number of the heckle that the player heard last.
    last_heckle: Option<u16>,
}

/// How the latest games went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecentForm {
    Ordinary,
    Perfect,
    /// This many in a row were left unfinished.
    Unfinished(usize),
}

impl Summary {
    pub fn new(mut games: Vec<Outcome>) -> Self {
        games.sort_by(|a, b| (a.last_played, &a.id).cmp(&(b.last_played, &b.id)));
        let mut summary = Self::default();
        for game in &games {
            if let Origin::Daily(date) = game.setup.origin {
                let this_try = (game.opened, game.id.clone());
                let first = summary.first_tries.entry(date).or_insert(this_try.clone());
                *first = this_try.min(first.clone());
            }
        }
        for game in &games {
            let is_retry = summary.is_retry(&game.id, game.setup.origin);
            let bests = summary.records.add(game, is_retry);
            if !bests.is_empty() {
                summary.new_bests.insert(game.id.clone(), bests);
            }
        }
        Self { games, ..summary }
    }

    /// The same summary with some more games, which replace older states of themselves.
    pub fn with(mut self, newer: &[Outcome]) -> Self {
        for game in newer {
            match self.games.iter_mut().find(|known| known.id == game.id) {
                Some(known) if known.time > game.time => {}
                Some(known) => *known = game.clone(),
                None => self.games.push(game.clone()),
            }
        }
        Self { last_heckle: self.last_heckle, ..Self::new(self.games) }
    }

    pub fn with_last_heckle(self, last_heckle: Option<u16>) -> Self {
        Self { last_heckle, ..self }
    }

    pub fn last_heckle(&self) -> Option<u16> {
        self.last_heckle
    }

    pub fn records(&self) -> &Records {
        &self.records
    }

    /// The games, the latest first. One that is dated after `now` was saved under a wrong clock, and
    /// comes last.
    fn latest_first(&self, now: Timestamp) -> impl Iterator<Item = &Outcome> {
        let limit = now.checked_add(CLOCK_TOLERANCE).unwrap_or(now);
        let (past, future) =
            self.games.split_at(self.games.partition_point(|game| game.last_played <= limit));
        past.iter().rev().chain(future.iter().rev())
    }

    pub fn latest(&self, now: Timestamp) -> Option<&Outcome> {
        self.latest_first(now).next()
    }

    /// The games that can be resumed, the latest first.
    pub fn unfinished(&self, now: Timestamp) -> impl Iterator<Item = &Outcome> {
        self.latest_first(now).filter(|game| !game.is_solved())
    }

    pub fn has_unfinished(&self) -> bool {
        self.records.unfinished() > 0
    }

    pub fn bests_beaten_by(&self, id: &GameId) -> &[Best] {
        self.new_bests.get(id).map_or(&[], Vec::as_slice)
    }

    /// Whether a game is of a daily puzzle that had been tried before.
    pub fn is_retry(&self, id: &GameId, origin: Origin) -> bool {
        let Origin::Daily(date) = origin else { return false };
        self.first_tries.get(&date).is_some_and(|(_, first)| first != id)
    }

    /// How the latest games went, leaving one out.
    pub fn form_before(&self, id: &GameId) -> RecentForm {
        let mut earlier = self.games.iter().rev().filter(|game| game.id != *id).peekable();
        match earlier.peek() {
            Some(game) if game.is_perfect() => RecentForm::Perfect,
            Some(game) if !game.is_solved() => {
                RecentForm::Unfinished(earlier.take_while(|game| !game.is_solved()).count())
            }
            _ => RecentForm::Ordinary,
        }
    }
}
