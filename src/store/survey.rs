//! Reads many saved games, to learn what they add up to.

use std::path::{Path, PathBuf};

use super::folder::{Folder, shown};
use super::saved::{Fault, Saved};
use crate::game::Archive;

/// How many of the latest games are enough for a tip or a heckle.
const RECENT: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Recent,
    All,
}

/// A survey that is ready to be made, on any thread.
pub struct Survey {
    pub(super) folder: Folder,
    /// The file of the game in play.
    pub(super) present: Option<PathBuf>,
    pub(super) extent: Extent,
}

impl Survey {
    pub fn make(self) -> Archive {
        let mut archive = Archive::default();
        let mut paths = self.folder.games().unwrap_or_else(|trouble| {
            archive.skipped.push(trouble);
            Vec::new()
        });
        if self.extent == Extent::Recent {
            paths.drain(..paths.len().saturating_sub(RECENT));
        }
        // The folder may be named by a relative path in one and by an absolute path in the other.
        let is_present = |path: &Path| {
            self.present.as_deref().is_some_and(|present| present.file_name() == path.file_name())
        };
        paths.sort_by_key(|path| is_present(path));
        for path in paths {
            match Saved::load(&path) {
                Ok(Saved { game, begun_on, .. }) if game.is_begun() => {
                    let is_present = is_present(&path);
                    archive.add(path, &game, begun_on, is_present);
                }
                // Another process may be about to write its first move.
                Ok(_) | Err(Fault::Empty) => {}
                Err(fault) => archive.skipped.push(skipping(&path, &fault)),
            }
        }
        archive
    }
}

/// A sentence on a file that is passed over.
pub(super) fn skipping(path: &Path, fault: &Fault) -> String {
    format!("skipped {}: {fault}", shown(path.file_name().map_or(path, Path::new)))
}
