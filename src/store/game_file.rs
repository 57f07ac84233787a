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

/// How far the wall-clock time may drift from the time that the last `clock` line implies, before a
/// new `clock` line is written.
const CLOCK_TOLERANCE: Duration = Duration::from_secs(1);

pub struct GameFile {
    folder: Folder,
    id: GameId,
    /// The complete text that the file should contain.
    text: String,
    /// The open file, while this process holds its lock.
    held: Option<HeldFile>,
    has_new_lines: bool,
    /// The last `clock` line that this process wrote, if it has written any.
    clock: Option<Clock>,
}

/// An open game file whose lock this process holds.
struct HeldFile {
    file: File,
    /// How many bytes of `GameFile::text` are in the file, and the file's metadata at that point.
    /// `None` if the file must be rewritten rather than appended to: it is read-only, is in an
    /// older format or another encoding, ends in a cut-off line, or the last write failed.
    written: Option<(usize, Metadata)>,
}

impl GameFile {
    /// Prepares a file that starts with `text`, such as the heading of a new game. Nothing is
    /// written to the disk until something is appended.
    pub fn new(folder: Folder, id: GameId, text: String) -> Self {
        Self { folder, id, text, held: None, has_new_lines: false, clock: None }
    }

    /// Locks and reads the saved game `id`, and returns its file and the game. The file is not
    /// changed until something is appended.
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
        let held = Some(HeldFile { file, written });
        Ok((Self { held, ..Self::new(folder, id, text) }, game))
    }

    pub fn id(&self) -> &GameId {
        &self.id
    }

    /// Whether this process has added anything to the game.
    pub fn has_new_lines(&self) -> bool {
        self.has_new_lines
    }

    /// Rebuilds the game from the text in memory, which includes any lines that could not be
    /// written.
    pub fn read(&self) -> Result<Game, LoadError> {
        SavedFile::read(self.id.clone(), self.text.as_bytes())?.into_game()
    }

    /// Appends `entries` to the file in one write, so that they survive if the process dies. After
    /// an error they are still kept in memory, and the next call tries again.
    pub fn append(&mut self, entries: &[Entry], now: Timestamp) -> io::Result<()> {
        // A review does not count as play, so it gets no `clock` line and does not make this the
        // game that was played last.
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

    /// Brings the file up to date with `text`. Appends the missing part if the file is as this
    /// process left it, and otherwise rewrites the file.
    pub fn flush(&mut self) -> io::Result<()> {
        let path = self.path()?;
        let outcome = match &mut self.held {
            Some(HeldFile { file, written: Some((length, before)) })
                if path.metadata().is_ok_and(|now| lock::is_untouched(before, &now)) =>
            {
                append_to(file, &self.text[*length..])
            }
            _ => self.rewrite(),
        };
        if let Some(held) = &mut self.held {
            let metadata = held.file.metadata().ok().filter(|_| outcome.is_ok());
            held.written = metadata.map(|metadata| (self.text.len(), metadata));
        }
        outcome
    }

    /// Rewrites the whole file, keeping any comments in it. Creates the file if it is missing.
    /// Saves under a new name if another process has locked the file, or if it holds anything but
    /// an earlier state of this game.
    fn rewrite(&mut self) -> io::Result<()> {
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
        let Some(merged) = on_disk.and_then(|text| format::append_missing(text, &self.text)) else {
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

    /// Creates and locks the file, and writes the whole text to it. If the write fails, the file is
    /// removed.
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

    /// Saves the game in a new file under a new ID, and leaves the old file as it is.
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
