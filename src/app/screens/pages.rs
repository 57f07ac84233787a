//! The screens that are only read and scrolled.

use super::Transition;
use crate::app::Action;

/// The state of the help, or of the records.
#[derive(Default)]
pub struct Page {
    /// The index of the first visible line.
    pub scroll: u16,
}

impl Page {
    /// Scrolls or closes the page. `on_confirm` is where [`Action::Confirm`] leads from this page.
    pub(super) fn update(&mut self, action: Action, on_confirm: Transition) -> Transition {
        match action {
            Action::ScrollTo(line) => self.scroll = line,
            Action::Confirm => return on_confirm,
            Action::Close => return Transition::Pop,
            _ => {}
        }
        Transition::Stay
    }
}
