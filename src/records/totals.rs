//! The player's results, added up one game at a time.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use hanoi::Rules;
use jiff::Span;
use jiff::civil::Date;

use super::{Best, Bests, Grade, Outcome};
use crate::deal::Rung;
use crate::game::Origin;

/// How many solved games the chart of wasted moves looks back over.
const RECENT: usize = 30;
/// Time zones span 26 hours, so the date in one can be this far ahead of that in another.
const MOST_DAYS_AHEAD: i64 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Records {
    pub played: u64,
    pub solved: u64,
    pub perfect: u64,
    /// By the rules and the number of discs.
    pub bests: BTreeMap<(Rules, u8), Bests>,
    /// The moves wasted in each of the latest games that the player solved, oldest first.
    pub recent_wasted: VecDeque<u128>,
    /// How far the player got with each daily puzzle that they tried.
    pub dailies: BTreeMap<Date, Grade>,
    /// The same for the rungs of the ladder, by index.
    pub rungs: BTreeMap<usize, Grade>,
    /// The days whose puzzle was solved in a game opened on that very day.
    streak_days: BTreeSet<Date>,
}

impl Records {
    /// Takes in the next game, and returns the bests that it beat.
    pub(super) fn add(&mut self, game: &Outcome, is_retry: bool) -> Vec<Best> {
        self.played += 1;
        self.solved += u64::from(game.is_solved());
        self.perfect += u64::from(game.is_perfect());
        let is_solved_by_player = game.grade > Grade::Tried;
        if is_solved_by_player {
            if self.recent_wasted.len() == RECENT {
                self.recent_wasted.pop_front();
            }
            self.recent_wasted.push_back(game.wasted());
        }
        if let Origin::Daily(date) = game.setup.origin {
            keep_better(&mut self.dailies, date, game.grade);
            if is_solved_by_player && game.opened_on == date {
                self.streak_days.insert(date);
            }
        }
        if let Some(rung) = Rung::of(game.setup) {
            keep_better(&mut self.rungs, rung.index, game.grade);
        }
        let was_unseen = matches!(game.setup.origin, Origin::Dealt | Origin::Daily(_)) && !is_retry;
        if !(was_unseen && game.is_solved() && game.is_clean) {
            return Vec::new();
        }
        let puzzle = game.setup.puzzle;
        self.bests.entry((puzzle.rules(), puzzle.discs())).or_default().add(game)
    }

    pub fn is_empty(&self) -> bool {
        self.played == 0
    }

    pub fn unfinished(&self) -> u64 {
        self.played - self.solved
    }

    /// How many rungs have reached a grade.
    pub fn rungs_at(&self, least: Grade) -> usize {
        self.rungs.values().filter(|&&grade| grade >= least).count()
    }

    /// The daily puzzles solved in a row. A streak lives until a whole day has been missed.
    pub fn streak(&self, today: Date) -> usize {
        // After travel westwards, the last day of the streak can be later than today.
        let days = |count: i64| Span::new().days(count);
        let alive = today.saturating_sub(days(1))..=today.saturating_add(days(MOST_DAYS_AHEAD));
        let Some(last) = self.streak_days.range(alive).next_back() else { return 0 };
        last.series(days(-1)).take_while(|day| self.streak_days.contains(day)).count()
    }

    pub fn longest_streak(&self) -> usize {
        let days: Vec<_> = self.streak_days.iter().collect();
        let runs = days.chunk_by(|day, next| day.tomorrow().is_ok_and(|after| after == **next));
        runs.map(<[_]>::len).max().unwrap_or(0)
    }
}

fn keep_better<K: Ord>(grades: &mut BTreeMap<K, Grade>, key: K, grade: Grade) {
    let best = grades.entry(key).or_insert(grade);
    *best = grade.max(*best);
}
