//! The `hanoi` program.
//!
//! [`cli::run`] reads the arguments and builds an [`app::App`], which holds all the state of the
//! full screen and does no I/O. The event loop, [`terminal::run`], feeds it:
//!
//! 1. [`input::handle_event`] turns a key or a click into an [`app::Action`].
//! 2. [`app::App::update`] passes that to the screen on show. On the board, which is
//!    [`app::screens::PlayScreen`] and holds the game in play, a move goes by way of
//!    [`app::Hand`] to [`game::Game::make_move`], which ends in [`hanoi::Position::make_move`].
//! 3. The loop carries out what the app has asked for, such as saving that move.
//! 4. [`ui::render`] draws the app. The board itself is the widget `Board`, in `ui/board/`.

mod app;
mod check;
mod cli;
mod deal;
mod game;
mod input;
mod records;
mod store;
mod terminal;
#[cfg(test)]
mod tests;
mod ui;
mod wording;

use std::io::{self, Write};
use std::process::ExitCode;

use cli::Failure;

fn main() -> color_eyre::Result<ExitCode> {
    color_eyre::install()?;
    terminal::restore_on_panic();
    let (status, message) = match cli::run() {
        Ok(status) => return Ok(status),
        Err(Failure::ClosedPipe) => return Ok(ExitCode::SUCCESS),
        Err(Failure::Unexpected(report)) => return Err(report),
        Err(Failure::Runtime(message)) => (1, message),
        Err(Failure::Usage(message)) => (2, message),
    };
    // With standard error gone too, there is nobody left to tell.
    let _ = writeln!(io::stderr(), "hanoi: {message}");
    Ok(ExitCode::from(status))
}
