//! Tests of the library through its public API.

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

/// All the 3ⁿ positions with `discs` discs.
fn every_position(discs: u32) -> Vec<Position> {
    let rollcall =
        |code: usize| (0..discs).map(move |place| Post::ALL[code / 3_usize.pow(place) % 3]);
    (0..3_usize.pow(discs)).flat_map(|code| Position::from_rollcall(rollcall(code))).collect()
}

/// All nine pairs of posts, sorted.
fn pairs() -> impl Iterator<Item = (Post, Post)> {
    Post::ALL.into_iter().flat_map(|from| Post::ALL.map(|to| (from, to)))
}

/// Chooses the size of a test: returns `thorough` if `HANOI_THOROUGH` is set, as `.ci/run` does,
/// and otherwise `quick`.
fn cases<T>(quick: T, thorough: T) -> T {
    if std::env::var_os("HANOI_THOROUGH").is_some() { thorough } else { quick }
}
