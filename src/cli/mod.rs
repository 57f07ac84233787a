//! The command line.

mod arguments;
mod check;
mod distance;
mod failure;
mod full_screen;
mod input;
mod plain;
mod play;
mod progress;
mod puzzle_options;
mod random;
mod show;
mod solve;
mod values;
mod watch;

use std::process::ExitCode;

use arguments::Command;
pub use failure::Failure;

/// Does what the arguments ask, and returns the exit status.
pub fn run() -> Result<ExitCode, Failure> {
    match arguments::parse()? {
        Some(Command::Play(arguments)) => return arguments.run(),
        Some(Command::Watch(arguments)) => return arguments.run(),
        Some(Command::Check(arguments)) => return arguments.run(),
        Some(Command::Solve(arguments)) => arguments.run()?,
        Some(Command::Distance(arguments)) => arguments.run()?,
        Some(Command::Show(arguments)) => arguments.run()?,
        Some(Command::Random(arguments)) => arguments.run()?,
        None => {}
    }
    Ok(ExitCode::SUCCESS)
}
