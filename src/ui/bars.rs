//! A bar chart with a title, a scale and an axis.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{self, BarChart, Block, Borders, Widget};

use super::{Theme, text};

/// The most columns that a bar takes, with the gap after it.
const WIDEST_PITCH: u16 = 4;
/// A bar's height is counted in eighths of a row, and rounded up, so that any value above 0 shows.
const EIGHTHS: u128 = 8;
/// In a numbered chart, the first bar is labelled with its number, and so is each bar whose number
/// is a multiple of this.
const NUMBER_EVERY: usize = 5;

pub struct Bar {
    pub value: u128,
    pub style: Style,
    /// A character to put on the axis under the bar. It is empty if the bar has no mark.
    pub mark: Span<'static>,
}

/// A bar chart with a title, a scale and an axis.
pub struct Bars {
    pub title: &'static str,
    /// The bars, oldest first. If they do not all fit, the oldest are left out.
    pub values: Vec<Bar>,
    /// The largest value, as the scale shows it.
    pub top_label: String,
    /// Whether a row under the axis counts the bars from 1.
    pub is_numbered: bool,
    pub theme: Theme,
}

impl Widget for Bars {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (quiet, fill, length) = (self.theme.quiet(), Constraint::Fill(1), Constraint::Length);
        let [title, chart, numbers] =
            area.layout(&Layout::vertical([length(1), fill, length(self.is_numbered.into())]));
        let [scale, frame] =
            chart.layout(&Layout::horizontal([length(text::width(&self.top_label)), fill]));
        self.title.bold().render(title, buffer);
        let labels = [(&*self.top_label, scale.rows().next()), ("0", scale.rows().next_back())];
        for (label, row) in labels {
            Line::styled(label, quiet).right_aligned().render(row.unwrap_or_default(), buffer);
        }
        let axes = Block::new().borders(Borders::LEFT | Borders::BOTTOM).border_style(quiet);
        let inside = axes.inner(frame);
        axes.render(frame, buffer);

        let dropped = self.values.len().saturating_sub(inside.width.into());
        let shown = &self.values[dropped..];
        let pitch = (inside.width / (shown.len() as u16).max(1)).clamp(1, WIDEST_PITCH);
        let bar_columns = (pitch - 1).max(1);
        let most = self.values.iter().map(|bar| bar.value).max().unwrap_or(0).max(1);
        let tallest = EIGHTHS * u128::from(inside.height);
        let drawn = shown.iter().map(|bar| {
            let height = bar.value.saturating_mul(tallest).div_ceil(most) as u64;
            widgets::Bar::new(height).text_value("").style(bar.style)
        });
        let drawn = BarChart::new(drawn.collect::<Vec<_>>()).max(tallest as u64);
        drawn.bar_width(bar_columns).bar_gap(pitch - bar_columns).render(inside, buffer);

        for ((bar, place), number) in shown.iter().zip(0..).zip(dropped + 1..) {
            let x = inside.x + place * pitch + (bar_columns - 1) / 2;
            (&bar.mark).render(Rect::new(x, inside.bottom(), 1, 1).intersection(area), buffer);
            if number == 1 || number.is_multiple_of(NUMBER_EVERY) {
                let from_bar = Rect { x, ..numbers }.intersection(numbers);
                Span::styled(number.to_string(), quiet).render(from_bar, buffer);
            }
        }
    }
}
