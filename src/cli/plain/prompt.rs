//! Asks a question and reads the answer.

use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use crate::cli::{Failure, full_screen};
use crate::store::text::{TextError, TextReader};
use crate::terminal::Stopwatch;

pub struct Prompt {
    input: TextReader<'static>,
    is_typed: bool,
    /// Time is kept only for a person, so that a script's output does not vary.
    stopwatch: Option<Stopwatch>,
}

impl Prompt {
    pub fn new() -> Self {
        let stdin = io::stdin().lock();
        let is_typed = stdin.is_terminal();
        let input = if is_typed { TextReader::undecoded(stdin) } else { TextReader::new(stdin) };
        Self { input, is_typed, stopwatch: full_screen::is_interactive().then(Stopwatch::start) }
    }

    /// The answer, unless the input has ended.
    pub fn ask(&mut self, question: &str, out: &mut impl Write) -> Result<Option<String>, Failure> {
        let line = loop {
            write!(out, "{question} ")?;
            out.flush()?;
            match self.input.line() {
                Ok(line) => break line.map(|(_, line)| line.into_owned()),
                // A stray control key should not end a game.
                Err(TextError::Binary(_) | TextError::TooLong(_)) if self.is_typed => {
                    self.input.skip_line()?;
                }
                Err(error) => return Err(error.into()),
            }
        };
        // Only a terminal echoes the end of the line.
        if !(self.is_typed && io::stdout().is_terminal()) || line.is_none() {
            writeln!(out)?;
        }
        Ok(line)
    }

    /// The time since this was last asked.
    pub fn elapsed(&mut self) -> Duration {
        self.stopwatch.as_mut().map(Stopwatch::lap).unwrap_or_default()
    }
}
