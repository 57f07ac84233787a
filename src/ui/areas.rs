//! Shares the rows of the window between the board and the lines around it.

use hanoi::Position;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::board::{Board, stack_rows_in_run, tallest_stack};
use super::text;

/// The shortest warning needs this much.
const NARROWEST: u16 = 28;
/// Below this, there is no margin, and the figures and the message each want a further row.
pub const NARROW: u16 = 60;
/// From this height, a blank row sets the board apart from the gauge.
const TALL: u16 = 32;
/// Below this height, a rush has no row for its legend.
const LOW: u16 = 12;
/// The figures and the message.
const ESSENTIAL_ROWS: u16 = 2;

/// Where each part goes. A part with no room has no height.
pub struct Areas {
    pub title: Rect,
    pub lesson: Rect,
    /// The board, with any panels of the coach.
    pub middle: Rect,
    pub gauge: Rect,
    pub figures: Rect,
    pub message: Rect,
    /// Without a row of its own, the legend takes what the message leaves.
    pub legend: Rect,
}

impl Areas {
    pub fn new(window: Rect, goal: Position, lesson: Option<&str>) -> Result<Self, TooSmall> {
        let needed = TooSmall::check(window.as_size(), Board::least_size(goal.discs()))?;

        // Spare rows are handed out in order of usefulness. The board gets all that is left.
        let mut spare = SpareRows(window.height - needed.height);
        let narrow = u16::from(window.width < NARROW);
        let area = window.inner(Margin::new(1 - narrow, 0));
        let list_rows = Board::goal_list_rows(goal, area.width);
        let mut goal_rows = spare.take(list_rows.min(1));
        let legend = spare.take(1);
        let lesson =
            spare.take(lesson.map_or(0, |lesson| text::wrap(lesson, area.width).len() as u16));
        let _room_to_lift = spare.take(1);
        let second_message_row = spare.take(1);
        let figures = 1 + spare.take(narrow);
        goal_rows += spare.take(list_rows - goal_rows);
        let _picture_of_goal = spare.take(Board::goal_picture_rows(goal) - goal_rows);
        let gauge = spare.take(1);
        let _taller_posts = spare.take(1);
        let title = spare.take(1);
        let message = 1 + second_message_row + spare.take(narrow);
        let gap = spare.take(u16::from(window.height >= TALL));

        Ok(Self::split(area, [title, lesson, gap, gauge, figures, message, legend]))
    }

    /// The same for a position of a rush. The rows follow from the window alone, unless a stack is
    /// unusually tall.
    pub fn for_run(window: Rect, position: Position) -> Result<Self, TooSmall> {
        let needed = TooSmall::check(window.as_size(), least_board_in_run(position))?;
        let narrow = u16::from(window.width < NARROW);
        let area = window.inner(Margin::new(1 - narrow, 0));
        // Under the stacks are the base and the first row of the goal.
        let mut usual = stack_rows_in_run(area.width) + 2 + ESSENTIAL_ROWS;
        if window.height >= LOW {
            // The legend says how to go on, and is worth more than the room for a rare tall stack.
            usual = usual.min(window.height - 1);
        }
        let mut spare = SpareRows(window.height.saturating_sub(usual.max(needed.height + 1)));
        let legend = spare.take(1);
        let message = 1 + spare.take(1);
        let figures = 1 + spare.take(narrow);
        let _second_row_of_goal = spare.take(1);
        let gauge = spare.take(1);
        let title = spare.take(1);
        Ok(Self::split(area, [title, 0, 0, gauge, figures, message, legend]))
    }

    /// The middle gets the rows that these leave.
    fn split(area: Rect, rows: [u16; 7]) -> Self {
        let [title, lesson, gap, gauge, figures, message, legend] = rows;
        let middle = area.height - rows.iter().sum::<u16>();
        let heights = [title, lesson, middle, gap, gauge, figures, message, legend];
        let [title, lesson, middle, _, gauge, figures, message, legend] =
            area.layout(&Layout::vertical(heights.map(Constraint::Length)));
        Self { title, lesson, middle, gauge, figures, message, legend }
    }
}

/// Only one move is made, so the posts need hold no more than the tallest stack.
pub fn least_board_in_run(position: Position) -> Size {
    Size { height: tallest_stack(position) as u16 + 1, ..Board::least_size(position.discs()) }
}

pub struct SpareRows(pub u16);

impl SpareRows {
    /// Takes all of some rows, or none if there are not that many.
    pub fn take(&mut self, rows: u16) -> u16 {
        let taken = if rows <= self.0 { rows } else { 0 };
        self.0 -= taken;
        taken
    }
}

/// Shown in place of a board that does not fit.
pub struct TooSmall {
    pub needed: Size,
}

impl TooSmall {
    /// The least window for a board of some size, if this one is at least that.
    pub fn check(window: Size, board: Size) -> Result<Size, Self> {
        let needed = Size::new(board.width.max(NARROWEST), board.height + ESSENTIAL_ROWS);
        let fits = window.width >= needed.width && window.height >= needed.height;
        if fits { Ok(needed) } else { Err(Self { needed }) }
    }
}

impl Widget for TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let size = self.needed;
        let wordings = [
            format!(
                "The window is too small: this puzzle needs {size}. The game and its clock wait."
            ),
            format!("Too small: needs {size}"),
            size.to_string(),
        ];
        let text = Text::from_iter(text::fit(&wordings, area.as_size())).centered();
        let rows = area.centered_vertically(Constraint::Length(text.height() as u16));
        text.render(rows, buffer);
    }
}
