//! Reads all the saved games and rushes into a [`Summary`].

use super::folder::Folder;
use super::reader::LoadError;
use super::saved::SavedFile;
use crate::app::StoreWarning;
use crate::game::GameId;
use crate::records::{Run, Summary};
use crate::wording::echoed_path;

/// How many of the latest unfinished games are checked for being open in another window. Nobody has
/// more windows than this.
const MOST_WINDOWS: usize = 100;

/// A scan of all the saved games that is ready to run, on any thread.
pub struct Scan {
    pub(super) folder: Folder,
    /// The files that this process has locked.
    pub(super) own: Vec<GameId>,
}

impl Scan {
    /// Reads every saved file. Returns the summary, and a warning for each file that could not be
    /// read.
    pub fn run(self) -> (Summary, Vec<StoreWarning>) {
        let ids = match self.folder.games() {
            Ok(ids) => ids,
            Err(error) => {
                let (folder, cause) = self.folder.describe(&error);
                return (Summary::default(), vec![StoreWarning::GamesNotListed { folder, cause }]);
            }
        };
        let (mut games, mut runs, mut warnings) = (Vec::new(), Vec::new(), Vec::new());
        let mut last_heckle = None;
        for id in ids {
            match self.read(&id) {
                Ok(SavedFile::Game(saved)) if saved.game.is_worth_saving() => {
                    last_heckle = last_heckle.max(saved.timeline.heckle);
                    games.push(saved.outcome());
                }
                Ok(SavedFile::Rush(rush, timeline)) if rush.is_begun() => {
                    last_heckle = last_heckle.max(timeline.heckle);
                    runs.push(Run::from(&*rush));
                }
                // Skip a file with no play in it silently: another process may be about to write
                // the first move.
                Ok(_) | Err(LoadError::Empty) => {}
                Err(error) => warnings.push(skipped(&id, &error)),
            }
        }
        let last_heckle = last_heckle.map(|(_, number)| number);
        // Of equal copies the first is used, so put the files that have their original names first.
        games.sort_by_cached_key(|game| game.id != game.opened.into());
        let mut summary = Summary::new(games).with_runs(&runs).with_last_heckle(last_heckle);
        summary.note_open_games(MOST_WINDOWS, |id| {
            !self.own.contains(id) && self.folder.is_locked(id)
        });
        (summary, warnings)
    }

    fn read(&self, id: &GameId) -> Result<SavedFile, LoadError> {
        SavedFile::load(&self.folder.path_of(id)?)
    }
}

/// The warning for a saved file that could not be read.
pub fn skipped(id: &GameId, error: &LoadError) -> StoreWarning {
    StoreWarning::FileSkipped {
        file: echoed_path(&Folder::file_name(id)),
        cause: error.to_string(),
    }
}
