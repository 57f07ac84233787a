//! The list of games that can be resumed.

use super::Transition;
use super::selection::{self, Choice};
use crate::app::{Action, Shared};
use crate::records::Wanted;

#[derive(Default)]
pub struct UnfinishedMenu {
    pub selected: usize,
}

impl UnfinishedMenu {
    pub(super) fn update(&mut self, action: Action, shared: &Shared) -> Transition {
        let games = shared.unfinished().games;
        if selection::update(&mut self.selected, games.len(), action) == Some(Choice::Confirm) {
            return Transition::Resume(Wanted::Game(games[self.selected].id.clone()));
        }
        Transition::Stay
    }
}
