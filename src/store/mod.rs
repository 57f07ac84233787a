//! Saved games and settings. No failure here ever stops a game.

mod atomic;
mod folder;
mod format;
mod game_file;
mod lock;
mod reader;
mod saved;
mod scan;
mod settings;
pub mod text;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{io, mem};

use jiff::Timestamp;
use jiff::tz::TimeZone;
use thiserror::Error;

use folder::Folder;
use game_file::GameFile;
use reader::LoadError;
use saved::SavedFile;
pub use scan::Scan;
pub use settings::Preferences;
use settings::SettingsFile;

use crate::app::{Setting, Settings, StoreWarning};
use crate::game::{Entry, Event, Game, GameId, Journal, RushSetup, Setup};
use crate::records::Summary;

pub struct Store {
    folder: Folder,
    settings: SettingsFile,
    /// Whether it may write at all.
    writes: bool,
    /// The file of the game in play. Only one game that has a move is ever in play.
    current: Option<GameFile>,
    /// Whether the last attempt to save a game failed.
    is_failing: bool,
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
            is_failing: false,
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
        self.writes && !self.is_failing
    }

    pub fn is_failing(&self) -> bool {
        self.is_failing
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
    pub fn save(&mut self, Journal { header, entries }: &Journal) {
        let start = header
            .as_ref()
            .map(|header| (&header.id, format::heading(header, &TimeZone::system())));
        self.append(start, entries);
    }

    /// The same for a rush.
    pub fn save_rush(&mut self, Journal { header, entries }: &Journal<RushSetup>) {
        let start = header
            .as_ref()
            .map(|header| (&header.id, format::rush_heading(header, &TimeZone::system())));
        self.append(start, entries);
    }

    /// Notes the heckle that the current game ended with, at its playing time.
    pub fn save_heckle(&mut self, number: u16, time: Duration) {
        if let Some(file) = &mut self.current {
            // Nothing is lost if this fails: at worst the heckle comes again.
            let _ = file.append_heckle(number, time);
        }
    }

    /// Makes sure that the file of the current game is whole, before the game is left.
    pub fn flush(&mut self) {
        if let Some(file) = self.current.as_mut().filter(|file| file.has_new_lines()) {
            let outcome = file.flush();
            self.note(outcome);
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
        if !self.writes {
            return check_playable(
                SavedFile::load(&self.folder.path_of(id)?)?.into_game()?,
                most_discs,
            );
        }
        if let Some(file) = self.current.as_ref().filter(|file| file.id() == id) {
            return check_playable(file.read()?, most_discs);
        }
        let (file, game) = GameFile::open(self.folder.clone(), id.clone())?;
        let game = check_playable(game, most_discs)?;
        self.flush();
        self.current = Some(file);
        self.is_failing = false;
        Ok(game)
    }

    /// Opens the latest unfinished game that is wanted and that no other process is playing.
    pub fn resume_latest(
        &mut self,
        is_wanted: impl Fn(Setup) -> bool,
    ) -> Result<Game, NothingToResume> {
        let mut reason = NothingToResume::NoneUnfinished;
        let summary = self.summary();
        for game in summary.unfinished(Timestamp::now()).filter(|game| is_wanted(game.setup)) {
            match self.resume(&game.id, u8::MAX) {
                Ok(game) => return Ok(game),
                Err(LoadError::Busy) => reason = NothingToResume::Busy,
                // It has changed since the scan.
                Err(_) => {}
            }
        }
        Err(reason)
    }

    /// Opens a game to look at. On the player's own unfinished game, the look is recorded as help.
    pub fn review(&mut self, path: &Path) -> Result<Game, LoadError> {
        let own = self.folder.id_of(path);
        let mut game = match own.as_ref().map(|id| self.resume(id, u8::MAX)) {
            Some(Ok(game)) => game,
            _ => SavedFile::load(path)?.into_game()?,
        };
        let has_secret = own.is_some() && game.hides_distance() && !game.is_assisted();
        if game.apply(Event::Review).is_ok() {
            self.save_from(&mut game);
        }
        let is_recorded = self.current.is_some() && !self.is_failing;
        if has_secret && !is_recorded {
            return Err(LoadError::Blind);
        }
        Ok(game)
    }

    /// The file of the game that was played last.
    pub fn latest(&mut self) -> Option<PathBuf> {
        let id = self.summary().latest(Timestamp::now())?.id.clone();
        self.folder.path_of(&id).ok()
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

    /// Adds entries to the current file, or to a new one with this name and heading.
    fn append(&mut self, start: Option<(&GameId, String)>, entries: &[Entry]) {
        if !self.writes {
            return;
        }
        if let Some((id, heading)) = start {
            self.flush();
            self.current = Some(GameFile::new(self.folder.clone(), id.clone(), heading));
        }
        if let Some(file) = &mut self.current {
            let outcome = file.append(entries, Timestamp::now());
            self.note(outcome);
        }
    }

    /// Keeps track of whether games can be saved. Only the first failure gets a warning.
    fn note(&mut self, outcome: io::Result<()>) {
        self.is_failing = outcome.is_err();
        let has_warned =
            self.warnings.iter().any(|old| matches!(old, StoreWarning::GameNotSaved { .. }));
        if let Err(error) = outcome
            && !has_warned
        {
            let (folder, cause) = self.folder.describe(&error);
            self.warn(StoreWarning::GameNotSaved { folder, cause });
        }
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
