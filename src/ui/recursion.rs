//! The solver's stack of goals.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::{Theme, text};
use crate::game::{History, Plan};

pub struct Recursion<'a> {
    pub history: &'a History,
    pub theme: Theme,
}

impl Widget for Recursion<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(plan) = Plan::new(self.history) else { return };
        let mut goals = plan.goals();
        // The top stays put from move to move, however deep the stack gets.
        let deepest = u16::from(self.history.puzzle().discs()) + 2;
        let top = area.height.saturating_sub(deepest) / 2;
        let room = usize::from(area.height.saturating_sub(top + 2)).max(2);
        if goals.len() > room {
            goals.splice(1..=goals.len() - room + 1, ["...".to_owned()]);
        }
        text::write(buffer, area, (0, top), "The solver's goals", Style::new().bold());
        for (row, goal) in (top + 1..).zip(&goals) {
            let column = text::write(buffer, area, (0, row), "│ ", self.theme.quiet());
            text::write(buffer, area, (column, row), goal, Style::new());
        }
        let step = format!("► disc {} from {} to {}", plan.step.disc, plan.step.from, plan.step.to);
        text::write(buffer, area, (0, top + 1 + goals.len() as u16), &step, self.theme.accent());
    }
}
