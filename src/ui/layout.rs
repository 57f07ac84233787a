//! Shares the window between the parts of the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::geometry::Geometry;
use super::{Stage, text};
use crate::app::App;

/// The shortest warning needs this much.
const NARROWEST: u16 = 28;
/// Below this, the figures and the message each like a further row.
const NARROW: u16 = 60;

/// Where each part goes. A part with no room has no height.
pub struct Layout {
    pub title: Rect,
    pub stage: Stage,
    pub gauge: Rect,
    pub figures: Rect,
    pub message: Rect,
    /// Without a row of its own, the legend takes what the message leaves.
    pub legend: Rect,
}

impl Layout {
    pub fn new(app: &App, window: Rect) -> Result<Self, TooSmall> {
        let puzzle = app.table().game().puzzle();
        let board = Geometry::least_size(puzzle.discs());
        let needed = Size::new(board.width.max(NARROWEST), board.height + 2);
        if window.width < needed.width || window.height < needed.height {
            return Err(TooSmall { needed });
        }

        // Spare rows are handed out in order of usefulness. The board gets what is left.
        let mut spare = window.height - needed.height;
        let mut grant = |rows: u16| {
            let granted = if rows <= spare { rows } else { 0 };
            spare -= granted;
            granted
        };
        let narrow = u16::from(window.width < NARROW);
        let legend = grant(1);
        grant(1); // To lift a disc clear of its post.
        let mut message = 1 + grant(1);
        let figures = 1 + grant(narrow);
        grant(Geometry::goal_rows(puzzle.goal()));
        let gauge = grant(1);
        grant(1);
        let title = grant(1);
        message += grant(narrow);
        grant(1);
        let gap = grant(1);

        let area = window.inner(Margin::new(u16::from(window.width >= NARROW), 0));
        let mut y = area.y;
        let mut next = |height: u16| {
            y += height;
            Rect { y: y - height, height, ..area }
        };
        let title = next(title);
        let stage = next(area.height - title.height - gap - gauge - figures - message - legend);
        next(gap);
        Ok(Self {
            title,
            stage: Stage::new(app, stage),
            gauge: next(gauge),
            figures: next(figures),
            message: next(message),
            legend: next(legend),
        })
    }
}

/// Shown in place of a board that does not fit.
pub struct TooSmall {
    needed: Size,
}

impl Widget for TooSmall {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let size = format!("{}x{}", self.needed.width, self.needed.height);
        let wordings = [
            format!(
                "The window is too small: this puzzle needs {size}. Your game is kept. Esc quits."
            ),
            format!("Too small: needs {size}"),
            size,
        ];
        let lines = text::fit(&wordings, area);
        for (row, line) in ((area.height - lines.len() as u16) / 2..).zip(&lines) {
            text::centre(buffer, area, row, line, Style::new());
        }
    }
}
