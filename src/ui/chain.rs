//! The reasons for a best move, a link a line, above the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;
use ratatui::text::{Span, Text};
use ratatui::widgets::Widget;

use super::{Theme, text};
use crate::game::Link;
use crate::wording::reasons;

/// With room for fewer links than this, the message line does better.
const FEWEST_LINKS: usize = 3;

pub struct Chain {
    /// From the largest disc down to the move.
    pub links: Vec<Link>,
    pub theme: Theme,
}

impl Chain {
    pub fn fits(&self, area: Rect) -> bool {
        self.nearest_that_fit(area).len() >= self.links.len().min(FEWEST_LINKS)
    }

    /// The lines of each link that there is room for. Those furthest from the move give way.
    fn nearest_that_fit(&self, area: Rect) -> Vec<Vec<String>> {
        let wrapped_from = |first: usize| -> Vec<_> {
            let sentences = reasons(&self.links[first..]);
            sentences.iter().map(|sentence| text::wrap(sentence, area.width)).collect()
        };
        let fits = |links: &Vec<Vec<String>>| links.iter().flatten().count() <= area.height.into();
        (0..self.links.len()).map(wrapped_from).find(fits).unwrap_or_default()
    }
}

impl Widget for Chain {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let links = self.nearest_that_fit(area);
        let mut text = Text::default();
        for (index, lines) in links.iter().enumerate() {
            let style = if index + 1 == links.len() { self.theme.accent() } else { Style::new() };
            text.extend(lines.iter().map(|line| Span::styled(line, style)));
        }
        let size = [text.width(), text.height()].map(|length| Constraint::Length(length as u16));
        text.render(area.centered(size[0], size[1]), buffer);
    }
}
