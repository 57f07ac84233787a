//! The `hanoi` program.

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
