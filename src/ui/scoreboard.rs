//! The score, the clock and the lives of a rush, in large figures above the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::big_number::BigNumber;

/// The most columns for one figure, so that a wide window does not pull the three apart.
const FIGURE_COLUMNS: u16 = 36;
/// The fewest rows that hold large digits with a row of captions.
const LEAST_ROWS: u16 = 4;

/// Three large figures over a row of captions. With too few rows, only the news is drawn.
pub struct Scoreboard {
    pub score: BigNumber<'static>,
    /// The time left, or `None` in an untimed run.
    pub clock: Option<BigNumber<'static>>,
    pub lives: BigNumber<'static>,
    /// The line under the clock.
    pub news: Line<'static>,
}

impl Widget for Scoreboard {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let rows = Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]);
        if area.height >= LEAST_ROWS {
            let columns = Layout::horizontal([Constraint::Max(FIGURE_COLUMNS); 3]);
            let places: [Rect; 3] = area.layout(&columns.flex(Flex::Center));
            let figures = [Some(self.score), self.clock, Some(self.lives)];
            for (figure, place) in figures.into_iter().zip(places) {
                let Some(figure) = figure else { continue };
                let [digits, caption] = place.layout(&rows);
                Line::styled(figure.caption, figure.theme.quiet())
                    .centered()
                    .render(caption, buffer);
                BigNumber { caption: "", ..figure }.render(digits, buffer);
            }
        }
        self.news.centered().render(area.rows().next_back().unwrap_or_default(), buffer);
    }
}
