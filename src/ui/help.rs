//! The help screen, made from the table of keys.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Theme, frame, text};
use crate::app::keys::Context;

const WIDEST: u16 = 80;
const KEY_COLUMN: usize = 12;
/// The room for a key and its meaning.
const ENTRY: usize = 36;

const RULES: [&str; 2] = [
    "Move the discs to the goal, one at a time, never a larger on a smaller. Press a post's \
     number to lift its top disc and another to drop it, or click or drag with the mouse.",
    "Distance is the fewest moves left: ▼ closer, = sideways, ▲ further. Par is the distance at \
     the start. Wasted counts the moves that did not help.",
];

pub struct Help {
    /// Whose keys to list.
    pub context: Context,
    pub theme: Theme,
    pub scroll: u16,
}

fn text_area(window: Rect) -> Rect {
    let margin = if window.width < 50 { 1 } else { 3 };
    window.centered_horizontally(Constraint::Max(WIDEST)).inner(Margin::new(margin, 1))
}

fn lines(context: Context, width: u16, key_style: Style) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for paragraph in RULES {
        lines.extend(text::wrap(paragraph, width).into_iter().map(Line::from));
        lines.push(Line::default());
    }
    let context = match context {
        Context::Won => Context::Play,
        context => context,
    };
    let keys = context.bindings().iter().map(|binding| (binding.label, binding.help));
    let keys: Vec<_> = keys.chain([("Ctrl-Z", "suspend"), ("Ctrl-L", "redraw")]).collect();
    let entry = |&(label, help): &(&str, &str)| {
        let meaning = format!("{help:0$}", ENTRY - KEY_COLUMN + 1);
        [Span::styled(format!("{label:KEY_COLUMN$}"), key_style), Span::raw(meaning)]
    };
    if usize::from(width) < ENTRY {
        for (label, help) in keys {
            lines.extend(
                text::wrap(label, width).into_iter().map(|line| Line::styled(line, key_style)),
            );
            let meaning = text::wrap(help, width.saturating_sub(2));
            lines.extend(meaning.into_iter().map(|line| Line::from(format!("  {line}"))));
        }
        return lines;
    }
    let rows = keys.len().div_ceil(usize::from(width + 1) / (ENTRY + 1));
    let row = |row| keys.iter().skip(row).step_by(rows).flat_map(entry).collect::<Line>();
    lines.extend((0..rows).map(row));
    lines
}

/// How far the help can scroll in a window.
pub fn last_scroll(context: Context, window: Rect) -> u16 {
    let area = text_area(window);
    (lines(context, area.width, Style::new()).len() as u16).saturating_sub(area.height)
}

impl Widget for Help {
    fn render(self, window: Rect, buffer: &mut Buffer) {
        let lines = lines(self.context, text_area(window).width, self.theme.accent());
        let padding = u16::from(lines.len() + 4 <= window.height.into());
        let height = lines.len() as u16 + 2 + 2 * padding;
        let frame = window.centered(Constraint::Max(WIDEST), Constraint::Max(height));
        let last = last_scroll(self.context, window);
        frame::draw(frame, "How to play", (self.theme.quiet(), Style::new().bold()), buffer);
        let footer = if last > 0 { " ↑ ↓ scroll  Esc close " } else { " Esc close " };
        if frame.width >= text::width(footer) && frame.height > 1 {
            text::centre(buffer, frame, frame.height - 1, footer, self.theme.accent());
        }
        let area = text_area(frame).inner(Margin::new(0, padding));
        for (line, row) in lines.into_iter().skip(self.scroll.min(last).into()).zip(area.rows()) {
            line.render(row, buffer);
        }
    }
}
