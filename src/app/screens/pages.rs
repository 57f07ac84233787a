//! The screens that are only read and scrolled.

use super::{PastMenu, Screen, Transition};
use crate::app::Action;

/// The state of the help, or of the records.
#[derive(Default)]
pub struct Page {
    /// The index of the first visible line.
    pub scroll: u16,
}

impl Page {
    pub(super) fn update_help(&mut self, action: Action) -> Transition {
        match action {
            Action::Close | Action::Confirm => Transition::Pop,
            _ => self.scroll_by(action),
        }
    }

    pub(super) fn update_records(&mut self, action: Action) -> Transition {
        match action {
            Action::Confirm => Transition::Push(Screen::Past(PastMenu::default())),
            _ => self.scroll_by(action),
        }
    }

    fn scroll_by(&mut self, action: Action) -> Transition {
        if let Action::ScrollTo(line) = action {
            self.scroll = line;
        }
        Transition::Stay
    }
}
