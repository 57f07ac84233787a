//! The past runs and solved daily puzzles, which the player can open again.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::{Outcome, Run, Summary};
use crate::game::GameId;

#[derive(Clone, Copy)]
pub enum Past<'a> {
    Run(&'a Run),
    Daily(&'a Outcome),
}

impl<'a> Past<'a> {
    /// Everything that `summary` has to open again, the newest first.
    pub fn all(summary: &'a Summary) -> Vec<Self> {
        let runs = summary.runs().all().iter().map(Self::Run);
        let mut all: Vec<_> = runs.chain(summary.solved_dailies().map(Self::Daily)).collect();
        all.sort_by_key(|past| Reverse(past.played()));
        all
    }

    pub fn played(self) -> Timestamp {
        match self {
            Self::Run(run) => run.header.opened,
            Self::Daily(game) => game.last_played,
        }
    }

    pub fn id(self) -> &'a GameId {
        match self {
            Self::Run(run) => &run.header.id,
            Self::Daily(game) => &game.id,
        }
    }
}
