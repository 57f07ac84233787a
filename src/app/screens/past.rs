//! The list of past runs and daily puzzles.

use super::Transition;
use super::selection::{self, Choice};
use crate::app::{Action, Shared, StoreRequest};
use crate::deal::daily;
use crate::records::{Past, Wanted};

#[derive(Default)]
pub struct PastMenu {
    pub selected: usize,
}

impl PastMenu {
    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        let all = Past::all(shared.saved_games.summary(), &shared.now);
        if selection::update(&mut self.selected, all.len(), action) == Some(Choice::Confirm) {
            let id = match all[self.selected] {
                (_, Past::Run(run)) => run.header.id.clone(),
                (_, Past::Solved(game)) => game.id.clone(),
                (date, Past::Missed) => return Transition::Resume(Wanted::Attempt(daily(date))),
            };
            shared.request(StoreRequest::LookUp(id));
        }
        Transition::Stay
    }
}
