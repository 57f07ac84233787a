//! The screens that are only read and scrolled.

use super::Transition;
use crate::app::Action;

#[derive(Default)]
pub struct Help {
    /// The index of the first visible line.
    pub scroll: u16,
}

impl Help {
    pub(super) fn update(&mut self, action: Action) -> Transition {
        match action {
            Action::ScrollTo(line) => self.scroll = line,
            Action::Close | Action::Confirm => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }
}

#[derive(Default)]
pub struct RecordsPage {
    /// The index of the first visible line.
    pub scroll: u16,
}

impl RecordsPage {
    pub(super) fn update(&mut self, action: Action) -> Transition {
        if let Action::ScrollTo(line) = action {
            self.scroll = line;
        }
        Transition::Stay
    }
}
