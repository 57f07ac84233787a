//! Reads and writes saved games and settings. A failure to save never stops a game.

mod atomic;
mod copies;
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

use folder::Folder;
use game_file::GameFile;
use reader::LoadError;
use saved::SavedFile;
pub use scan::Scan;
pub use settings::Preferences;
use settings::SettingsFile;

use crate::app::{Setting, Settings, StoreWarning};
use crate::game::{Event, Game, GameId, Header, Journal, Played, RushSetup};
use crate::records::{NotResumed, Run, Summary, Wanted};

/// The program's access to the disk: saves and loads games and settings, and collects warnings
/// about what failed.
pub struct Store {
    folder: Folder,
    settings: SettingsFile,
    /// Whether the store may write to the disk at all.
    writes: bool,
    /// The file of the game in play. Only one game that is worth saving is ever in play.
    current: Option<GameFile>,
    /// Whether the last attempt to save a game failed.
    is_failing: bool,
    warnings: Vec<StoreWarning>,
    /// How many of `warnings` have already been returned by `take_new_warnings`.
    warnings_reported: usize,
}

impl Store {
    /// Creates a store, without reading or writing any file yet. If `writes` is false, the store
    /// never writes.
    pub fn new(writes: bool) -> Self {
        let folder = Folder::for_games();
        Self {
            settings: SettingsFile::new(Folder::for_settings(), &folder),
            folder,
            writes,
            current: None,
            is_failing: false,
            warnings: Vec::new(),
            warnings_reported: 0,
        }
    }

    /// All the warnings so far, oldest first.
    pub fn warnings(&self) -> &[StoreWarning] {
        &self.warnings
    }

    /// Returns the warnings that were added since the last call of this method.
    pub fn take_new_warnings(&mut self) -> &[StoreWarning] {
        &self.warnings[mem::replace(&mut self.warnings_reported, self.warnings.len())..]
    }

    /// Whether games are being saved: the store may write, and the last attempt to save did not
    /// fail.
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

    /// Saves a game's journal. A journal with a header starts a new file. Otherwise its entries are
    /// appended to the current file.
    pub fn save(&mut self, journal: &Journal) {
        self.append(journal, format::heading);
    }

    /// Saves a rush's journal. A journal with a header starts a new file. Otherwise its entries are
    /// appended to the current file.
    pub fn save_rush(&mut self, journal: &Journal<RushSetup>) {
        self.append(journal, format::rush_heading);
    }

    /// Records in the current file that the player quit at playing time `time`, and got the heckle
    /// with this `number`.
    pub fn save_heckle(&mut self, number: u16, time: Duration) {
        if let Some(file) = &mut self.current {
            // Nothing is lost if this fails: at worst the heckle comes again.
            let _ = file.append_heckle(number, time);
        }
    }

    /// Makes sure that the current game's file holds everything saved so far. Call it before
    /// leaving the game.
    pub fn flush(&mut self) {
        if let Some(file) = self.current.as_mut().filter(|file| file.has_new_lines()) {
            let outcome = file.flush();
            self.record_save_outcome(outcome);
        }
    }

    /// Saves the entries of `game` that have not been saved yet.
    pub fn save_from(&mut self, game: &mut Game) {
        if let Some(journal) = game.take_unsaved() {
            self.save(&journal);
        }
    }

    /// Opens the unfinished game that `wanted` asks for, and makes it the current game.
    pub fn resume(&mut self, wanted: &Wanted) -> Result<Game, NotResumed> {
        let candidates: Vec<GameId> = match wanted {
            // Skip the scan: if saving has failed, this process may hold more of the game than a
            // scan would find on the disk.
            Wanted::Game(id) => vec![id.clone()],
            Wanted::Latest | Wanted::LatestBesides(_) | Wanted::Attempt(_) => {
                let summary = self.summary();
                wanted.candidates(&summary, Timestamp::now()).map(|game| game.id.clone()).collect()
            }
        };
        let mut reason = NotResumed::NoneUnfinished;
        for id in candidates {
            reason = match self.open(&id) {
                Ok(game) => return Ok(game),
                Err(LoadError::Busy) => NotResumed::OpenElsewhere,
                Err(error) => NotResumed::Unreadable(error.to_string()),
            };
        }
        Err(reason)
    }

    fn open(&mut self, id: &GameId) -> Result<Game, LoadError> {
        if !self.writes {
            let path = self.folder.path_of(id)?;
            if lock::is_held(&path) {
                return Err(LoadError::Busy);
            }
            return check_unfinished(SavedFile::load(&path)?.into_game()?);
        }
        if let Some(file) = self.current.as_ref().filter(|file| file.id() == id) {
            return check_unfinished(file.read()?);
        }
        let (file, game) = GameFile::open(self.folder.clone(), id.clone())?;
        let game = check_unfinished(game)?;
        self.flush();
        self.current = Some(file);
        self.is_failing = false;
        Ok(game)
    }

    /// Opens the game or rush at `path` for review. If it is one of the player's own unfinished
    /// games, the review is recorded in its file, which makes the game assisted.
    pub fn review(&mut self, path: &Path) -> Result<Played, LoadError> {
        let own = self.folder.id_of(path);
        let mut game = match own.as_ref().map(|id| self.open(id)) {
            Some(Ok(game)) => game,
            _ => match SavedFile::load(path)? {
                SavedFile::Game(saved) => saved.game,
                SavedFile::Rush(rush, _) => return Ok(Played::Rush(rush)),
            },
        };
        let would_reveal_distance = own.is_some() && game.hides_distance() && !game.is_assisted();
        if game.apply(Event::Review).is_ok() {
            self.save_from(&mut game);
        }
        let is_recorded = self.current.is_some() && !self.is_failing;
        if would_reveal_distance && !is_recorded {
            return Err(LoadError::Blind);
        }
        Ok(Played::Game(Box::new(game)))
    }

    /// The file of the game that was played last, or of the last run if there is no game. With
    /// `prefers_later`, the run is also taken if it was played after that game.
    pub fn latest(&self, summary: &Summary, prefers_later: bool) -> Option<PathBuf> {
        let now = Timestamp::now();
        let game = summary.latest(now);
        let is_later = |run: &&Run| {
            game.is_none_or(|game| {
                prefers_later && (game.last_played..=now).contains(&run.header.opened)
            })
        };
        let run = summary.runs().all().iter().rfind(is_later).map(|run| &run.header.id);
        self.folder.path_of(run.or(game.map(|game| &game.id))?).ok()
    }

    /// Reads one of the player's own finished games or runs, to look at it again.
    pub fn look_up(&mut self, id: &GameId) -> Result<Played, StoreWarning> {
        let played =
            self.folder.path_of(id).map_err(LoadError::from).and_then(|path| self.review(&path));
        played.map_err(|error| scan::skipped(id, &error))
    }

    /// Prepares a scan of the saved games. Nothing is read until [`Scan::run`] is called.
    pub fn scan(&self) -> Scan {
        Scan {
            folder: self.folder.clone(),
            own: self.current.as_ref().map(|file| file.id().clone()),
        }
    }

    /// Scans the saved games, with a warning for each file that is skipped.
    pub fn summary(&mut self) -> Summary {
        let (summary, skipped) = self.scan().run();
        for warning in skipped {
            self.warn(warning);
        }
        summary
    }

    /// Appends the entries of `journal` to the current file. If the journal has a header, first
    /// starts a new current file, whose first lines `heading` formats.
    fn append<S>(&mut self, journal: &Journal<S>, heading: fn(&Header<S>, &TimeZone) -> String) {
        if !self.writes {
            return;
        }
        if let Some(header) = &journal.header {
            self.flush();
            let text = heading(header, &TimeZone::system());
            self.current = Some(GameFile::new(self.folder.clone(), header.id.clone(), text));
        }
        if let Some(file) = &mut self.current {
            let outcome = file.append(&journal.entries, Timestamp::now());
            self.record_save_outcome(outcome);
        }
    }

    /// Records whether an attempt to save a game failed. Only the first failure adds a warning.
    fn record_save_outcome(&mut self, outcome: io::Result<()>) {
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

fn check_unfinished(game: Game) -> Result<Game, LoadError> {
    if !game.is_worth_saving() {
        Err(LoadError::Empty)
    } else if game.is_solved() {
        Err(LoadError::Finished)
    } else {
        Ok(game)
    }
}
