//! The best results with one number of discs.

use std::cmp::Ordering;
use std::time::Duration;

use super::Outcome;

/// The player's best results for one number of discs under one set of rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub fewest_wasted: Option<u128>,
    /// The number of moves in the longest perfect game.
    pub longest_perfect: Option<u128>,
    pub classic_time: Option<Duration>,
}

/// A record that a game has broken, with the new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    ClassicTime(Duration),
    LongestPerfect(u128),
    FewestWasted(u128),
    MostDiscs(u8),
}

impl Bests {
    /// Updates the bests with `game`, which must be solved and eligible to set bests. Returns the
    /// bests that it beat. The first result of a kind is stored, but does not count as beating a
    /// best.
    pub(super) fn add(&mut self, game: &Outcome) -> Vec<Best> {
        let (moves, wasted, time) = (game.moves, game.wasted(), game.time);
        let mut beaten = Vec::new();
        if game.setup.puzzle.is_classic() && improve(&mut self.classic_time, time, Ordering::Less) {
            beaten.push(Best::ClassicTime(time));
        }
        if game.is_perfect() && improve(&mut self.longest_perfect, moves, Ordering::Greater) {
            beaten.push(Best::LongestPerfect(moves));
        }
        if improve(&mut self.fewest_wasted, wasted, Ordering::Less) {
            beaten.push(Best::FewestWasted(wasted));
        }
        beaten
    }
}

/// Stores `result` in `best` if `best` is `None` or `result` is better, and returns whether it beat
/// an earlier best. `better` is how a better result compares with a worse result.
fn improve<T: Ord + Copy>(best: &mut Option<T>, result: T, better: Ordering) -> bool {
    let earlier = *best.get_or_insert(result);
    let is_better = result.cmp(&earlier) == better;
    if is_better {
        *best = Some(result);
    }
    is_better
}
