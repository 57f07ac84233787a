//! The card that announces a win.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Padding, Paragraph, Widget};

use super::{Theme, text};

const WIDTHS: (u16, u16) = (20, 50);
/// The border and a space, on both sides.
const EDGES: u16 = 4;

pub struct Card<'a> {
    pub heading: &'a str,
    pub lines: Vec<Line<'a>>,
    pub theme: Theme,
}

impl Card<'_> {
    /// Its area in the first of some clearings that holds it.
    pub fn place(&self, clearings: &[Rect]) -> Option<Rect> {
        clearings.iter().find_map(|clearing| {
            let width = clearing.width.saturating_sub(2).min(WIDTHS.1);
            let height = self.wrapped(width).len() as u16 + 2;
            let fits = width >= WIDTHS.0 && height <= clearing.height;
            fits.then(|| clearing.centered(Constraint::Length(width), Constraint::Length(height)))
        })
    }

    fn wrapped(&self, width: u16) -> Vec<Line<'static>> {
        let pieces = |line: &Line| {
            let style = line.style;
            let pieces = text::wrap(&line.to_string(), width.saturating_sub(EDGES));
            pieces.into_iter().map(move |piece| Line::styled(piece, style))
        };
        self.lines.iter().flat_map(pieces).collect()
    }
}

impl Widget for &Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.good())
            .title(Line::from(format!(" {} ", self.heading)).centered())
            .padding(Padding::horizontal(1));
        Clear.render(area, buffer);
        Paragraph::new(self.wrapped(area.width)).centered().block(block).render(area, buffer);
    }
}
