//! The player's results, added up one game at a time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use jiff::civil::Date;

use super::{Bests, Game, Origin, Step};

/// How many solved games the chart of wasted moves looks back over.
const RECENT: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub played: u64,
    pub solved: u64,
    pub perfect: u64,
    /// By the number of discs.
    pub bests: BTreeMap<u8, Bests>,
    /// The moves wasted in each of the latest games that the player solved, oldest first.
    pub recent_wasted: VecDeque<u128>,
    /// How far the player got with each daily puzzle that they tried.
    pub dailies: BTreeMap<Date, Grade>,
    /// The same for the rungs of the ladder, by index.
    pub rungs: BTreeMap<usize, Grade>,
    /// The days whose puzzle was solved in a game begun on that very day.
    streak_days: BTreeSet<Date>,
}

/// The best that a player has done on a fixed puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Tried,
    Solved,
    InPar,
}

impl Grade {
    /// Hints and tower moves are fair on a fixed puzzle, but the solver's moves are not the player's.
    pub(super) fn of(game: &Game) -> Self {
        let history = game.history();
        match history.wasted() {
            _ if !game.is_solved() => Self::Tried,
            _ if history.line().any(|(step, _)| matches!(step, Step::Solver(_))) => Self::Tried,
            0 => Self::InPar,
            _ => Self::Solved,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Tried => "tried",
            Self::Solved => "solved",
            Self::InPar => "solved in par",
        }
    }
}

impl Records {
    /// Takes in the next game, and names the bests that it beat.
    pub fn add(&mut self, game: &Game, begun_on: Date) -> Vec<String> {
        let grade = Grade::of(game);
        let is_unseen = match game.setup().origin {
            Origin::Dealt => true,
            Origin::Chosen => false,
            Origin::Daily(date) => {
                if begun_on == date && grade > Grade::Tried {
                    self.streak_days.insert(date);
                }
                improve(&mut self.dailies, date, grade)
            }
            Origin::Ladder => {
                if let Some(rung) = game.setup().rung() {
                    improve(&mut self.rungs, rung.index, grade);
                }
                false
            }
        };
        self.played += 1;
        if !game.is_solved() {
            return Vec::new();
        }
        self.solved += 1;
        self.perfect += u64::from(game.is_perfect());
        if grade > Grade::Tried {
            self.recent_wasted.push_back(game.history().wasted());
        }
        if self.recent_wasted.len() > RECENT {
            self.recent_wasted.pop_front();
        }
        if is_unseen && game.is_clean() {
            self.bests.entry(game.puzzle().discs()).or_default().add(game)
        } else {
            Vec::new()
        }
    }

    pub fn abandoned(&self) -> u64 {
        self.played - self.solved
    }

    /// How many rungs have reached a grade.
    pub fn rungs_at(&self, least: Grade) -> usize {
        self.rungs.values().filter(|&&grade| grade >= least).count()
    }

    /// The daily puzzles solved in a row. A streak lives until a whole day has been missed.
    pub fn streak(&self, today: Date) -> usize {
        let days = today.series(jiff::Span::new().days(-1));
        let days = days.skip(usize::from(!self.streak_days.contains(&today)));
        days.take_while(|day| self.streak_days.contains(day)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<_> = self.streak_days.iter().collect();
        let runs = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|after| after == **next));
        runs.map(<[_]>::len).max().unwrap_or(0)
    }
}

/// Keeps the better grade for a fixed puzzle, and says whether this was the first try at it.
fn improve<K: Ord>(grades: &mut BTreeMap<K, Grade>, key: K, grade: Grade) -> bool {
    let earlier = grades.get(&key).copied();
    grades.insert(key, grade.max(earlier.unwrap_or(Grade::Tried)));
    earlier.is_none()
}
