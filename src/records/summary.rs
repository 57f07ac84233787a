//! Collects the saved games and runs, with everything that is derived from them.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Best, Grade, Outcome, Records, Run, Runs};
use crate::deal::Rung;
use crate::game::{Game, GameId, Origin, Puzzle, Setup};

/// How far after `now` a game may be dated without counting as saved under a wrong clock. A game is
/// saved a moment after the app last read the time.
const CLOCK_TOLERANCE: Duration = Duration::from_secs(1);

/// The outcomes of all the saved games and runs, with the records that they add up to.
#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The games, sorted by when they were last played, oldest first.
    games: Vec<Outcome>,
    records: Records,
    runs: Runs,
    /// The attempts that were given up for a fresh attempt at the same puzzle. The key is the old
    /// attempt's opening time and puzzle. The value is when its latest replacement was first
    /// played.
    replaced: HashMap<(Timestamp, Puzzle), Timestamp>,
    /// The games that won the last unsolved rung in a part of the ladder.
    ladder_finishers: Vec<GameId>,
    /// For each game that beat any bests, the bests that it beat at the time.
    new_bests: BTreeMap<GameId, Vec<Best>>,
    /// When the first game of each daily puzzle was opened.
    first_tries: BTreeMap<Date, Timestamp>,
    /// The number of the last heckle that the player was shown.
    last_heckle: Option<u16>,
}

/// How the latest games went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RecentForm {
    Ordinary,
    Perfect,
    /// The latest games, this many in a row, were left unfinished.
    Unfinished(usize),
}

impl Summary {
    pub fn new(mut games: Vec<Outcome>) -> Self {
        games.sort_by(|a, b| (a.last_played, &a.id).cmp(&(b.last_played, &b.id)));
        let mut summary = Self::default();
        for game in &games {
            if let Origin::Daily(date) = game.setup.origin {
                let first = summary.first_tries.entry(date).or_insert(game.opened);
                *first = game.opened.min(*first);
            }
            if let Some(opened) = game.setup.replaces {
                let since = summary.replaced.entry((opened, game.setup.puzzle)).or_default();
                *since = game.first_played.max(*since);
            }
        }
        for game in &games {
            summary.add(game);
        }
        Self { games, ..summary }
    }

    fn add(&mut self, game: &Outcome) {
        let part = Rung::of(game.setup).map(|rung| rung.part);
        let is_part_finished =
            |records: &Records| part.is_some_and(|part| records.has_finished_part(part));
        let was_part_finished = is_part_finished(&self.records);
        let bests =
            self.records.add(game, self.is_retry(game.opened, game.setup), self.is_replaced(game));
        if !bests.is_empty() {
            self.new_bests.insert(game.id.clone(), bests);
        }
        if !was_part_finished && is_part_finished(&self.records) {
            self.ladder_finishers.push(game.id.clone());
        }
    }

    /// Whether a game was left unfinished for a fresh attempt, and has not been played since.
    fn is_replaced(&self, game: &Outcome) -> bool {
        let since = self.replaced.get(&(game.opened, game.setup.puzzle));
        !game.is_solved() && since.is_some_and(|&since| game.last_played <= since)
    }

    /// Returns this summary with the games in `newer` added. Each replaces the known game with the
    /// same ID, unless the known game has more playing time.
    pub fn with(mut self, newer: &[Outcome]) -> Self {
        for game in newer {
            match self.games.iter_mut().find(|known| known.id == game.id) {
                Some(known) if known.time > game.time => {}
                Some(known) => {
                    let first_played = known.first_played.min(game.first_played);
                    *known = Outcome { first_played, ..game.clone() };
                }
                None => self.games.push(game.clone()),
            }
        }
        Self { runs: self.runs, last_heckle: self.last_heckle, ..Self::new(self.games) }
    }

    pub fn with_runs(self, newer: &[Run]) -> Self {
        Self { runs: self.runs.with(newer), ..self }
    }

    pub fn runs(&self) -> &Runs {
        &self.runs
    }

    /// Whether there is neither a game nor a run.
    pub fn is_empty(&self) -> bool {
        self.games.is_empty() && self.runs.all().is_empty()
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

    /// Iterates over the games, latest first. A game dated after `now` was saved under a wrong
    /// clock, and comes last.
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
        self.latest_first(now).filter(|game| !game.is_solved() && !self.is_replaced(game))
    }

    /// Sets `is_open_elsewhere` to the result of `is_open` on the latest unfinished games, up to
    /// `most` of them.
    pub fn note_open_games(&mut self, most: usize, is_open: impl Fn(&GameId) -> bool) {
        for game in self.games.iter_mut().rev().filter(|game| !game.is_solved()).take(most) {
            game.is_open_elsewhere = is_open(&game.id);
        }
    }

    pub fn bests_beaten_by(&self, id: &GameId) -> &[Best] {
        self.new_bests.get(id).map_or(&[], Vec::as_slice)
    }

    /// Whether a game is of a daily puzzle that had been tried before it was `opened`.
    pub fn is_retry(&self, opened: Timestamp, setup: Setup) -> bool {
        let Origin::Daily(date) = setup.origin else { return false };
        setup.replaces.is_some() || self.first_tries.get(&date).is_some_and(|&first| first < opened)
    }

    /// The daily puzzles that were solved, from the one played longest ago to the latest.
    pub fn solved_dailies(&self) -> impl Iterator<Item = &Outcome> {
        self.games
            .iter()
            .filter(|game| matches!(game.setup.origin, Origin::Daily(_)) && game.is_solved())
    }

    /// Whether `game` finishes one of the ladder's parts: it wins the part's highest rung, or it
    /// leaves none of the part's rungs unsolved for the first time.
    pub fn finishes_ladder_part(&self, game: &Game) -> bool {
        let is_top_rung = Rung::of(game.setup()).is_some_and(Rung::ends_its_part);
        (is_top_rung && Grade::of(game) > Grade::Tried) || self.ladder_finishers.contains(game.id())
    }

    /// The best time on a classic puzzle with the same discs and rules as `game`, among the other
    /// games that may set bests. Returns `None` if there is no such game.
    pub fn best_time_besides(&self, game: &Game) -> Option<Duration> {
        let kind = |puzzle: Puzzle| (puzzle.discs(), puzzle.rules());
        let rivals = self.games.iter().filter(|other| {
            let may_set_bests = other.may_set_bests(self.is_retry(other.opened, other.setup));
            let puzzle = other.setup.puzzle;
            may_set_bests
                && other.id != *game.id()
                && kind(puzzle) == kind(game.puzzle())
                && puzzle.is_classic()
        });
        rivals.map(|other| other.time).min()
    }

    /// How the latest games went, not counting the game `id` or any attempt that was replaced.
    pub fn recent_form_without(&self, id: &GameId) -> RecentForm {
        let mut earlier = self
            .games
            .iter()
            .rev()
            .filter(|game| game.id != *id && !self.is_replaced(game))
            .peekable();
        match earlier.peek() {
            Some(game) if game.is_perfect() => RecentForm::Perfect,
            Some(game) if !game.is_solved() => {
                RecentForm::Unfinished(earlier.take_while(|game| !game.is_solved()).count())
            }
            _ => RecentForm::Ordinary,
        }
    }
}
