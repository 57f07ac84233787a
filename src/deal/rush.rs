//! Where the runs of the rush come from.

use hanoi::Rules;
use jiff::civil::Date;

use super::daily::seed_of;
use crate::game::{Origin, RushSetup};

/// Random seeds are below this limit, so that the command that repeats a run is short.
const SEED_LIMIT: u64 = 1_000_000_000;

pub fn random_rush(random_number: u64) -> RushSetup {
    RushSetup {
        seed: random_number % SEED_LIMIT,
        origin: Origin::Dealt,
        rules: Rules::STANDARD,
        is_timed: true,
    }
}

/// The setup of the daily rush, which is the same for everyone on `date`. The seed for a date must
/// never change.
pub fn daily_rush(date: Date) -> RushSetup {
    RushSetup { seed: seed_of(date), origin: Origin::Daily(date), ..random_rush(0) }
}
