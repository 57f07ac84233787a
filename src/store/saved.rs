//! Reads a saved game by playing it again.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use hanoi::Position;
use jiff::civil::Date;
use thiserror::Error;

use super::format::{self, SIGNATURE, VERSION};
use super::text::{Input, InputError};
use crate::game::{Game, GameId, Header, Puzzle, Setup};
use crate::wording::echoed;

pub struct Saved {
    pub game: Game,
    /// The player's own date when the puzzle was dealt.
    pub opened_on: Date,
    pub(super) end: End,
}

/// How a file ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum End {
    Clean,
    /// The last line is whole, but for its line ending.
    Open,
    /// The last line was cut short.
    Torn,
}

/// Each displays as what is wrong with the file.
#[derive(Debug, Error)]
pub enum LoadError {
    #[error("it is empty")]
    Empty,
    #[error("it is not a saved game, which starts with '{SIGNATURE} {VERSION}'")]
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
}

impl Saved {
    pub fn load(path: &Path) -> Result<Self, LoadError> {
        Self::read(Self::id_from(path), File::open(path)?)
    }

    pub(super) fn id_from(path: &Path) -> GameId {
        GameId(path.file_stem().unwrap_or_default().to_owned())
    }

    pub fn read(id: GameId, reader: impl Read) -> Result<Self, LoadError> {
        let mut input = Input::new(reader);
        check_version(&mut input)?;
        let (opened, opened_on) = field(&mut input, "started", format::read_time)?;
        let origin = field(&mut input, "origin", format::read_origin)?;
        let blind = field(&mut input, "blind", |text| {
            matches!(text, "yes" | "no").then_some(text == "yes")
        })?;
        let start = field(&mut input, "from", |text| text.parse::<Position>().ok())?;
        let puzzle = field(&mut input, "to", |text| Puzzle::new(start, text.parse().ok()?).ok())?;

        let mut game =
            Game::with_header(Header { id, opened, setup: Setup { puzzle, origin, blind } });
        let end = loop {
            let entry =
                next_line(&mut input, |line| format::read_entry(line).ok_or_else(|| echoed(line)))?;
            let damaged = |why| LoadError::Damaged(input.line_number(), why);
            match entry {
                Some(Ok(entry)) => game
                    .restore(entry)
                    .map_err(|why| damaged(why.to_string().to_lowercase().replace('.', "")))?,
                Some(Err(line)) if input.is_line_ended() => {
                    return Err(damaged(format!("cannot read '{line}'")));
                }
                Some(Err(_)) => break End::Torn,
                None if input.is_line_ended() => break End::Clean,
                None => break End::Open,
            }
        };
        Ok(Self { game, opened_on, end })
    }
}

fn check_version(input: &mut Input) -> Result<(), LoadError> {
    let version = |line: &str| {
        let words = line.split_whitespace().collect::<Vec<_>>().join(" ");
        words.strip_prefix(SIGNATURE)?.trim().parse().ok()
    };
    match next_line(input, version) {
        Ok(Some(Some(VERSION))) => Ok(()),
        Ok(Some(Some(version))) if version > VERSION => Err(LoadError::Newer(version)),
        Ok(None) => Err(LoadError::Empty),
        Err(InputError::Unreadable(error)) => Err(error.into()),
        _ => Err(LoadError::NotAGame),
    }
}

/// Reads the next line, which must have this name and then a value.
fn field<T>(
    input: &mut Input,
    name: &'static str,
    read: impl FnOnce(&str) -> Option<T>,
) -> Result<T, LoadError> {
    let value = next_line(input, |line| {
        let value = line.strip_prefix(name).and_then(|text| read(text.trim()));
        value.ok_or_else(|| format!("expected a valid '{name}' line, not '{}'", echoed(line)))
    })?;
    value.ok_or(LoadError::Short(name))?.map_err(|why| LoadError::Damaged(input.line_number(), why))
}

/// Reads the next line that says something.
fn next_line<T>(input: &mut Input, read: impl FnOnce(&str) -> T) -> Result<Option<T>, InputError> {
    while let Some((_, mut line)) = input.line()? {
        if line.bytes().any(|byte| byte.is_ascii_uppercase()) {
            line.to_mut().make_ascii_lowercase();
        }
        let line = line.trim();
        if !line.is_empty() && !line.starts_with('#') {
            return Ok(Some(read(line)));
        }
    }
    Ok(None)
}

#[cfg(test)]
mod tests;
