//! The list of the ladder's rungs.

use super::Transition;
use super::selection::{self, Choice};
use crate::app::{Action, Shared};
use crate::deal::{LADDER, Rung};
use crate::records::Grade;

pub struct LadderMenu {
    pub selected: usize,
}

impl LadderMenu {
    /// Opens at the rung in play, or else at the first that is not solved.
    pub(super) fn new(shared: &Shared) -> Self {
        let grades = &shared.saved_games.summary_or_empty().records().rungs;
        let first_unsolved =
            || LADDER.iter().copied().find(|rung| grades.get(&rung.index) <= Some(&Grade::Tried));
        Self {
            selected: Rung::of(shared.game().setup())
                .or_else(first_unsolved)
                .map_or(0, |rung| rung.index),
        }
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        if selection::update(&mut self.selected, LADDER.len(), action) != Some(Choice::Confirm) {
            return Transition::Stay;
        }
        shared.start_fixed_game(LADDER[self.selected].setup());
        Transition::PLAY
    }
}
