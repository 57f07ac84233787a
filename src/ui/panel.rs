//! The frame around the help and each page of the menu.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::legend::Legend;
use super::{Keys, Theme};
use crate::app::{Action, Direction};
use crate::input::Targets;

/// Below this width, the text stands closer to the frame.
const NARROW: u16 = 50;

/// A rounded box, with a title in its top edge and the legend in its bottom edge.
pub struct Panel<'a> {
    title: &'a str,
    legend: Legend,
    /// Whether there is more to scroll to, above and below.
    more: [bool; 2],
    theme: Theme,
}

impl<'a> Panel<'a> {
    pub fn new(title: &'a str, keys: Keys, theme: Theme) -> Self {
        let legend = Legend::new(keys, theme).alignment(Alignment::Center);
        Self { title, legend, more: [false; 2], theme }
    }

    /// Shows that its page is scrolled to a line, and how to scroll it, if it is too long.
    pub fn scrolled(mut self, keys: Keys, line: u16, last: u16) -> Self {
        if last > 0 {
            let arrows = [Direction::Backwards, Direction::Forwards].map(Action::Select);
            self.legend = self.legend.leading(keys, &arrows, "scroll");
        }
        self.more(line > 0, line < last)
    }

    pub fn more(self, above: bool, below: bool) -> Self {
        Self { more: [above, below], ..self }
    }

    /// The area of a panel of at most some size.
    pub fn centered(window: Rect, largest: Size) -> Rect {
        window.centered(Constraint::Max(largest.width), Constraint::Max(largest.height))
    }

    pub fn inner(area: Rect) -> Rect {
        area.inner(Margin::new(if area.width < NARROW { 2 } else { 3 }, 1))
    }

    pub fn targets(&self, area: Rect) -> Targets {
        let buttons = self.legend.buttons(bottom_edge(area));
        Targets { buttons, panel: Some(area), ..Targets::default() }
    }
}

impl Widget for &Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let title = Span::styled(format!(" {} ", self.title), Style::reset()).bold();
        let block = Block::bordered().border_type(BorderType::Rounded);
        block
            .border_style(self.theme.quiet())
            .title(Line::from(title).centered())
            .render(area, buffer);
        self.legend.render(bottom_edge(area), buffer);

        let right_edge = area.inner(Margin::new(0, 1)).columns().next_back().unwrap_or_default();
        let ends = [(right_edge.rows().next(), "▲"), (right_edge.rows().next_back(), "▼")];
        for ((cell, arrow), is_more) in ends.into_iter().zip(self.more) {
            if let Some(cell) = cell.filter(|_| is_more) {
                Span::styled(arrow, self.theme.accent()).render(cell, buffer);
            }
        }
    }
}

fn bottom_edge(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0)).rows().skip(1).last().unwrap_or_default()
}
