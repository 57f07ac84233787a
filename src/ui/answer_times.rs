//! The time of each answer along a run.

use std::iter;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Sparkline, SparklineBar, Widget};

use super::Theme;
use crate::game::TimedAnswer;
use crate::wording::seconds;

/// With its gap, a bar takes this many columns at the most.
const WIDEST_BAR: u16 = 4;
const EIGHTHS: u128 = 8;

pub struct AnswerTimes<'a> {
    /// Those that do not fit are dropped from the start.
    pub answers: &'a [TimedAnswer],
    /// What to write under the bars of some answers, each by its number.
    pub labels: Vec<(u32, Span<'a>)>,
    pub theme: Theme,
}

impl Widget for AnswerTimes<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [title, plot, axis] = area.layout(&Layout::vertical(rows));
        // Two labels that touched would read as one number, so each may stand a column further on.
        let most_bars = usize::from(area.width).saturating_sub(self.labels.len());
        let shown = &self.answers[self.answers.len().saturating_sub(most_bars)..];
        let Some(longest) = shown.iter().map(|given| given.taken).max() else { return };
        let scale = Span::styled(format!("  up to {}", seconds(longest)), theme.quiet());
        Line::from(vec!["Time of each answer".bold(), scale]).render(title, buffer);

        let pitch = (area.width / shown.len() as u16).min(WIDEST_BAR);
        let (bar_columns, full) = ((pitch - 1).max(1), EIGHTHS * u128::from(plot.height));
        let mut bars = Vec::new();
        let mut first_free = axis.x;
        Line::styled("─".repeat(area.width.into()), theme.quiet()).render(axis, buffer);
        for (given, index) in shown.iter().zip(0..) {
            let height =
                (given.taken.as_millis() * full).div_ceil(longest.as_millis().max(1)).max(1);
            let style = if given.answer.is_right() { theme.good() } else { theme.bad() };
            let bar = SparklineBar::from(height as u64).style(style.not_bold());
            let gap = iter::repeat(SparklineBar::from(0));
            bars.extend(iter::repeat_n(bar, bar_columns.into()).chain(gap).take(pitch.into()));
            if let Some((_, label)) = self.labels.iter().find(|(number, _)| *number == given.number)
            {
                let x = (axis.x + index * pitch + (bar_columns - 1) / 2).max(first_free);
                label.render(Rect { x, width: 1, ..axis }.intersection(axis), buffer);
                first_free = x + 2;
            }
        }
        Sparkline::default().data(bars).max(full as u64).render(plot, buffer);
    }
}
