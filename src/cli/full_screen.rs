//! Starts the full screen, for the commands that use it.

use std::env;
use std::io::{self, IsTerminal};

use clap::{Args, ColorChoice};
use color_eyre::eyre::Report;

use super::Failure;
use crate::app::App;
use crate::game::SCREEN_DISCS;
use crate::terminal::{self, Ending, Options};
use crate::ui::{Charset, Depth, Theme};

#[derive(Args)]
#[command(next_help_heading = "Screen")]
pub struct ScreenOptions {
    /// Draw with ASCII alone
    #[arg(long)]
    ascii: bool,
    /// When to use colour; auto honours the variable NO_COLOR
    #[arg(long, alias = "colour", value_name = "WHEN", default_value = "auto")]
    #[allow(clippy::doc_markdown, reason = "this is help text")]
    color: ColorChoice,
    /// Move the discs at once
    #[arg(long)]
    pub no_animation: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    no_mouse: bool,
}

impl ScreenOptions {
    pub fn run(&self, app: &mut App) -> Result<Ending, Failure> {
        let options = Options { theme: self.theme(), mouse: !self.no_mouse };
        terminal::run(app, options).map_err(|error| {
            Failure::Unexpected(Report::new(error).wrap_err("the terminal failed"))
        })
    }

    fn theme(&self) -> Theme {
        let depth = match self.color {
            ColorChoice::Never => Depth::None,
            choice => Depth::detect(variable, choice == ColorChoice::Always),
        };
        Theme {
            depth,
            charset: if self.ascii { Charset::Ascii } else { Charset::detect(variable) },
        }
    }
}

/// Whether a person is at both ends, typing and reading.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether the full screen can be used.
pub fn is_available() -> bool {
    is_interactive() && variable("TERM").as_deref() != Some("dumb")
}

/// Refuses more discs than the screen shows. `instead` is what takes any number.
pub fn check_size(discs: u8, instead: &str) -> Result<(), Failure> {
    if discs <= SCREEN_DISCS {
        return Ok(());
    }
    Err(Failure::Usage(format!(
        "the full screen takes 1 to {SCREEN_DISCS} discs, not {discs}; {instead} takes up to 128"
    )))
}

/// An empty variable counts as unset.
fn variable(name: &str) -> Option<String> {
    env::var_os(name)
        .map(|value| value.to_string_lossy().into_owned())
        .filter(|value| !value.is_empty())
}
