//! The widgets, which draw the app and never change it.

mod board;
mod chart;
mod confetti;
mod disc;
mod frame;
mod geometry;
mod help;
mod input;
mod layout;
mod legend;
mod map;
mod menu;
mod message;
mod path;
mod recursion;
mod stage;
mod status;
mod text;
mod theme;
mod victory;

use ratatui::buffer::Buffer;
use ratatui::widgets::Widget;

pub use input::handle;
pub use theme::{Charset, Depth, Theme};

use crate::app::{App, Mode};
use board::Board;
use layout::Layout;
use stage::Stage;
use status::Status;

/// Draws the whole screen into a blank buffer.
pub fn draw(app: &App, theme: Theme, buffer: &mut Buffer) {
    let window = buffer.area;
    match app.mode() {
        Mode::Help { beneath, scroll } => {
            help::Help { context: app.context(beneath), theme, scroll: *scroll }
                .render(window, buffer);
        }
        Mode::Menu(menu) => menu::MenuView::new(app, menu, window).draw(theme, buffer),
        _ => match Layout::new(app, window) {
            Ok(layout) => draw_table(app, &layout, theme, buffer),
            Err(too_small) => too_small.render(window, buffer),
        },
    }
    theme.charset.restrict(buffer);
}

fn draw_table(app: &App, layout: &Layout, theme: Theme, buffer: &mut Buffer) {
    let table = app.table();
    let Stage { board, map, chart, recursion, .. } = layout.stage;
    if let Some(area) = map {
        map::Map { app, theme }.render(area, buffer);
    }
    if let (Some(area), Mode::Review(reviewing)) = (chart, app.mode()) {
        chart::DistanceChart { review: reviewing.review(), theme }.render(area, buffer);
    }
    if let Some(area) = recursion {
        recursion::Recursion { history: app.shown(), theme }.render(area, buffer);
    }
    let mut has_card = false;
    if let Some(area) = board {
        let board = Board::new(app, area, theme);
        board.draw(buffer);
        if let Some(progress) = table.motion().celebration() {
            confetti::Confetti { progress, luck: table.luck(), theme }.render(area, buffer);
        }
        let is_won = table.game().is_solved() && matches!(app.mode(), Mode::Play);
        has_card = is_won && victory::draw(app, &board.clearings(), theme, buffer);
    }
    Status { app, layout, theme, has_card }.draw(buffer);
}
