//! Finds the games that were given up for a fresh attempt at the same puzzle.

use std::collections::{HashMap, HashSet};
use std::ops::RangeInclusive;

use jiff::Timestamp;

use super::Outcome;
use crate::game::Puzzle;

/// Sets `is_replaced` on each of `games`, which must be sorted by when they were last played.
///
/// A fresh attempt names the game that it replaces only by its opening time. Copies of a file that
/// were played on in different ways share that time, and only one of them was given up: the one
/// that was left when the fresh attempt opened or, failing that, the one that was played last.
pub(super) fn mark_replaced(games: &mut [Outcome]) {
    // For each game that was given up, the time from each fresh attempt's opening to its first move.
    let mut fresh_starts: HashMap<(Timestamp, Puzzle), Vec<RangeInclusive<Timestamp>>> =
        HashMap::new();
    for game in games.iter() {
        if let Some(replaced) = game.setup.replaces {
            let start = game.opened..=game.first_played;
            fresh_starts.entry((replaced, game.setup.puzzle)).or_default().push(start);
        }
    }
    let mut seen_later = HashSet::new();
    for game in games.iter_mut().rev() {
        let key = (game.opened, game.setup.puzzle);
        game.is_replaced = fresh_starts.get(&key).is_some_and(|starts| {
            let is_played_last = seen_later.insert(key);
            let was_left_for = |start: &RangeInclusive<Timestamp>| {
                start.contains(&game.last_played)
                    || (is_played_last && game.last_played < *start.start())
            };
            !game.is_solved() && starts.iter().any(was_left_for)
        });
    }
}
