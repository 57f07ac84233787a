//! A bar chart with a title, a scale and an axis.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, Borders, Widget};

use super::{Theme, text};

/// The most columns that a bar takes, with the gap after it.
const WIDEST_PITCH: u16 = 4;
/// A bar's height is counted in eighths of a row, and rounded up, so that any value above 0 shows.
const EIGHTHS: u128 = 8;
/// The character for a cell of a bar, by how many eighths of the cell the bar fills, from 1.
const BLOCKS: [&str; 8] = ["▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];
/// As [`BLOCKS`], for a bar that has no column to spare for a gap, and so is half a column wide.
const THIN_BLOCKS: [&str; 8] = ["▖", "▖", "▖", "▖", "▖", "▌", "▌", "▌"];
/// In a numbered chart, each number under the axis has at least this many columns.
const NUMBER_COLUMNS: usize = 5;

pub struct Bar {
    pub value: u128,
    pub style: Style,
    /// A character to put on the axis under the bar. It is empty if the bar has no symbol.
    pub symbol: Span<'static>,
}

/// A bar chart with a title, a scale and an axis.
pub struct Bars {
    pub title: &'static str,
    /// The bars, oldest first. If there are more than columns, neighbours share a column, in which
    /// a bar that has a symbol stands in front.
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
        let left = |index| inside.x + (index * columns / count) as u16 * pitch;
        let most = self.values.iter().map(|bar| bar.value).max().unwrap_or(0).max(1);
        let blocks = if pitch == 1 { THIN_BLOCKS } else { BLOCKS };
        let mut back_to_front: Vec<_> = self.values.iter().enumerate().collect();
        back_to_front.sort_by_key(|(_, bar)| (bar.symbol.width(), bar.value));
        for (index, bar) in back_to_front {
            let height =
                bar.value.saturating_mul(EIGHTHS * u128::from(inside.height)).div_ceil(most);
            let column = Rect { x: left(index), width: bar_columns, ..inside }.intersection(inside);
            for (row, below) in column.rows().rev().zip((0..height).step_by(blocks.len())) {
                let block = blocks[(height - below).min(EIGHTHS) as usize - 1];
                Span::styled(block.repeat(bar_columns.into()), bar.style).render(row, buffer);
            }
        }

        let x = |index| left(index) + (bar_columns - 1) / 2;
        let arrow = Span::styled("▲", self.theme.accent());
        let symbols = self.values.iter().map(|bar| &bar.symbol).enumerate();
        for (index, symbol) in symbols.chain(self.chosen.map(|index| (index, &arrow))) {
            symbol.render(Rect::new(x(index), inside.bottom(), 1, 1).intersection(area), buffer);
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
