//! The space that a board asks for in a window.

use hanoi::Position;
use ratatui::layout::{Rect, Size};

use super::Board;
use super::geometry::{least_size, stack_rows_in_rush};
use super::goal_form::{picture_rows, tallest_stack};
use crate::ui::areas::{Areas, BoardNeeds, ESSENTIAL_ROWS};

/// In a window with fewer rows than this, a rush reserves no row for its legend.
const LOW: u16 = 12;

impl Board {
    pub fn needs(&self, window: Rect) -> BoardNeeds {
        if self.is_in_rush { self.needs_in_rush(window) } else { self.needs_in_game(window) }
    }

    /// The space that the board of a game asks for. In order of priority, it wants a row for a
    /// scattered goal, room to lift a disc, the rest of the goal, and taller posts.
    fn needs_in_game(&self, window: Rect) -> BoardNeeds {
        let list = self.goal_list_rows(Areas::content(window).width);
        BoardNeeds {
            least: least_size(self.position.discs()),
            before_legend: list.min(1),
            before_long_message: 1,
            before_gauge: [list.saturating_sub(1), picture_rows(self.goal) - list],
            before_title: 1,
        }
    }

    /// The space that the board of a rush asks for. It wants the same rows for every position, so
    /// that nothing jumps between two answers. They depend only on `window`, unless a stack is
    /// unusually tall.
    fn needs_in_rush(&self, window: Rect) -> BoardNeeds {
        let least = least_size_in_rush(self.position);
        // Under the stacks are the base and the first row of the goal.
        let mut usual = stack_rows_in_rush(Areas::content(window).width) + 2;
        if window.height >= LOW {
            // The legend says how to go on, and is worth more than the room for a rare tall stack.
            usual = usual.min(window.height - ESSENTIAL_ROWS - 1);
        }
        BoardNeeds {
            least,
            before_legend: usual.saturating_sub(least.height).max(1),
            before_long_message: 0,
            // This row is for the second row of the goal's list.
            before_gauge: [1, 0],
            before_title: 0,
        }
    }
}

/// The smallest board for a position of a rush. Only one move is made, so the posts need hold no
/// more than the tallest stack.
pub fn least_size_in_rush(position: Position) -> Size {
    Size { height: tallest_stack(position) as u16 + 1, ..least_size(position.discs()) }
}
