//! The chain of reasons that leads from the goal to a best move.

use std::iter;

use hanoi::{Disc, Move, Position, Post, ReducedPair};

use super::History;

/// A smaller tower is not worth mentioning in a hint.
const TOWER_WORTH_A_TIP: u8 = 4;

pub struct Plan {
    position: Position,
    pub goal: Position,
    /// Where each disc is wanted, from the largest out of place down to disc 1. Below the first,
    /// a disc is wanted there together with all the smaller ones.
    pub wanted: Vec<(Disc, Post)>,
    /// The best move.
    pub step: Move,
    /// Where the largest goes in the end, if it takes the detour.
    pub detour_to: Option<Post>,
}

impl Plan {
    /// There is no plan at the goal.
    pub fn new(history: &History) -> Option<Self> {
        let (position, goal) = (history.position(), history.puzzle().goal());
        let pair = ReducedPair::new(position.into(), goal.into()).ok()?;
        let largest = pair.largest()?;
        let (home, takes_detour) = (goal.post_of(largest)?, pair.distance() < pair.direct());
        let mut to = if takes_detour { position.post_of(largest)?.spare(home) } else { home };
        let (mut wanted, mut step) = (Vec::new(), None);
        for disc in iter::successors(Some(largest), |disc| disc.smaller()) {
            wanted.push((disc, to));
            let from = position.post_of(disc)?;
            if from != to {
                // It can go only once the smaller discs are out of its way.
                step = Some(Move { disc, from, to });
                to = from.spare(to);
            }
        }
        Some(Self { position, goal, wanted, step: step?, detour_to: takes_detour.then_some(home) })
    }

    /// The tower move that makes the next stretch of best moves at once, if there is a long one.
    pub fn tower_move(&self) -> Option<Move> {
        let from = self.step.from;
        self.wanted.iter().enumerate().find_map(|(index, &(disc, to))| {
            let is_whole = self.position.gathered(disc, from) == self.position;
            let stays_whole = index > 0 || self.position.gathered(disc, to) == self.goal;
            let is_long = disc.number() >= TOWER_WORTH_A_TIP;
            (is_whole && stays_whole && is_long && from != to).then_some(Move { disc, from, to })
        })
    }
}
