//! The past runs and daily puzzles, which the player can open again.

use std::cmp::Reverse;

use jiff::civil::Date;
use jiff::{Timestamp, ToSpan, ZonedDateTime};

use super::{Outcome, Run, Summary};
use crate::game::Origin;

/// For how many days a daily puzzle that was missed stays in the list.
const MISSED_DAYS: usize = 14;

#[derive(Clone, Copy)]
pub enum Past<'a> {
    Run(&'a Run),
    Solved(&'a Outcome),
    /// A daily puzzle that has not been solved.
    Missed,
}

impl<'a> Past<'a> {
    /// Everything that there is to open, each with its date, the newest first. A daily has its own
    /// date, whenever it was played.
    pub fn all(summary: &'a Summary, now: &ZonedDateTime) -> Vec<(Date, Self)> {
        let dated = |past, origin, opened: Timestamp| match origin {
            Origin::Daily(date) => (date, opened, past),
            _ => (now.time_zone().to_datetime(opened).date(), opened, past),
        };
        let solved = summary.solved_dailies();
        let mut all: Vec<_> =
            solved.map(|game| dated(Self::Solved(game), game.setup.origin, game.opened)).collect();
        for day in now.date().series(-1.day()).skip(1).take(MISSED_DAYS) {
            if all.iter().all(|&(date, ..)| date != day) {
                all.push((day, Timestamp::MIN, Self::Missed));
            }
        }
        for run in summary.runs().all() {
            all.push(dated(Self::Run(run), run.header.setup.origin, run.header.opened));
        }
        all.sort_by_key(|&(date, opened, _)| Reverse((date, opened)));
        all.into_iter().map(|(date, _, past)| (date, past)).collect()
    }
}
