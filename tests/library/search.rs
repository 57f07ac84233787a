//! A breadth-first search with its own implementation of moves, against which the library's
//! formulas are checked.

use std::collections::{HashMap, VecDeque};

use hanoi::{Position, Post, Rules};

use crate::{every_position, pairs};

/// Returns `position` after the move from `from` to `to`, or `None` if the move is illegal. It
/// works on the rollcall, in which the last occurrence of a post is that post's top disc.
pub fn moved(position: Position, from: Post, to: Post) -> Option<Position> {
    let mut rollcall: Vec<Post> = position.rollcall().collect();
    let top = |post| rollcall.iter().rposition(|&holder| holder == post);
    let disc = top(from).filter(|&disc| top(to).is_none_or(|resting| resting < disc))?;
    rollcall[disc] = to;
    Position::from_rollcall(rollcall).ok()
}

/// Every position of one size, with the moves between them.
pub struct Graph {
    pub positions: Vec<Position>,
    index: HashMap<Position, usize>,
    edges: Vec<Vec<usize>>,
}

impl Graph {
    pub fn new(discs: u32, rules: Rules) -> Self {
        let positions = every_position(discs);
        let index: HashMap<_, _> = positions.iter().copied().zip(0..).collect();
        let neighbours = |&position| {
            pairs()
                .filter(|&(from, to)| rules.allows(from, to))
                .filter_map(|(from, to)| moved(position, from, to))
                .map(|next| index[&next])
                .collect()
        };
        let edges = positions.iter().map(neighbours).collect();
        Self { positions, index, edges }
    }

    /// Every position, with the fewest moves that lead to it from `start`.
    pub fn distances_from(&self, start: Position) -> impl Iterator<Item = (Position, u128)> {
        let mut distances = vec![None; self.edges.len()];
        let mut queue = VecDeque::from([(self.index[&start], 0)]);
        while let Some((node, distance)) = queue.pop_front() {
            if distances[node].is_none() {
                distances[node] = Some(distance);
                queue.extend(self.edges[node].iter().map(|&next| (next, distance + 1)));
            }
        }
        self.positions.iter().copied().zip(distances.into_iter().map(Option::unwrap))
    }
}
