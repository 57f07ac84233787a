//! What was found out about a list of moves.

use hanoi::{Move, Post};
use serde::Serialize;

use super::judge::Judge;
use crate::game::{Call, OpenCall};

/// How many skipped lines are named. The rest are only counted, to keep memory constant.
const NAMED: usize = 20;

pub struct Verdict<'a> {
    pub judge: Judge<'a>,
    /// Whether the posts were taken as 1-3 or as 0-2 only because the first move is illegal under
    /// the other numbering.
    pub is_inferred: bool,
    /// Whether the list numbers its discs, or its moves, from 0.
    pub counts_from_zero: bool,
    pub skipped: Skipped,
    /// The list's own name for each post.
    pub post_names: [String; 3],
    /// The number of discs that the list solves, if that is not the number in the puzzle.
    pub solves_discs: Option<u8>,
    /// The legal moves, if [`super::ListOptions::keeps_moves`] asked for them.
    pub moves: Vec<(Post, Post)>,
}

/// What a shortest route does at the place where a list first leaves it.
pub struct Expected {
    pub best_move: Move,
    /// The calls that are open at that move, the outermost first.
    pub open_calls: Vec<OpenCall>,
}

impl Verdict<'_> {
    /// `solved`, `illegal` or `unfinished`.
    pub fn word(&self) -> &'static str {
        match self.judge.fault {
            Some(_) => "illegal",
            None if self.judge.is_solved() => "solved",
            None => "unfinished",
        }
    }

    /// The exit status of `hanoi check` for this verdict.
    pub fn status(&self) -> u8 {
        (!self.judge.is_solved()).into()
    }

    /// The line of the first move that was wasted or illegal.
    pub fn first_mistake_line(&self) -> Option<u64> {
        let Judge { first_waste, fault, .. } = &self.judge;
        first_waste.map(|waste| waste.line).or(fault.as_ref().map(|fault| fault.line))
    }

    /// What should have come in place of the first move that was wasted or illegal, or else after
    /// the last move. Returns `None` if the puzzle was solved by then.
    pub fn expected(&self) -> Option<Expected> {
        let Judge { puzzle, first_waste, position, moves, .. } = self.judge;
        let position = first_waste.map_or(position, |waste| waste.position_before);
        let made = first_waste.map_or(moves, |waste| waste.number - 1);
        // Where two routes tie, the list may have taken the one that the solver does not.
        let open_calls = if puzzle.route_from(puzzle.start()).position_after(made) == position {
            Call::root(puzzle)?.open_calls(made)
        } else {
            Call::root(puzzle.starting_at(position))?.open_calls(0)
        };
        Some(Expected { best_move: open_calls.last()?.present_step()?.main_move, open_calls })
    }

    /// The post on which the list ends with a whole tower, if neither the start nor the goal is there.
    pub fn wrong_post(&self) -> Option<Post> {
        let Judge { puzzle, position, fault, .. } = &self.judge;
        let is_elsewhere = *position != puzzle.start() && *position != puzzle.goal();
        position.tower_post().filter(|_| fault.is_none() && is_elsewhere)
    }
}

/// The lines that were skipped because they hold no move.
#[derive(Default, Serialize)]
pub struct Skipped {
    /// The numbers of the first few of them, in order.
    #[serde(rename = "skipped")]
    pub first: Vec<u64>,
    #[serde(rename = "skipped_count")]
    pub count: u64,
}

impl Skipped {
    pub(super) fn add(&mut self, line: u64) {
        if let Err(place) = self.first.binary_search(&line) {
            self.count += 1;
            self.first.insert(place, line);
            self.first.truncate(NAMED);
        }
    }
}
