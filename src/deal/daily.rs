//! The daily puzzle, which is the same for everyone on a date. The way it is dealt must never
//! change, or the puzzles of past dates would change too.

use std::ops::RangeInclusive;

use hanoi::Dealer;
use jiff::civil::Date;

use super::PuzzleKind;
use crate::game::{Origin, Setup};

const KIND: PuzzleKind = PuzzleKind { discs: 7, ..PuzzleKind::USUAL };
/// The range of par for a daily puzzle, which makes for a few minutes of play.
const PAR: RangeInclusive<u128> = 64..=100;

pub fn daily(date: Date) -> Setup {
    let mut dealer = Dealer::new(seed_of(date));
    loop {
        let puzzle = KIND.deal(&mut dealer).expect("seven discs can be dealt");
        if PAR.contains(&puzzle.par()) {
            return Setup::new(puzzle, Origin::Daily(date));
        }
    }
}

/// The seed for `date`: its digits as one number, such as 20261225.
pub(super) fn seed_of(date: Date) -> u64 {
    let [year, month, day] = [date.year().into(), date.month().into(), i64::from(date.day())];
    (year * 10_000 + month * 100 + day).cast_unsigned()
}
