//! The list of the ladder's rungs.

use super::Transition;
use super::selection::{self, Choice};
use crate::app::{Action, Shared};
use crate::deal::LADDER;
use crate::records::Grade;

pub struct LadderMenu {
    pub selected: usize,
}

impl LadderMenu {
    /// Opens at the first rung that is not solved.
    pub(super) fn new(shared: &Shared) -> Self {
        let grades = shared.saved_games.summary().map(|summary| &summary.records().rungs);
        let is_solved = |index| grades.and_then(|grades| grades.get(&index)) > Some(&Grade::Tried);
        Self { selected: (0..LADDER.len()).find(|&index| !is_solved(index)).unwrap_or(0) }
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        if selection::update(&mut self.selected, LADDER.len(), action) != Some(Choice::Confirm) {
            return Transition::Stay;
        }
        shared.start_fixed_game(LADDER[self.selected].setup());
        Transition::Play
    }
}
