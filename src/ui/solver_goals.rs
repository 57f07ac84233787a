//! The solver's stack of goals.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::Theme;
use crate::game::Chain;
use crate::wording::solver_goals;

/// The heading and the next move.
const OTHER_ROWS: u16 = 2;

pub struct SolverGoals {
    /// There is none once the puzzle is solved.
    pub chain: Option<Chain>,
    pub theme: Theme,
}

impl Widget for SolverGoals {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(chain) = self.chain else { return };
        // The heading stays put from move to move, however deep the stack gets.
        let most_rows = u16::from(chain.goal.discs()) + OTHER_ROWS;
        let top = area.height.saturating_sub(most_rows) / 2;
        let room = usize::from(area.height.saturating_sub(top + OTHER_ROWS)).max(2);
        let mut goals = solver_goals(&chain);
        if goals.len() > room {
            goals.splice(1..=goals.len() - room + 1, ["...".to_owned()]);
        }
        let mut text = Text::from("The solver's goals".bold());
        for goal in goals {
            text.push_line(vec![Span::styled("│ ", self.theme.quiet()), goal.into()]);
        }
        text.push_line(Line::from(Span::styled(format!("► {}", chain.step), self.theme.accent())));
        text.render(Rect { y: area.y + top, height: area.height - top, ..area }, buffer);
    }
}
