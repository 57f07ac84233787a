//! The file of a game in play, locked against every other process.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use jiff::tz::TimeZone;

use super::folder::Folder;
use super::format;
use super::saved::{End, LoadError, Saved};
use crate::game::{Entry, Header};

pub struct GameFile {
    path: PathBuf,
    file: File,
    encoding: Encoding,
    /// How the file ended when it was opened, until that has been put right.
    end: End,
    /// Why it could be opened only for reading.
    denial: Option<io::Error>,
}

/// An editor may have saved the file as UTF-16, and then it must go on that way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Encoding {
    Bytes,
    LittleEndian,
    BigEndian,
}

impl Encoding {
    fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Bytes => text.into(),
            Self::LittleEndian => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            Self::BigEndian => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        }
    }
}

impl GameFile {
    /// Makes a file with a name of its own. If the first write fails, no file is left.
    pub fn create(folder: &Folder, header: &Header, entries: &[Entry]) -> io::Result<Self> {
        folder.create()?;
        let path = folder.path_of(&header.id)?;
        let mut file = File::create_new(&path)?;
        // Another process may hold it for the moment it takes to find it empty. A disk that has
        // no locks is still better than none.
        let _ = file.lock();
        let opened = header.opened.to_zoned_datetime(TimeZone::system());
        let text = format::heading(header.setup, &opened) + &lines(entries);
        file.write_all(text.as_bytes()).inspect_err(|_| drop(fs::remove_file(&path)))?;
        Ok(Self { path, file, encoding: Encoding::Bytes, end: End::Clean, denial: None })
    }

    /// Takes the lock on a saved game. The file stays as it is until something is appended.
    pub fn open(path: &Path) -> Result<Self, LoadError> {
        // A game on a read-only disk can still be played. Appending to it fails, with a warning.
        let (mut file, denial) = match File::options().read(true).write(true).open(path) {
            Ok(file) => (file, None),
            Err(denial) => (File::open(path)?, Some(denial)),
        };
        if let Err(TryLockError::WouldBlock) = file.try_lock() {
            return Err(LoadError::Busy);
        }
        let mut mark = [0; 2];
        let encoding = match file.read_exact(&mut mark).map(|()| mark) {
            Ok([0xFF, 0xFE]) => Encoding::LittleEndian,
            Ok([0xFE, 0xFF]) => Encoding::BigEndian,
            _ => Encoding::Bytes,
        };
        Ok(Self { path: path.to_owned(), file, encoding, end: End::Clean, denial })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn read(&mut self) -> Result<Saved, LoadError> {
        self.file.rewind()?;
        let saved = Saved::read(Saved::id_from(&self.path), &self.file)?;
        self.end = saved.end;
        Ok(saved)
    }

    /// Hands entries to the system in one write, so that they outlive the process.
    pub fn append(&mut self, entries: &[Entry]) -> io::Result<()> {
        self.denial.take().map_or(Ok(()), Err)?;
        match self.end {
            End::Clean => {}
            End::Open => self.write("\n")?,
            End::Torn => self.cut_last_line()?,
        }
        self.end = End::Clean;
        self.write(&lines(entries))
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        self.file.seek(SeekFrom::End(0))?;
        self.file.write_all(&self.encoding.encode(text))
    }

    fn cut_last_line(&mut self) -> io::Result<()> {
        let mut bytes = Vec::new();
        self.file.rewind()?;
        self.file.read_to_end(&mut bytes)?;
        let endings = ["\n", "\r"].map(|ending| self.encoding.encode(ending));
        let width = endings[0].len();
        let last =
            bytes.chunks_exact(width).rposition(|unit| endings.iter().any(|ending| ending == unit));
        last.map_or(Ok(()), |index| self.file.set_len(((index + 1) * width) as u64))
    }
}

fn lines(entries: &[Entry]) -> String {
    let mut text = String::new();
    for &entry in entries {
        format::write_entry(&mut text, entry);
    }
    text
}
