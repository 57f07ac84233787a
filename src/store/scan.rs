//! Reads all the saved games and rushes into a [`Summary`].

use super::folder::Folder;
use super::lock;
use super::reader::{LoadError, Times};
use super::saved::SavedFile;
use crate::app::StoreWarning;
use crate::game::GameId;
use crate::records::{Outcome, Run, Summary};
use crate::wording::echoed_path;

/// How many of the latest unfinished games are checked for being open in another window. Nobody has
/// more windows than this.
const MOST_WINDOWS: usize = 100;

/// A scan of all the saved games that is ready to run, on any thread.
pub struct Scan {
    pub(super) folder: Folder,
    /// The game that this process has open.
    pub(super) own: Option<GameId>,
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
        let (mut games, mut runs, mut skipped) = (Vec::new(), Vec::new(), Vec::new());
        let mut last_heckle = None;
        for id in ids {
            match self.read(&id) {
                Ok(SavedFile::Game(saved)) if saved.game.is_worth_saving() => {
                    let Times { first_played, last_played, .. } = saved.times;
                    games.push(Outcome {
                        first_played: first_played.unwrap_or(last_played),
                        ..Outcome::new(&saved.game, saved.opened_on, last_played)
                    });
                    last_heckle = last_heckle.max(saved.times.heckle);
                }
                Ok(SavedFile::Rush(rush, times)) if rush.is_begun() => {
                    runs.push(Run::from(&*rush));
                    last_heckle = last_heckle.max(times.heckle);
                }
                // Skip a file with no play in it silently: another process may be about to write
                // the first move.
                Ok(_) | Err(LoadError::Empty) => {}
                Err(error) => {
                    let file = echoed_path(&Folder::file_name(&id));
                    skipped.push(StoreWarning::FileSkipped { file, cause: error.to_string() });
                }
            }
        }
        let last_heckle = last_heckle.map(|(_, number)| number);
        let mut summary = Summary::new(games).with_runs(&runs).with_last_heckle(last_heckle);
        summary.note_open_games(MOST_WINDOWS, |id| {
            self.own.as_ref() != Some(id)
                && self.folder.path_of(id).is_ok_and(|path| lock::is_held(&path))
        });
        (summary, skipped)
    }

    fn read(&self, id: &GameId) -> Result<SavedFile, LoadError> {
        SavedFile::load(&self.folder.path_of(id)?)
    }
}
