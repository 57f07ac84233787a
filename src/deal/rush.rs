//! Where the runs of the rush come from.

use hanoi::Rules;
use jiff::civil::Date;

use super::daily::seed_of;
use crate::game::{Origin, RushSetup};

/// Seeds stay below this, so that the command that repeats a run is short.
const SEEDS: u64 = 1_000_000_000;

pub fn random_rush(random_number: u64) -> RushSetup {
    RushSetup {
        seed: random_number % SEEDS,
        origin: Origin::Dealt,
        rules: Rules::STANDARD,
        is_timed: true,
    }
}

/// The run that everyone gets on a date. Its seed may never change.
pub fn daily_rush(date: Date) -> RushSetup {
    RushSetup { seed: seed_of(date), origin: Origin::Daily(date), ..random_rush(0) }
}
