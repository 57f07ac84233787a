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
    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        let games = shared.unfinished().games;
        if selection::update(&mut self.selected, games.len(), action) == Some(Choice::Confirm) {
            shared.ask_to_resume(Wanted::Game(games[self.selected].id.clone()));
        }
        Transition::Stay
    }
}
