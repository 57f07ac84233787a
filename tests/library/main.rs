//! The public library, judged from outside.

#![allow(clippy::unwrap_used, reason = "a failed step is a failed test")]

mod against_search;
mod dealing;
mod known_values;
mod notations;
mod properties;
mod ruled_routes;
mod rules;
mod search;

use hanoi::{Position, Post};

fn position(text: &str) -> Position {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

/// All 3ⁿ positions.
fn every_position(discs: u32) -> Vec<Position> {
    let rollcall =
        |code: usize| (0..discs).map(move |place| Post::ALL[code / 3_usize.pow(place) % 3]);
    (0..3_usize.pow(discs)).flat_map(|code| Position::from_rollcall(rollcall(code))).collect()
}

/// All nine pairs of posts, sorted.
fn pairs() -> impl Iterator<Item = (Post, Post)> {
    Post::ALL.into_iter().flat_map(|from| Post::ALL.map(|to| (from, to)))
}

/// How far a test goes. `.ci/run` sets `HANOI_THOROUGH`, to get the larger number.
fn cases<T>(quick: T, thorough: T) -> T {
    if std::env::var_os("HANOI_THOROUGH").is_some() { thorough } else { quick }
}
