//! Goes through a saved file line by line, and says what is wrong with it.

use std::io::{self, Read};
use std::time::Duration;

use jiff::Timestamp;
use thiserror::Error;

use super::format::{self, Clock, FileKind, SavedLine, VERSION};
use super::text::{TextError, TextReader};
use crate::game::{Entry, Event, Refusal};
use crate::wording::echoed;

/// Why a saved file could not be opened. Each variant displays as a clause that says what is wrong
/// with the file.
#[derive(Debug, Error)]
pub enum LoadError {
    #[error("it is empty")]
    Empty,
    #[error("it is not a saved game, which starts with 'hanoi game' and a number")]
    NotAGame,
    #[error("it is in format {0}, from a newer version of hanoi")]
    Newer(u32),
    #[error("it is damaged: it ends before its '{0}' line")]
    Short(&'static str),
    #[error("it is damaged at line {0}: {1}")]
    Damaged(u64, String),
    #[error("{0}")]
    Text(#[from] TextError),
    #[error("{0}")]
    Unreadable(#[from] io::Error),
    #[error("it is being played in another window")]
    Busy,
    #[error("it is finished")]
    Finished,
    #[error("it is a rush, which cannot be resumed")]
    Rush,
    #[error(
        "it is an unfinished blind game, and the look could not be recorded as help; quit it first, and leave out --no-save"
    )]
    Blind,
}

/// When a saved game or run was played, according to the lines after its heading.
#[derive(Default)]
pub struct Timeline {
    pub first_played: Option<Timestamp>,
    pub last_played: Timestamp,
    /// When the player was last heckled for quitting, and the number of that heckle.
    pub heckle: Option<(Timestamp, u16)>,
}

/// Reads a saved game or rush line by line, skipping blank lines and comments.
pub struct Reader<'a> {
    pub kind: FileKind,
    input: TextReader<'a>,
    /// The current line, trimmed and in lower case. It is empty at the end of the file.
    current: String,
}

impl<'a> Reader<'a> {
    /// Reads the file's kind and format version from the first line of `source`, and advances to
    /// the next line.
    pub fn new(source: impl Read + 'a) -> Result<Self, LoadError> {
        let mut reader =
            Self { kind: FileKind::Game, input: TextReader::new(source), current: String::new() };
        match reader.advance() {
            Err(TextError::Unreadable(error)) => return Err(error.into()),
            Err(_) => return Err(LoadError::NotAGame),
            Ok(()) if reader.current.is_empty() => return Err(LoadError::Empty),
            Ok(()) => {}
        }
        match format::read_version(&reader.current) {
            Some((kind, 1..=VERSION)) => reader.kind = kind,
            Some((_, 0)) | None => return Err(LoadError::NotAGame),
            Some((_, version)) => return Err(LoadError::Newer(version)),
        }
        reader.advance()?;
        Ok(reader)
    }

    fn advance(&mut self) -> Result<(), TextError> {
        self.current.clear();
        while let Some((_, line)) = self.input.line_of_saved_file()? {
            if format::has_content(&line) {
                self.current.push_str(line.trim());
                self.current.make_ascii_lowercase();
                break;
            }
        }
        Ok(())
    }

    /// Parses the current line as a field of the heading, and advances. The line must be `name`
    /// followed by a value that `read` accepts.
    pub fn field<T>(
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

    /// Parses a field of the heading like [`Self::field`], but returns `None` and does not advance
    /// if the current line does not start with `name`.
    pub fn optional_field<T>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, LoadError> {
        if self.current.starts_with(name) { self.field(name, read).map(Some) } else { Ok(None) }
    }

    /// Reads the rest of the file, passes each entry to `restore`, and returns the timeline.
    /// `opened` is the start time from the heading.
    pub fn entries(
        mut self,
        opened: Timestamp,
        mut restore: impl FnMut(Entry) -> Result<(), Refusal>,
    ) -> Result<Timeline, LoadError> {
        let mut clock = Clock { now: opened, playing_time: Duration::ZERO };
        let mut timeline = Timeline { last_played: opened, ..Timeline::default() };
        while let Some(line) = self.line()? {
            match line {
                SavedLine::Clock(noted) => clock = noted,
                SavedLine::Heckle { number, time } => {
                    timeline.heckle = Some((clock.time_of(time), number));
                }
                SavedLine::Entry(entry) => {
                    restore(entry).map_err(|why| {
                        self.damaged(why.to_string().to_lowercase().replace('.', ""))
                    })?;
                    if entry.event != Event::Review {
                        timeline.last_played = clock.time_of(entry.time);
                        timeline.first_played.get_or_insert(timeline.last_played);
                    }
                }
            }
            self.advance()?;
        }
        Ok(timeline)
    }

    /// Parses the current line. Returns `None` at the end of the file, or if the last line was cut
    /// off and cannot be parsed.
    fn line(&self) -> Result<Option<SavedLine>, LoadError> {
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
