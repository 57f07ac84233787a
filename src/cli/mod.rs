//! The command line.

mod arguments;
mod failure;
mod full_screen;
mod play;
mod puzzle_options;
mod values;

use std::process::ExitCode;

use arguments::Command;
pub use failure::Failure;

/// Does what the arguments ask, and returns the exit status.
pub fn run() -> Result<ExitCode, Failure> {
    let Some(command) = arguments::parse()? else { return Ok(ExitCode::SUCCESS) };
    match command {
        Command::Play(arguments) => arguments.run(),
    }
}
