//! A bar chart of the latest results.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Bar, BarChart, Block, Borders, Widget};

use super::{Theme, text};
use crate::wording::grouped;

/// With its gap, a bar takes one column more than this at the most.
const WIDEST_BAR: u16 = 3;
/// The heights are counted in these parts, so that any value above 0 shows.
const EIGHTHS: u128 = 8;

pub struct Bars {
    pub title: &'static str,
    /// Oldest first. Those that do not fit are dropped from the start.
    pub values: Vec<u128>,
    /// What marks a value of 0 on the axis.
    pub zero: Span<'static>,
    pub theme: Theme,
}

impl Widget for Bars {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let quiet = self.theme.quiet();
        let [title, chart] =
            area.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        self.title.bold().render(title, buffer);
        let most = self.values.iter().copied().max().unwrap_or(0).max(1);
        let top_label = grouped(most);
        let label_columns = Constraint::Length(text::width(&top_label) + 1);
        let [labels, frame] =
            chart.layout(&Layout::horizontal([label_columns, Constraint::Fill(1)]));
        let axes = Block::new().borders(Borders::LEFT | Borders::BOTTOM).border_style(quiet);
        let plot = axes.inner(frame);
        axes.render(frame, buffer);
        for (label, row) in [(&*top_label, labels.rows().next()), ("0", labels.rows().next_back())]
        {
            Line::styled(format!("{label} "), quiet)
                .right_aligned()
                .render(row.unwrap_or_default(), buffer);
        }

        let shown = &self.values[self.values.len().saturating_sub(plot.width.into())..];
        let pitch = (plot.width / (shown.len() as u16).max(1)).clamp(1, WIDEST_BAR + 1);
        let gap = u16::from(pitch > 1);
        let full = EIGHTHS * u128::from(plot.height);
        let bar = |&value: &u128| {
            let color = self.theme.ramp(0.6 * value as f32 / most as f32);
            let height = value.saturating_mul(full).div_ceil(most) as u64;
            Bar::new(height).text_value(String::new()).style(Style::new().fg(color))
        };
        let bars = BarChart::new(shown.iter().map(bar).collect::<Vec<_>>());
        let plot = Rect { x: plot.x + gap, width: plot.width.saturating_sub(gap), ..plot };
        bars.max(full as u64).bar_width(pitch - gap).bar_gap(gap).render(plot, buffer);
        for (index, _) in (0..).zip(shown).filter(|(_, value)| **value == 0) {
            let on_axis =
                Rect::new(plot.x + index * pitch + (pitch - gap) / 2, plot.bottom(), 1, 1);
            (&self.zero).render(on_axis.intersection(area), buffer);
        }
    }
}
