//! The list of past runs and daily puzzles.

use super::Transition;
use super::selection::{self, Choice};
use crate::app::{Action, Shared, StoreRequest};
use crate::records::Past;

#[derive(Default)]
pub struct PastMenu {
    pub selected: usize,
}

impl PastMenu {
    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        let all = Past::all(shared.saved_games.summary_or_empty());
        if selection::update(&mut self.selected, all.len(), action) == Some(Choice::Confirm) {
            shared.request(StoreRequest::LookUp(all[self.selected].id().clone()));
        }
        Transition::Stay
    }
}
