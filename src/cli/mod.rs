//! The command line.

mod arguments;
mod check;
mod distance;
mod documents;
mod failure;
mod farewell;
mod full_screen;
mod plain;
mod play;
mod progress;
mod puzzle_options;
mod random;
mod records;
mod review;
mod rush;
mod show;
mod solve;
mod values;
mod watch;
mod write;

use std::process::ExitCode;

use arguments::Command;
pub use failure::Failure;

/// Does what the arguments ask, and returns the exit status.
pub fn run() -> Result<ExitCode, Failure> {
    match arguments::parse()? {
        Some(Command::Play(arguments)) => return arguments.run(),
        Some(Command::Rush(arguments)) => return arguments.run(),
        Some(Command::Watch(arguments)) => return arguments.run(),
        Some(Command::Write(arguments)) => return arguments.run(),
        Some(Command::Check(arguments)) => return arguments.run(),
        Some(Command::Review(arguments)) => return arguments.run(),
        Some(Command::Records(arguments)) => arguments.run()?,
        Some(Command::Completions { shell }) => documents::completions(shell)?,
        Some(Command::Man) => documents::man()?,
        Some(Command::Solve(arguments)) => arguments.run()?,
        Some(Command::Distance(arguments)) => arguments.run()?,
        Some(Command::Show(arguments)) => arguments.run()?,
        Some(Command::Random(arguments)) => arguments.run()?,
        None => {}
    }
    Ok(ExitCode::SUCCESS)
}
