//! Saved games and settings. No failure here ever stops a game.

mod atomic;
mod folder;
mod format;
mod game_file;
mod saved;
mod scan;
mod settings;
pub mod text;

use std::path::Path;
use std::{io, mem};

use thiserror::Error;

use folder::Folder;
use game_file::GameFile;
pub use saved::{LoadError, Saved};
pub use scan::Scan;
pub use settings::Preferences;
use settings::SettingsFile;

use crate::app::{Setting, Settings, StoreWarning};
use crate::game::{Game, GameId, Journal};
use crate::records::Summary;

pub struct Store {
    folder: Folder,
    settings: SettingsFile,
    /// Whether it may write at all.
    writes: bool,
    /// The file of the game in play. Only one game that has a move is ever in play.
    current: Option<GameFile>,
    has_failed: bool,
    warnings: Vec<StoreWarning>,
    /// How many of them have been handed out as fresh.
    warnings_told: usize,
}

/// Why `--resume` has no game.
#[derive(Debug, Error)]
pub enum NothingToResume {
    #[error("there is no unfinished game to resume")]
    NoneUnfinished,
    #[error("no game to resume: the unfinished one is open in another window")]
    Busy,
}

impl Store {
    /// Touches nothing until it is asked to.
    pub fn new(writes: bool) -> Self {
        let folder = Folder::for_games();
        Self {
            settings: SettingsFile::new(Folder::for_settings(), &folder),
            folder,
            writes,
            current: None,
            has_failed: false,
            warnings: Vec::new(),
            warnings_told: 0,
        }
    }

    /// All that has gone wrong so far.
    pub fn warnings(&self) -> &[StoreWarning] {
        &self.warnings
    }

    /// What has gone wrong since this was last asked.
    pub fn fresh_warnings(&mut self) -> &[StoreWarning] {
        &self.warnings[mem::replace(&mut self.warnings_told, self.warnings.len())..]
    }

    /// Whether what is played is being saved.
    pub fn is_saving(&self) -> bool {
        self.writes && (self.current.is_some() || !self.has_failed)
    }

    pub fn preferences(&mut self) -> Preferences {
        let (preferences, mistakes) = self.settings.load();
        self.warnings.extend(mistakes);
        preferences
    }

    pub fn save_setting(&mut self, setting: Setting, settings: Settings) {
        if self.writes
            && let Err(error) = self.settings.save(setting, settings)
        {
            let (folder, cause) = self.settings.folder.describe(&error);
            self.warn(StoreWarning::SettingsNotSaved { folder, cause });
        }
    }

    /// Saves the start of a new game, or more of the current one.
    pub fn save(&mut self, journal: &Journal) {
        if !self.writes {
            return;
        }
        if let Err(error) = self.write(journal) {
            // With a line missing, every later one would be wrong.
            self.current = None;
            if !self.has_failed {
                let (folder, cause) = self.folder.describe(&error);
                self.warn(StoreWarning::GameNotSaved { folder, cause });
            }
            self.has_failed = true;
        }
    }

    /// Saves whatever a game has that is unsaved.
    pub fn save_from(&mut self, game: &mut Game) {
        if let Some(journal) = game.take_unsaved() {
            self.save(&journal);
        }
    }

    /// Opens an unfinished game of at most so many discs, in place of the current one.
    pub fn resume(&mut self, id: &GameId, most_discs: u8) -> Result<Game, LoadError> {
        let path = self.folder.path_of(id)?;
        if !self.writes {
            return check_playable(Saved::load(&path)?.game, most_discs);
        }
        if let Some(file) = self.current.as_mut().filter(|file| file.path() == path) {
            return check_playable(file.read()?.game, most_discs);
        }
        let mut file = GameFile::open(&path)?;
        let game = check_playable(file.read()?.game, most_discs)?;
        self.current = Some(file);
        Ok(game)
    }

    /// Opens the latest unfinished game that no other process is playing.
    pub fn resume_latest(&mut self) -> Result<Game, NothingToResume> {
        let mut reason = NothingToResume::NoneUnfinished;
        for game in self.summary().unfinished() {
            match self.resume(&game.id, u8::MAX) {
                Ok(game) => return Ok(game),
                Err(LoadError::Busy) => reason = NothingToResume::Busy,
                // It has changed since the scan.
                Err(_) => {}
            }
        }
        Err(reason)
    }

    /// Opens a game to look at. If it is the player's own and unfinished, it becomes the current
    /// one, so that the look can be recorded.
    pub fn review(&mut self, path: &Path) -> Result<Game, LoadError> {
        let own = self.folder.id_of(path).and_then(|id| self.resume(&id, u8::MAX).ok());
        own.map_or_else(|| Ok(Saved::load(path)?.game), Ok)
    }

    /// The same for the game played last.
    pub fn review_latest(&mut self) -> Option<Game> {
        let id = self.summary().latest()?.id.clone();
        self.review(&self.folder.path_of(&id).ok()?).ok()
    }

    pub fn scan(&self) -> Scan {
        Scan { folder: self.folder.clone() }
    }

    /// Scans the saved games, with a warning for each file that is skipped.
    pub fn summary(&mut self) -> Summary {
        let (summary, skipped) = self.scan().run();
        self.warnings.extend(skipped);
        summary
    }

    fn write(&mut self, Journal { header, entries }: &Journal) -> io::Result<()> {
        match (header, &mut self.current) {
            (Some(header), _) => {
                self.current = Some(GameFile::create(&self.folder, header, entries)?);
            }
            (None, Some(file)) => file.append(entries)?,
            (None, None) => {}
        }
        Ok(())
    }

    fn warn(&mut self, warning: StoreWarning) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}

fn check_playable(game: Game, most_discs: u8) -> Result<Game, LoadError> {
    if !game.is_begun() {
        Err(LoadError::Empty)
    } else if game.is_solved() {
        Err(LoadError::Finished)
    } else if game.puzzle().discs() > most_discs {
        Err(LoadError::TooLarge)
    } else {
        Ok(game)
    }
}
