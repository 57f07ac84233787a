//! Draws the screen on which the player writes the function.

mod blanks;
mod trial;

use hanoi::{Position, Post};
use ratatui::Frame;
use ratatui::layout::Size;

use super::View;
use super::board_screen::BoardScreen;
use crate::app::screens::WriteScreen;
use crate::input::Targets;
use crate::ui::board::Board;
use crate::ui::function_code::WRITTEN_SIZE;
use crate::ui::status::{StatusBar, Title};

/// The least room for the function above a board of four discs.
pub const LEAST_SIZE: Size = Size::new(WRITTEN_SIZE.width, WRITTEN_SIZE.height + 5);

pub fn render(frame: &mut Frame, view: View, write: &WriteScreen) -> Targets {
    let screen = match &write.trial {
        Some(trial) => trial::screen(view, trial, frame.area().as_size()),
        None => blanks::screen(view, write),
    };
    screen.render(frame)
}

/// A screen whose board shows `position`, with the tower on post 3 as its goal.
fn board_screen(view: View, position: Position, status: StatusBar) -> BoardScreen {
    let goal = Position::tower(position.discs(), Post::Three).expect("it has the position's discs");
    let title = Title::new(vec!["write the function".to_owned()], view.theme);
    let mut screen = BoardScreen::new(view, title, Board::new(position, goal, view.theme), status);
    screen.least_size = LEAST_SIZE;
    screen
}
