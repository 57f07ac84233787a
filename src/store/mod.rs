//! Saved games and settings. No failure here ever stops a game.

mod folder;
mod format;
mod game_file;
mod saved;
mod settings;
mod survey;
pub mod text;

use std::path::Path;
use std::{io, mem};

use jiff::ZonedDateTime;
use jiff::civil::Date;

pub use folder::{Folder, shown};
use game_file::GameFile;
pub use saved::{Fault, Saved};
pub use survey::{Extent, Survey};

use crate::app::{Setting, Settings};
use crate::game::{Game, Journal};

pub struct Store {
    folder: Folder,
    /// Whether it may write at all.
    writes: bool,
    /// The file of the game in play. Only one game that has a move is ever in play.
    present: Option<GameFile>,
    has_failed: bool,
    warnings: Vec<String>,
    /// How many of them have been handed out as fresh.
    told: usize,
}

/// The local date.
pub fn today() -> Date {
    ZonedDateTime::now().date()
}

impl Store {
    /// Touches nothing until it is asked to.
    pub fn new(folder: Folder, writes: bool) -> Self {
        Self { folder, writes, present: None, has_failed: false, warnings: Vec::new(), told: 0 }
    }

    /// All that has gone wrong so far, a sentence each.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// What has gone wrong since this was last asked.
    pub fn fresh_warnings(&mut self) -> &[String] {
        &self.warnings[mem::replace(&mut self.told, self.warnings.len())..]
    }

    /// Whether what is played is being saved.
    pub fn is_saving(&self) -> bool {
        self.writes && (self.present.is_some() || !self.has_failed)
    }

    pub fn settings(&mut self) -> Settings {
        let (settings, mistakes) = settings::load(&self.folder);
        self.warnings.extend(mistakes);
        settings
    }

    pub fn remember(&mut self, setting: Setting, settings: Settings) {
        if self.writes
            && let Err(error) = settings::save(&self.folder, setting, settings)
        {
            self.warn(self.folder.trouble("cannot save the settings", &error));
        }
    }

    /// Saves the start of a new game, or more of the present one.
    pub fn save(&mut self, Journal { setup, entries }: &Journal) {
        let outcome: io::Result<()> = match (setup, &mut self.present) {
            _ if !self.writes => Ok(()),
            (Some(setup), _) => GameFile::create(&self.folder, *setup, entries)
                .map(|file| self.present = Some(file)),
            (None, Some(file)) => file.append(entries),
            (None, None) => Ok(()),
        };
        if let Err(error) = outcome {
            // With a line missing, every later one would be wrong.
            self.present = None;
            if !self.has_failed {
                self.warn(self.folder.trouble("cannot save the game", &error));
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

    /// Takes up an unfinished game of at most so many discs, in place of the present one.
    pub fn resume(&mut self, path: &Path, most_discs: u8) -> Result<Game, Fault> {
        let playable = |Saved { game, .. }| match game {
            _ if !game.is_begun() => Err(Fault::Empty),
            _ if game.is_solved() => Err(Fault::Finished),
            _ if game.puzzle().discs() > most_discs => Err(Fault::TooLarge),
            _ => Ok(game),
        };
        match &mut self.present {
            _ if !self.writes => playable(Saved::load(path)?),
            Some(file) if file.path().file_name() == path.file_name() => playable(file.read()?),
            _ => {
                let mut file = GameFile::open(path)?;
                let game = playable(file.read()?)?;
                self.present = Some(file);
                Ok(game)
            }
        }
    }

    /// Takes up the latest unfinished game that no other process is playing, or says why not.
    pub fn resume_latest(&mut self) -> Result<Game, &'static str> {
        let mut lack = "there is no unfinished game to resume";
        let game = self.latest(|store, path| match store.resume(path, u8::MAX) {
            Ok(game) => Ok(Some(game)),
            Err(Fault::Finished) => Ok(None),
            Err(Fault::Busy) => {
                if Saved::load(path).is_ok_and(|saved| saved.game.is_under_way()) {
                    lack = "no game to resume: the unfinished one is open in another window";
                }
                Ok(None)
            }
            Err(fault) => Err(fault),
        });
        game.ok_or(lack)
    }

    /// Opens a game to look at. If it is the player's own and unfinished, the look is recorded.
    pub fn review(&mut self, path: &Path) -> Result<Game, Fault> {
        let resumed = self.folder.holds(path).then(|| self.resume(path, u8::MAX).ok());
        resumed.flatten().map_or_else(|| Ok(Saved::load(path)?.game), Ok)
    }

    /// The same for the game played last.
    pub fn review_latest(&mut self) -> Option<Game> {
        self.latest(|store, path| Ok(Some(store.review(path)?).filter(Game::is_begun)))
    }

    pub fn survey(&self, extent: Extent) -> Survey {
        let present = self.present.as_ref().map(|file| file.path().to_owned());
        Survey { folder: self.folder.clone(), present, extent }
    }

    /// The latest game that `open` accepts. A file that it cannot read is named and passed over.
    fn latest(
        &mut self,
        mut open: impl FnMut(&mut Self, &Path) -> Result<Option<Game>, Fault>,
    ) -> Option<Game> {
        let paths = self.folder.games().map_err(|trouble| self.warn(trouble));
        paths.ok()?.iter().rev().find_map(|path| match open(self, path) {
            Ok(game) => game,
            Err(Fault::Empty) => None,
            Err(fault) => {
                self.warnings.push(survey::skipping(path, &fault));
                None
            }
        })
    }

    fn warn(&mut self, warning: String) {
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
