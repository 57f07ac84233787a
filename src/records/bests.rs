//! The best results with one number of discs.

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
}

impl Bests {
    /// Takes in a solved game that may set bests, and returns those that it set.
    pub(super) fn add(&mut self, game: &Outcome) -> Vec<Best> {
        let (moves, wasted, time) = (game.moves, game.wasted(), game.time);
        let mut set = Vec::new();
        if game.setup.puzzle.is_classic() && self.classic_time.is_none_or(|best| time < best) {
            self.classic_time = Some(time);
            set.push(Best::ClassicTime(time));
        }
        if game.is_perfect() && self.longest_perfect.is_none_or(|best| moves > best) {
            self.longest_perfect = Some(moves);
            set.push(Best::LongestPerfect(moves));
        }
        if self.fewest_wasted.is_none_or(|best| wasted < best) {
            self.fewest_wasted = Some(wasted);
            set.push(Best::FewestWasted(wasted));
        }
        set
    }
}
