//! Reads a saved game by playing it again.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::time::Duration;

use hanoi::{Position, Rules};
use jiff::Timestamp;
use jiff::civil::Date;
use thiserror::Error;

use super::format::{self, Clock, Line, SIGNATURE, VERSION};
use super::text::{Input, InputError};
use crate::game::{Event, Game, GameId, Header, Puzzle, Setup};
use crate::wording::echoed;

pub struct Saved {
    pub game: Game,
    /// The player's own date when the puzzle was dealt.
    pub opened_on: Date,
    pub last_played: Timestamp,
    /// When the player was last heckled for quitting it, and the number of that heckle.
    pub heckle: Option<(Timestamp, u16)>,
}

/// Each displays as what is wrong with the file.
#[derive(Debug, Error)]
pub enum LoadError {
    #[error("it is empty")]
    Empty,
    #[error("it is not a saved game, which starts with '{SIGNATURE}' and a number")]
    NotAGame,
    #[error("it is in format {0}, from a newer version of hanoi")]
    Newer(u32),
    #[error("it is damaged: it ends before its '{0}' line")]
    Short(&'static str),
    #[error("it is damaged at line {0}: {1}")]
    Damaged(u64, String),
    #[error("{0}")]
    Text(#[from] InputError),
    #[error("{0}")]
    Unreadable(#[from] io::Error),
    #[error("it is being played in another window")]
    Busy,
    #[error("it is finished")]
    Finished,
    #[error("it has too many discs for the full screen")]
    TooLarge,
    #[error(
        "it is an unfinished blind game, and the look could not be recorded as help; quit it first, and leave out --no-save"
    )]
    Blind,
}

impl Saved {
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        Self::read(GameId(path.file_stem().unwrap_or_default().to_owned()), File::open(path)?)
    }

    pub fn read(id: GameId, source: impl Read) -> Result<Self, LoadError> {
        let mut reader = Reader::new(source)?;
        let (opened, opened_on) = reader.field("started", format::read_time)?;
        let origin = reader.field("origin", format::read_origin)?;
        let blind = reader.field("blind", format::read_yes_or_no)?;
        let start = reader.field("from", |text| text.parse::<Position>().ok())?;
        let under = |goal, rules| Puzzle::new(start, goal, rules).ok();
        let standard = reader.field("to", |text| under(text.parse().ok()?, Rules::STANDARD))?;
        let puzzle =
            reader.optional_field("rules", |text| under(standard.goal(), text.parse().ok()?))?;
        let puzzle = puzzle.unwrap_or(standard);

        let mut game =
            Game::with_header(Header { id, opened, setup: Setup { puzzle, origin, blind } });
        let mut clock = Clock { now: opened, playing_time: Duration::ZERO };
        let (mut last_played, mut heckle) = (opened, None);
        while let Some(line) = reader.line()? {
            match line {
                Line::Clock(noted) => clock = noted,
                Line::Heckle { number, time } => heckle = Some((clock.time_of(time), number)),
                Line::Entry(entry) => {
                    let outcome = game.restore(entry);
                    outcome.map_err(|why| {
                        reader.damaged(why.to_string().to_lowercase().replace('.', ""))
                    })?;
                    if entry.event != Event::Review {
                        last_played = clock.time_of(entry.time);
                    }
                }
            }
            reader.advance()?;
        }
        Ok(Self { game, opened_on, last_played, heckle })
    }
}

/// Goes through the lines of a file that say something.
struct Reader<'a> {
    input: Input<'a>,
    /// The line that it is at, trimmed and in lower case. It is empty at the end.
    current: String,
}

impl<'a> Reader<'a> {
    /// Checks the first line, and goes on to the second.
    fn new(source: impl Read + 'a) -> Result<Self, LoadError> {
        let mut reader = Self { input: Input::new(source), current: String::new() };
        match reader.advance() {
            Err(InputError::Unreadable(error)) => return Err(error.into()),
            Err(_) => return Err(LoadError::NotAGame),
            Ok(()) if reader.current.is_empty() => return Err(LoadError::Empty),
            Ok(()) => {}
        }
        match format::read_version(&reader.current) {
            Some(1..=VERSION) => reader.advance()?,
            Some(0) | None => return Err(LoadError::NotAGame),
            Some(version) => return Err(LoadError::Newer(version)),
        }
        Ok(reader)
    }

    fn advance(&mut self) -> Result<(), InputError> {
        self.current.clear();
        while let Some((_, line)) = self.input.line()? {
            if format::says_something(&line) {
                self.current.push_str(line.trim());
                self.current.make_ascii_lowercase();
                break;
            }
        }
        Ok(())
    }

    /// Reads a line of the heading, which must have this name and then a value.
    fn field<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T, LoadError> {
        if self.current.is_empty() {
            return Err(LoadError::Short(name));
        }
        let value = self.current.strip_prefix(name).and_then(|text| read(text.trim()));
        let Some(value) = value else {
            let line = echoed(&self.current);
            return Err(self.damaged(format!("expected a valid '{name}' line, not '{line}'")));
        };
        self.advance()?;
        Ok(value)
    }

    fn optional_field<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LoadError> {
        if self.current.starts_with(name) { self.field(name, read).map(Some) } else { Ok(None) }
    }

    /// The current line, unless the file has ended or was cut off within this line.
    fn line(&self) -> Result<Option<Line>, LoadError> {
        match format::read_line(&self.current) {
            None if !self.current.is_empty() && self.input.is_line_ended() => {
                Err(self.damaged(format!("cannot read '{}'", echoed(&self.current))))
            }
            line => Ok(line),
        }
    }

    fn damaged(&self, cause: String) -> LoadError {
        LoadError::Damaged(self.input.line_number(), cause)
    }
}

#[cfg(test)]
mod tests;
