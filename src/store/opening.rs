//! Opens saved games, either to play on in them or only to look at them.

use std::path::{Path, PathBuf};

use jiff::Timestamp;

use super::game_file::GameFile;
use super::reader::LoadError;
use super::saved::SavedFile;
use super::{Store, scan};
use crate::app::StoreWarning;
use crate::game::{Event, Game, GameId, Played};
use crate::records::{NotResumed, Outcome, Summary, Wanted};

impl Store {
    /// Locks and opens the unfinished game that `wanted` asks for.
    pub fn resume(&mut self, wanted: &Wanted, now: Timestamp) -> Result<Game, NotResumed> {
        // If saving has failed, this process holds games, or moves, that are not on the disk.
        let in_memory: Vec<_> = self.files.iter().filter_map(GameFile::outcome).collect();
        let summary = self.summary().with(&in_memory);
        let mut reason = NotResumed::NoneUnfinished;
        for known in wanted.candidates(&summary, now) {
            reason = match self.open(known) {
                Ok(game) => return Ok(game),
                Err(LoadError::Busy) => NotResumed::OpenElsewhere,
                Err(error) => NotResumed::Unreadable(error.to_string()),
            };
        }
        Err(reason)
    }

    /// Reads the game or run at `path`, to review it. If it is one of the player's own unfinished
    /// games, according to `summary`, the review is noted in its file as help.
    pub fn review(&mut self, path: &Path, summary: &Summary) -> Result<Played, LoadError> {
        let mut played = SavedFile::load(path)?.into_played();
        let own = self.folder.id_of(path).and_then(|id| summary.game_in(&id));
        if let (Played::Game(game), Some(known)) = (&mut played, own) {
            let is_noted = known.is_solved() || self.note_review(known);
            if !is_noted && known.setup.blind && !known.is_assisted {
                return Err(LoadError::Blind);
            }
            summary.add_help_from_copies(game);
        }
        Ok(played)
    }

    /// The file of the game or the run that was played last.
    pub fn latest(&self, summary: &Summary, now: Timestamp) -> Option<PathBuf> {
        let game = summary.latest(now);
        let runs = summary.runs().all().iter().map(|run| &run.header);
        let run = runs
            .rev()
            .find(|run| game.is_none_or(|game| (game.last_played..=now).contains(&run.opened)));
        self.folder.path_of(run.map(|run| &run.id).or(game.map(|game| &game.id))?).ok()
    }

    /// Reads one of the player's own games or runs, without locking or changing it.
    pub(super) fn look_up(&self, id: &GameId) -> Result<Played, StoreWarning> {
        let path = self.folder.path_of(id).map_err(LoadError::from);
        let played = path.and_then(|path| SavedFile::load(&path)).map(SavedFile::into_played);
        played.map_err(|error| scan::skipped(id, &error))
    }

    /// Writes into the file of the `known` game that it was reviewed, and returns whether that
    /// worked.
    fn note_review(&mut self, known: &Outcome) -> bool {
        let Ok(mut game) = self.open(known) else { return false };
        game.apply(Event::Review).expect("an unsolved game takes help");
        self.save_game(&mut game);
        self.files.retain(|file| file.id() != game.id());
        self.is_saving()
    }

    /// Locks and opens the fullest file of the `known` game, which must be unfinished.
    fn open(&mut self, known: &Outcome) -> Result<Game, LoadError> {
        let mut others = known.files().filter(|&id| self.files.iter().all(|own| own.name() != id));
        if others.any(|id| self.folder.is_locked(id)) {
            return Err(LoadError::Busy);
        }
        let is_own = |file: &&GameFile| file.name() == &known.id;
        let (file, mut game) = if let Some(own) = self.files.iter().find(is_own) {
            (None, own.read()?)
        } else if self.writes {
            let (file, game) = GameFile::open(self.folder.clone(), known.id.clone())?;
            (Some(file), game)
        } else {
            (None, SavedFile::load(&self.folder.path_of(&known.id)?)?.into_game()?)
        };
        // The file may have changed since it was scanned.
        if game.is_solved() {
            return Err(LoadError::Finished);
        }
        if let Some(file) = file {
            self.switch_to(file);
            self.is_failing = false;
        }
        if known.is_assisted {
            game.add_help_from_copy();
        }
        Ok(game)
    }
}
