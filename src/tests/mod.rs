//! The app and its screen together, tested by pressing keys.

mod calls;
mod coach;
mod copies;
mod disk;
mod every_function;
mod farewells;
mod first_minute;
mod function;
mod goals;
mod keys;
mod kinds;
mod ladder;
mod lessons;
mod looks;
mod map;
mod menu;
mod motion;
mod moving;
mod past;
mod player;
mod playing;
mod random_input;
mod reasons;
mod records;
mod resuming;
mod retries;
mod review;
mod rules;
mod rush;
mod rush_fairness;
mod rush_stages;
mod saving;
mod screens;
mod solver;
mod today;
mod two_windows;
mod write;

/// Chooses how much a test samples: `thorough` if `HANOI_THOROUGH` is set, as it is by `.ci/run`,
/// and otherwise `quick`.
pub fn cases<T>(quick: T, thorough: T) -> T {
    if std::env::var_os("HANOI_THOROUGH").is_some() { thorough } else { quick }
}
