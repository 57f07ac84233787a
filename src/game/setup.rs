//! How a game began.

use std::ops::RangeInclusive;

use hanoi::Dealer;
use jiff::civil::Date;

use super::{LADDER, Puzzle, Recipe, Rung};

const DAILY: Recipe = Recipe { discs: 7, ..Recipe::USUAL };
/// A few minutes of play.
const DAILY_PAR: RangeInclusive<u128> = 64..=100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub puzzle: Puzzle,
    pub origin: Origin,
    /// Whether the distance is hidden until the end.
    pub blind: bool,
}

/// Where a puzzle came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    /// The classic tower, or a puzzle left to chance.
    Dealt,
    /// The player picked it, or had seen it before.
    Chosen,
    Daily(Date),
    Ladder,
}

impl Setup {
    pub fn new(puzzle: Puzzle, origin: Origin) -> Self {
        Self { puzzle, origin, blind: false }
    }

    /// The puzzle of a day. Everyone must get the same in every release, so this cannot change.
    pub fn daily(date: Date) -> Self {
        let digits =
            i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
        let mut dealer = Dealer::new(digits.cast_unsigned());
        loop {
            let puzzle = DAILY.deal(&mut dealer).expect("the daily recipe fits its size");
            if DAILY_PAR.contains(&puzzle.par()) {
                return Self::new(puzzle, Origin::Daily(date));
            }
        }
    }

    /// The same puzzle, for a player who has now seen it. Everyone has seen the classic.
    pub fn replayed(self) -> Self {
        match self.origin {
            Origin::Dealt if !self.puzzle.is_classic() => Self { origin: Origin::Chosen, ..self },
            _ => self,
        }
    }

    pub fn rung(self) -> Option<Rung> {
        let ladder = (self.origin == Origin::Ladder).then(|| LADDER.iter())?;
        ladder.copied().find(|rung| rung.puzzle == self.puzzle)
    }

    pub fn next_rung(self) -> Option<Rung> {
        LADDER.get(self.rung()?.index + 1).copied()
    }

    /// A word or two for a puzzle of a special kind.
    pub fn kind(self) -> Option<String> {
        match (self.origin, self.rung()) {
            (Origin::Daily(date), _) => Some(format!("daily {date}")),
            (_, Some(rung)) => Some(format!("rung {}", rung.index + 1)),
            _ => self.puzzle.is_classic().then(|| "classic".to_owned()),
        }
    }
}

impl From<Rung> for Setup {
    fn from(rung: Rung) -> Self {
        Self::new(rung.puzzle, Origin::Ladder)
    }
}
