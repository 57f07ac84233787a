//! Shares the rows of the window between the board and the lines around it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::widgets::Widget;

use super::message::Message;
use super::text;

/// The shortest warning needs this much.
const NARROWEST: u16 = 28;
/// Below this, there is no margin, and the figures and the message each want a further row.
pub const NARROW: u16 = 60;
/// From this height, a blank row sets the board apart from the gauge.
const TALL: u16 = 32;
/// The rows that every window must have besides the board: one of figures, and one of message.
pub const ESSENTIAL_ROWS: u16 = 2;

/// The room that a board asks for. Each further number of rows is named after the part of the screen
/// that gives way to it in a low window.
pub struct BoardNeeds {
    pub least: Size,
    pub before_legend: u16,
    pub before_long_message: u16,
    /// Two wishes, each of which is granted whole or not at all.
    pub before_gauge: [u16; 2],
    pub before_title: u16,
}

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
    /// The window without its margins. A narrow window has none.
    pub fn content(window: Rect) -> Rect {
        window.inner(Margin::new((window.width >= NARROW).into(), 0))
    }

    pub fn new(window: Rect, board: &BoardNeeds, lesson: Option<&str>) -> Result<Self, TooSmall> {
        let needed = TooSmall::check(window.as_size(), board.least)?;
        let (area, narrow) = (Self::content(window), u16::from(window.width < NARROW));
        let lesson_rows = lesson.map_or(0, |lesson| text::wrap(lesson, area.width).len() as u16);

        // Spare rows are handed out in order of usefulness. The board gets all that is left.
        let mut spare = (window.height - needed.height).saturating_sub(board.before_legend);
        let mut take = |rows: u16| {
            let taken = if rows <= spare { rows } else { 0 };
            spare -= taken;
            taken
        };
        let legend = take(1);
        let lesson = take(lesson_rows);
        take(board.before_long_message);
        let second_message_row = take(1);
        let figures = 1 + take(narrow);
        for rows in board.before_gauge {
            take(rows);
        }
        let gauge = take(1);
        take(board.before_title);
        let title = take(1);
        let message = 1 + second_message_row + take(narrow);
        let gap = take(u16::from(window.height >= TALL));

        let middle = area.height - (title + lesson + gap + gauge + figures + message + legend);
        let heights = [title, lesson, middle, gap, gauge, figures, message, legend];
        let [title, lesson, middle, _, gauge, figures, message, legend] =
            area.layout(&Layout::vertical(heights.map(Constraint::Length)));
        Ok(Self { title, lesson, middle, gauge, figures, message, legend })
    }
}

/// Shown in place of a board that does not fit.
pub struct TooSmall {
    pub needed: Size,
}

impl TooSmall {
    /// Returns the smallest window that holds a board of some size, or an error if `window` is
    /// smaller than that.
    pub fn check(window: Size, board: Size) -> Result<Size, Self> {
        let needed = Size::new(board.width.max(NARROWEST), board.height + ESSENTIAL_ROWS);
        let fits = window.width >= needed.width && window.height >= needed.height;
        if fits { Ok(needed) } else { Err(Self { needed }) }
    }
}

impl Widget for TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let size = self.needed;
        let full = format!(
            "The window is too small: this puzzle needs {size}. The game and its clock wait."
        );
        let text = Message::new(full, format!("Needs {size}")).text(area.as_size()).centered();
        let rows = area.centered_vertically(Constraint::Length(text.height() as u16));
        text.render(rows, buffer);
    }
}
