//! Reads all the saved games, to learn what they add up to.

use super::folder::Folder;
use super::saved::{LoadError, Saved};
use crate::app::StoreWarning;
use crate::game::GameId;
use crate::records::{Outcome, Summary};
use crate::wording::echoed_path;

/// A scan that is ready to run, on any thread.
pub struct Scan {
    pub(super) folder: Folder,
}

impl Scan {
    /// The summary, and a warning for each file that could not be read.
    pub fn run(self) -> (Summary, Vec<StoreWarning>) {
        let ids = match self.folder.games() {
            Ok(ids) => ids,
            Err(error) => {
                let (folder, cause) = self.folder.describe(&error);
                return (Summary::default(), vec![StoreWarning::GamesNotListed { folder, cause }]);
            }
        };
        let (mut games, mut skipped, mut last_heckle) = (Vec::new(), Vec::new(), None);
        for id in ids {
            match self.read(&id) {
                Ok(Saved { game, opened_on, last_played, heckle }) => {
                    games.push(Outcome::new(&game, opened_on, last_played));
                    last_heckle = last_heckle.max(heckle);
                }
                // Another process may be about to write its first move.
                Err(LoadError::Empty) => {}
                Err(error) => {
                    let file = echoed_path(&Folder::file_name(&id));
                    skipped.push(StoreWarning::FileSkipped { file, cause: error.to_string() });
                }
            }
        }
        (Summary::new(games).with_last_heckle(last_heckle.map(|(_, number)| number)), skipped)
    }

    fn read(&self, id: &GameId) -> Result<Saved, LoadError> {
        let saved = Saved::load(&self.folder.path_of(id)?)?;
        if saved.game.is_begun() { Ok(saved) } else { Err(LoadError::Empty) }
    }
}
