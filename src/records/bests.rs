//! The best results with one number of discs.

use std::cmp::Ordering;
use std::time::Duration;

use super::Outcome;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub fewest_wasted: Option<u128>,
    /// The moves of the longest perfect game.
    pub longest_perfect: Option<u128>,
    pub classic_time: Option<Duration>,
}

/// One record, with the figure that set it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Best {
    ClassicTime(Duration),
    LongestPerfect(u128),
    FewestWasted(u128),
    MostDiscs(u8),
}

impl Bests {
    /// Takes in a solved game that may set bests, and returns those that it beat. A first result
    /// beats nothing.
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

/// Keeps the better of a best and a result, and returns whether the result beat an earlier one.
fn improve<T: Ord + Copy>(best: &mut Option<T>, result: T, better: Ordering) -> bool {
    let earlier = *best.get_or_insert(result);
    let is_better = result.cmp(&earlier) == better;
    if is_better {
        *best = Some(result);
    }
    is_better
}
