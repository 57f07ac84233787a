//! The widgets, which draw the app and never change it.

mod board;
mod confetti;
mod disc;
mod geometry;
mod help;
mod input;
mod layout;
mod legend;
mod message;
mod path;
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
use status::Status;

/// Draws the whole screen into a blank buffer.
pub fn draw(app: &App, theme: Theme, buffer: &mut Buffer) {
    if let Mode::Help { scroll, .. } = *app.mode() {
        help::Help { app, theme, scroll }.render(buffer.area, buffer);
    } else {
        match Layout::new(app, buffer.area) {
            Ok(layout) => draw_table(app, &layout, theme, buffer),
            Err(too_small) => too_small.render(buffer.area, buffer),
        }
    }
    theme.charset.restrict(buffer);
}

fn draw_table(app: &App, layout: &Layout, theme: Theme, buffer: &mut Buffer) {
    let table = app.table();
    let board = Board::new(app, layout.board, theme);
    board.draw(buffer);
    if let Some(progress) = table.motion().celebration() {
        confetti::Confetti { progress, luck: table.luck(), theme }.render(layout.board, buffer);
    }
    let has_card =
        table.game().is_solved() && victory::draw(table, &board.clearings(), theme, buffer);
    Status { app, layout, theme, has_card }.draw(buffer);
}
