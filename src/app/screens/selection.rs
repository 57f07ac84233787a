//! Moves the selection in a list, as every page of the menu does.

use crate::app::{Action, Direction};

/// What the player wants done with the selected item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Choice {
    Confirm,
    Change(Direction),
}

/// Applies `action` to a list of `count` items, updating the index `selected`. Returns what to do
/// with the selected item, or `None` if there is nothing to do.
pub(super) fn update(selected: &mut usize, count: usize, action: Action) -> Option<Choice> {
    let last = count.checked_sub(1)?;
    let current = last.min(*selected);
    let (index, choice) = match action {
        Action::Select(direction) => (direction.cycle(current, count), None),
        Action::JumpToEnd(Direction::Backwards) => (0, None),
        Action::JumpToEnd(Direction::Forwards) => (last, None),
        Action::Confirm => (current, Some(Choice::Confirm)),
        Action::Change(direction) => (current, Some(Choice::Change(direction))),
        Action::ClickItem(index) if index <= last => (index, Some(Choice::Confirm)),
        Action::ClickArrow(index, direction) if index <= last => {
            (index, Some(Choice::Change(direction)))
        }
        _ => (current, None),
    };
    *selected = index;
    choice
}
