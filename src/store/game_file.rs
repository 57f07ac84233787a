//! The file of a game or a rush in play.
//!
//! The whole text is kept in memory. As a rule each action is appended to the file. If the file is
//! not as it was left, because a write failed or because an editor or a sync tool replaced it, it
//! is written again from that text.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::PathBuf;
use std::time::Duration;

use jiff::Timestamp;

use super::folder::Folder;
use super::format::{self, Clock, SavedLine};
use super::reader::LoadError;
use super::saved::SavedFile;
use super::{atomic, lock};
use crate::game::{Entry, Event, Game, GameId};

/// How far the time of day may drift from what the playing time implies, before it is noted again.
const CLOCK_TOLERANCE: Duration = Duration::from_secs(1);

pub struct GameFile {
    folder: Folder,
    id: GameId,
    /// All that the file should hold.
    text: String,
    /// Present while this process holds the file's lock.
    held: Option<HeldFile>,
    has_new_lines: bool,
    /// The time of day that this process noted last.
    clock: Option<Clock>,
}

struct HeldFile {
    file: File,
    /// How many bytes of the text it holds, and how it looked then. It has no such state if it
    /// was opened in an older format or another encoding, or with a torn line.
    written: Option<(usize, Metadata)>,
}

impl GameFile {
    /// Nothing is written until something is appended.
    pub fn new(folder: Folder, id: GameId, heading: String) -> Self {
        Self { folder, id, text: heading, held: None, has_new_lines: false, clock: None }
    }

    /// Takes the lock on a saved game. The file stays as it is until something is appended.
    pub fn open(folder: Folder, id: GameId) -> Result<(Self, Game), LoadError> {
        let path = folder.path_of(&id)?;
        // A game on a read-only disk can still be played. Appending to it fails, with a warning.
        let writable = lock::open(&path, File::options().read(true).write(true));
        let is_writable = writable.is_ok();
        let mut file = match writable {
            Err(error) if error.kind() == ErrorKind::WouldBlock => return Err(LoadError::Busy),
            Err(_) => lock::open(&path, File::options().read(true))?,
            Ok(file) => file,
        };
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let game = SavedFile::read(id.clone(), &bytes[..])?.into_game()?;
        let text = format::upgraded(&bytes)?;
        let is_current = is_writable && text.as_bytes() == bytes;
        let written = if is_current { Some((text.len(), file.metadata()?)) } else { None };
        Ok((
            Self {
                folder,
                id,
                text,
                held: Some(HeldFile { file, written }),
                has_new_lines: false,
                clock: None,
            },
            game,
        ))
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    /// Whether this process has added anything to the game.
    pub fn has_new_lines(&self) -> bool {
        self.has_new_lines
    }

    /// The game as this process has played it.
    pub fn read(&self) -> Result<Game, LoadError> {
        SavedFile::read(self.id.clone(), self.text.as_bytes())?.into_game()
    }

    /// Hands entries to the system in one write, so that they outlive the process. After an error
    /// they are still kept, and the next call tries again.
    pub fn append(&mut self, entries: &[Entry], now: Timestamp) -> io::Result<()> {
        // A review is no play, so it does not make this the game that was played last.
        if let Some(last) = entries.iter().rfind(|entry| entry.event != Event::Review) {
            let drift = |clock: Clock| now.duration_since(clock.time_of(last.time)).unsigned_abs();
            let is_known = self.clock.is_some_and(|clock| drift(clock) < CLOCK_TOLERANCE);
            if !is_known || last.event == Event::Pause {
                let clock = Clock { now, playing_time: last.time };
                format::write_line(&mut self.text, SavedLine::Clock(clock));
                self.clock = Some(clock);
            }
        }
        self.has_new_lines = true;
        for &entry in entries {
            format::write_line(&mut self.text, SavedLine::Entry(entry));
        }
        self.flush()
    }

    pub fn append_heckle(&mut self, number: u16, time: Duration) -> io::Result<()> {
        format::write_line(&mut self.text, SavedLine::Heckle { number, time });
        self.flush()
    }

    /// Makes the file hold the whole game.
    pub fn flush(&mut self) -> io::Result<()> {
        let path = self.path()?;
        let outcome = match &mut self.held {
            Some(HeldFile { file, written: Some((length, before)) })
                if path.metadata().is_ok_and(|now| lock::is_untouched(before, &now)) =>
            {
                append_to(file, &self.text[*length..])
            }
            _ => self.write_again(),
        };
        if let Some(held) = &mut self.held {
            let metadata = held.file.metadata().ok().filter(|_| outcome.is_ok());
            held.written = metadata.map(|metadata| (self.text.len(), metadata));
        }
        outcome
    }

    fn write_again(&mut self) -> io::Result<()> {
        self.held = None;
        let path = self.path()?;
        let mut file = match lock::open(&path, File::options().read(true).write(true)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return self.create(),
            Err(error) if error.kind() == ErrorKind::WouldBlock => return self.create_copy(),
            file => file?,
        };
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes)?;
        let on_disk = format::upgraded(&bytes).ok();
        let Some(merged) = on_disk.and_then(|text| format::completed(text, &self.text)) else {
            return self.create_copy();
        };
        // Windows cannot replace a file that is open.
        drop(file);
        let outcome = atomic::replace(&path, &merged);
        if outcome.is_ok() {
            self.text = merged;
        }
        let file = lock::open(&path, File::options().write(true))?;
        self.held = Some(HeldFile { file, written: None });
        outcome
    }

    /// If the first write fails, no file is left.
    fn create(&mut self) -> io::Result<()> {
        self.folder.create()?;
        let path = self.path()?;
        let mut file = lock::open(&path, File::options().write(true).create_new(true))?;
        if let Err(error) = file.write_all(self.text.as_bytes()) {
            drop(file);
            let _ = fs::remove_file(path);
            return Err(error);
        }
        self.held = Some(HeldFile { file, written: None });
        Ok(())
    }

    /// Leaves the file to whatever else is in it now, and goes on under a new name.
    fn create_copy(&mut self) -> io::Result<()> {
        self.id = Timestamp::now().into();
        self.create()
    }

    fn path(&self) -> io::Result<PathBuf> {
        self.folder.path_of(&self.id)
    }
}

fn append_to(file: &mut File, text: &str) -> io::Result<()> {
    file.seek(SeekFrom::End(0))?;
    file.write_all(text.as_bytes())
}
