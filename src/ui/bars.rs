//! A bar chart with a title, a scale and an axis.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::symbols::bar;
use ratatui::text::{Line, Span};
use ratatui::widgets::{self, BarChart, Block, Borders, Widget};

use super::{Theme, text};

/// The most columns that a bar takes, with the gap after it.
const WIDEST_PITCH: u16 = 4;
/// A bar's height is counted in eighths of a row, and rounded up, so that any value above 0 shows.
const EIGHTHS: u128 = 8;
/// The characters of a bar that has no column to spare for a gap, and so is half a column wide.
const THIN: bar::Set = bar::Set {
    full: "▌",
    seven_eighths: "▌",
    three_quarters: "▌",
    five_eighths: "▖",
    half: "▖",
    three_eighths: "▖",
    one_quarter: "▖",
    one_eighth: "▖",
    empty: " ",
};
/// In a numbered chart, each number under the axis has at least this many columns.
const NUMBER_COLUMNS: usize = 5;

pub struct Bar {
    pub value: u128,
    pub style: Style,
    /// A character to put on the axis under the bar. It is empty if the bar has no mark.
    pub mark: Span<'static>,
}

/// A bar chart with a title, a scale and an axis.
pub struct Bars {
    pub title: &'static str,
    /// The bars, oldest first. If there are more than columns, neighbours share a column, which is
    /// as tall as the tallest of them and looks like any that has a mark.
    pub values: Vec<Bar>,
    /// The index of the bar that an arrow on the axis points at.
    pub chosen: Option<usize>,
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

        let count = self.values.len().max(1);
        let columns = count.min(inside.width.max(1).into());
        let pitch = (inside.width / columns as u16).clamp(1, WIDEST_PITCH);
        let bar_columns = (pitch - 1).max(1);
        let shared = (0..columns).map(|column| {
            let [start, end] = [column, column + 1].map(|edge| (edge * count).div_ceil(columns));
            self.values.get(start..end).unwrap_or_default()
        });
        let most = self.values.iter().map(|bar| bar.value).max().unwrap_or(0).max(1);
        let tallest = EIGHTHS * u128::from(inside.height);
        let drawn = shared.map(|bars| {
            let value = bars.iter().map(|bar| bar.value).max().unwrap_or(0);
            let style = bars.iter().max_by_key(|bar| bar.mark.width()).map(|bar| bar.style);
            let height = value.saturating_mul(tallest).div_ceil(most) as u64;
            widgets::Bar::new(height).text_value("").style(style.unwrap_or_default())
        });
        let drawn = BarChart::new(drawn.collect::<Vec<_>>()).max(tallest as u64);
        let drawn = drawn.bar_set(if pitch == 1 { THIN } else { bar::NINE_LEVELS });
        drawn.bar_width(bar_columns).bar_gap(pitch - bar_columns).render(inside, buffer);

        let x = |index| inside.x + (index * columns / count) as u16 * pitch + (bar_columns - 1) / 2;
        let arrow = Span::styled("▲", self.theme.accent());
        let marks = self.values.iter().map(|bar| &bar.mark).enumerate();
        for (index, mark) in marks.chain(self.chosen.map(|index| (index, &arrow))) {
            mark.render(Rect::new(x(index), inside.bottom(), 1, 1).intersection(area), buffer);
        }
        // Number every fifth bar, or every tenth and so on if the numbers would touch.
        let every =
            (NUMBER_COLUMNS * count).div_ceil(columns * usize::from(pitch)).next_multiple_of(5);
        for number in [1].into_iter().chain((every..=count).step_by(every)) {
            let label = number.to_string();
            let x = x(number - 1).min(numbers.right().saturating_sub(text::width(&label)));
            Span::styled(label, quiet).render(Rect { x, ..numbers }.intersection(numbers), buffer);
        }
    }
}
