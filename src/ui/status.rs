//! The rows above and below the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;

use super::legend::Legend;
use super::message::Message;
use super::text::{self, width};
use super::{Layout, Theme};
use crate::app::{App, Mode};
use crate::game::Trend;
use crate::game::wording::{clock, counted, grouped, timed};

pub struct Status<'a> {
    pub app: &'a App,
    pub layout: &'a Layout,
    pub theme: Theme,
    /// Whether the board shows the cheer of a win.
    pub has_card: bool,
}

/// A name, its value and a mark after them.
struct Figure {
    name: &'static str,
    value: String,
    mark: (&'static str, Style),
}

impl Figure {
    fn new(name: &'static str, value: u128) -> Self {
        Self { name, value: grouped(value), mark: ("", Style::new()) }
    }

    fn width(&self) -> u16 {
        width(self.name) + 1 + width(&self.value) + width(self.mark.0)
    }
}

impl Status<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        self.draw_title(buffer);
        self.draw_gauge(buffer);
        self.draw_figures(buffer);
        self.draw_message_and_legend(buffer);
    }

    fn draw_title(&self, buffer: &mut Buffer) {
        let area = self.layout.title;
        let game = self.app.table().game();
        let setup = game.setup();
        let mut column = text::write(buffer, area, (0, 0), "Tower of Hanoi", Style::new().bold());
        let marks = [
            (matches!(self.app.mode(), Mode::Review(_)), "review"),
            (setup.blind, "blind"),
            (game.is_assisted(), "assisted"),
        ];
        let marks = marks.into_iter().filter(|(holds, _)| *holds).map(|(_, mark)| mark.to_owned());
        let name = setup
            .rung()
            .map_or_else(|| counted(setup.puzzle.discs(), "disc"), |rung| rung.name.to_owned());
        for detail in [name].into_iter().chain(setup.kind()).chain(marks) {
            let detail = format!(" · {detail}");
            if column + width(&detail) <= area.width {
                column = text::write(buffer, area, (column, 0), &detail, self.theme.quiet());
            }
        }
    }

    fn draw_gauge(&self, buffer: &mut Buffer) {
        let area = self.layout.gauge;
        if self.app.table().game().hides_distance() {
            return;
        }
        let history = self.app.shown();
        let par = history.puzzle().par().max(1);
        let done = par.saturating_sub(history.distance()) * u128::from(area.width) / par;
        let column =
            text::write(buffer, area, (0, 0), &"━".repeat(done as usize), self.theme.good());
        let rest = "·".repeat((area.width - column).into());
        text::write(buffer, area, (column, 0), &rest, self.theme.quiet());
    }

    fn figures(&self) -> Vec<Figure> {
        let history = self.app.shown();
        let moves = Figure::new("Moves", history.moves());
        if self.app.table().game().hides_distance() {
            return vec![
                Figure { value: "hidden".to_owned(), ..Figure::new("Distance", 0) },
                moves,
            ];
        }
        let mark = match history.trend() {
            Some(Trend::Closer) => (" ▼", self.theme.good()),
            Some(Trend::Sideways) => (" =", self.theme.caution()),
            Some(Trend::Further) => (" ▲", self.theme.bad()),
            None => ("  ", Style::new()),
        };
        vec![
            Figure { mark, ..Figure::new("Distance", history.distance()) },
            moves,
            Figure::new("Par", history.puzzle().par()),
            Figure::new("Wasted", history.wasted()),
        ]
    }

    fn time(&self) -> Option<Figure> {
        let game = self.app.table().game();
        let write = if game.is_solved() { timed } else { clock };
        self.app
            .shows_time()
            .then(|| Figure { value: write(game.time()), ..Figure::new("Time", 0) })
    }

    /// Figures that do not fit are dropped from the end, so the distance is the last to go.
    fn draw_figures(&self, buffer: &mut Buffer) {
        let area = self.layout.figures;
        let gap = if area.width < 50 { 2 } else { 3 };
        let (mut column, mut row) = (0, 0);
        for figure in self.figures().into_iter().chain(self.time()) {
            if column + figure.width() > area.width {
                (column, row) = (0, row + 1);
            }
            column = text::write(buffer, area, (column, row), figure.name, Style::new());
            column =
                text::write(buffer, area, (column + 1, row), &figure.value, Style::new().bold());
            column = text::write(buffer, area, (column, row), figure.mark.0, figure.mark.1) + gap;
        }
    }

    fn draw_message_and_legend(&self, buffer: &mut Buffer) {
        let Layout { message: area, legend, .. } = *self.layout;
        let context = self.app.context(self.app.mode());
        let Message { wordings, style, yields } =
            Message::new(self.app, self.theme, area.width, self.has_card);
        let shares_row = legend.is_empty();
        let beside_legend =
            Rect { width: area.width.saturating_sub(Legend::least_width(context) + 2), ..area };
        let yields = yields
            && shares_row
            && wordings.iter().any(|wording| width(wording) <= beside_legend.width);
        let lines = text::fit(&wordings, if yields { beside_legend } else { area });
        for (row, line) in (0..).zip(&lines) {
            text::write(buffer, area, (0, row), line, style);
        }

        let taken = area.width.min(lines.first().map_or(0, |line| width(line)) + 2);
        let (area, alignment) = if shares_row {
            (Rect { x: area.x + taken, width: area.width - taken, ..area }, Alignment::Right)
        } else {
            (legend, Alignment::Left)
        };
        Legend { context, alignment }.draw(area, self.theme, buffer);
    }
}
