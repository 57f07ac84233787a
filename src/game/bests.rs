//! The best results with one number of discs.

use std::time::Duration;

use super::Game;
use super::wording::{counted, grouped, timed};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Bests {
    pub fewest_wasted: Option<u128>,
    /// The moves of the longest perfect game.
    pub longest_perfect: Option<u128>,
    pub classic_time: Option<Duration>,
}

impl Bests {
    /// Takes in a solved game that may set bests, and names each one that it beat.
    pub(super) fn add(&mut self, game: &Game) -> Vec<String> {
        let (moves, wasted, time) = (game.history().moves(), game.history().wasted(), game.time());
        let mut fallen = Vec::new();
        if game.puzzle().is_classic() && self.classic_time.is_none_or(|best| time < best) {
            self.classic_time = Some(time);
            fallen.push(format!("classic time, {}", timed(time)));
        }
        if game.is_perfect() && self.longest_perfect.is_none_or(|best| moves > best) {
            self.longest_perfect = Some(moves);
            fallen.push(format!("longest perfect game, {}", counted(moves, "move")));
        }
        if self.fewest_wasted.is_none_or(|best| wasted < best) {
            self.fewest_wasted = Some(wasted);
            fallen.push(format!("fewest wasted, {}", grouped(wasted)));
        }
        fallen
    }
}
