//! The two ways to start a rung of the ladder: from the list of rungs, and by a key on the board.

use super::selection::{self, Choice};
use super::{Screen, Transition};
use crate::app::{Action, Shared};
use crate::deal::{LADDER, Rung};

pub struct LadderMenu {
    pub selected: usize,
}

impl LadderMenu {
    /// Opens the list with the current game's rung selected, or else the first unsolved rung.
    pub(super) fn new(shared: &Shared) -> Self {
        let rung = Rung::of(shared.game().setup()).or_else(|| first_unsolved(shared));
        Self { selected: rung.map_or(0, |rung| rung.index) }
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        if selection::update(&mut self.selected, LADDER.len(), action) != Some(Choice::Confirm) {
            return Transition::Stay;
        }
        shared.open_attempt(LADDER[self.selected].setup())
    }
}

/// Starts the first unsolved rung. Opens the list of rungs instead if that rung is already being
/// played, or if every rung is solved.
pub(super) fn open_present_rung(shared: &mut Shared) -> Transition {
    if shared.saved_games.is_loading() {
        return Transition::AfterScan(Action::Ladder);
    }
    let in_play = Rung::of(shared.game().setup()).map(|rung| rung.index);
    let Some(rung) = first_unsolved(shared).filter(|rung| Some(rung.index) != in_play) else {
        shared.pause_game();
        return Transition::Push(Screen::Ladder(LadderMenu::new(shared)));
    };
    shared.open_attempt(rung.setup())
}

fn first_unsolved(shared: &Shared) -> Option<Rung> {
    LADDER.iter().copied().find(|&rung| !shared.saved_games.has_solved(rung))
}
