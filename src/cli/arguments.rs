//! Reads the command line into a command.

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};
use clap_complete::Shell;

use super::{
    Failure, check, distance, play, random, records, review, rush, show, solve, watch, write,
};
use crate::wording::{echoed, escaped};

const EXAMPLES: &str = "\
Examples:
  hanoi                    a random puzzle of five discs
  hanoi --classic -n 7     the classic tower of seven
  hanoi --daily            today's puzzle, the same for everyone
  hanoi rush               three minutes of finding the best move
  hanoi --rules adjacent   discs move only between neighbouring posts
  hanoi --resume           the latest unfinished game
  hanoi --plain            line by line, without the full screen

In the game, press 1, 2 or 3 for the source and the target, ? for help and Esc to quit.";

/// A Tower of Hanoi that always knows how far you are from the goal
#[derive(Parser)]
#[command(name = "hanoi", bin_name = "hanoi", version, args_conflicts_with_subcommands = true)]
#[command(after_help = EXAMPLES, max_term_width = 100)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Arguments,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play a puzzle, as `hanoi` alone does
    #[command(after_help = EXAMPLES)]
    Play(play::Arguments),
    /// Make the one best move in position after position, against the clock
    Rush(rush::Arguments),
    /// Print a shortest route, a move a line
    Solve(solve::Arguments),
    /// Print the fewest moves between two positions
    Distance(distance::Arguments),
    /// Print a position in every notation, and draw it
    Show(show::Arguments),
    /// Print random positions
    Random(random::Arguments),
    /// Judge a list of moves, such as a student's program printed
    Check(check::Arguments),
    /// Watch the solver play, with the recursive function and its tree of calls
    Watch(watch::Arguments),
    /// Write the recursive function, a blank at a time, and run it on the board
    Write(write::Arguments),
    /// Step through a saved game, with each move graded
    Review(review::Arguments),
    /// Print your results
    Records(records::Arguments),
    /// Print a script that completes the arguments in a shell
    #[command(
        after_help = "Examples:\n  eval \"$(hanoi completions bash)\"\n  hanoi completions fish > ~/.config/fish/completions/hanoi.fish"
    )]
    Completions {
        /// The shell that will read it
        #[arg(ignore_case = true)]
        shell: Shell,
    },
    /// Print the manual page, in roff
    #[command(after_help = "Examples:\n  hanoi man > hanoi.1 && man ./hanoi.1")]
    Man,
}

/// Parses the command line, and returns the command to run. If the arguments only ask for help or
/// the version, prints that and returns `None`.
pub fn parse() -> Result<Option<Command>, Failure> {
    match Arguments::try_parse_from(wild::args_os()) {
        Ok(Arguments { command, play }) => Ok(Some(command.unwrap_or(Command::Play(play)))),
        Err(error) if error.use_stderr() => {
            Err(Failure::Usage(common_mistake(&error).unwrap_or_else(|| describe(error))))
        }
        Err(help) => Ok(help.print().map(|()| None)?),
    }
}

/// Returns a message with the cause and the cure if `error` is a common mistake for which clap has
/// no good advice, and otherwise `None`.
fn common_mistake(error: &clap::Error) -> Option<String> {
    let kinds =
        [ErrorKind::InvalidSubcommand, ErrorKind::UnknownArgument, ErrorKind::ArgumentConflict];
    let word = error.get(ContextKind::InvalidSubcommand).or(error.get(ContextKind::InvalidArg));
    let word = word.filter(|_| kinds.contains(&error.kind()))?.to_string();
    let cure = match &*word {
        "daily" | "resume" | "classic" | "plain" | "blind" => format!("try 'hanoi --{word}'"),
        "ladder" | "menu" | "settings" => "run 'hanoi' and press o for the menu".to_owned(),
        "--json" if error.kind() == ErrorKind::UnknownArgument => {
            "check and records take it, and solve takes --format json".to_owned()
        }
        _ if word.parse::<u8>().is_ok() => format!("for the number of discs, write -n {word}"),
        _ if Arguments::command().find_subcommand(&word).is_some() => {
            format!("a command comes before its options: 'hanoi {word} ...'")
        }
        _ => return None,
    };
    Some(format!("unexpected '{}'; {cure}", echoed(&word)))
}

/// Shortens clap's message for `error` to the cause and the cure, with the user's own words made
/// safe to show.
fn describe(mut error: clap::Error) -> String {
    let quoted: Vec<_> = error
        .context()
        .filter_map(|(kind, value)| match value {
            ContextValue::String(text) => Some((kind, ContextValue::String(echoed(text)))),
            _ => None,
        })
        .collect();
    for (kind, value) in quoted {
        error.insert(kind, value);
    }
    // Clap's suggestion repeats the whole argument, and advises a `--` that no command needs.
    error.remove(ContextKind::Suggested);
    let text = error.render().to_string();
    let lines = text.trim_start_matches("error: ").lines().filter(|line| !line.is_empty());
    let is_padding =
        |line: &&str| line.starts_with("Usage:") || line.starts_with("For more information");
    let mut lines: Vec<String> = lines.take_while(|line| !is_padding(line)).map(escaped).collect();
    if lines.len() == 1 && error.kind() != ErrorKind::ValueValidation {
        lines.push("Try 'hanoi --help'.".to_owned());
    }
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_has_examples_in_its_help() {
        let program = Arguments::command();
        for mut command in program.get_subcommands().chain([&program]).cloned() {
            let help = command.render_long_help().to_string();
            assert!(help.contains("Examples:\n  "), "{}", command.get_name());
        }
    }
}
