//! The folder that holds everything the program stores.

use std::path::{Path, PathBuf};
use std::time::SystemTime;
use std::{env, fs, io};

use etcetera::BaseStrategy;

use crate::game::wording::echoed;

pub const EXTENSION: &str = "hanoi";

/// It may not exist yet, and a user with no home has none.
#[derive(Clone, Debug)]
pub struct Folder(Option<PathBuf>);

impl Folder {
    pub fn locate() -> Self {
        let named = env::var_os("HANOI_DATA_DIR").filter(|path| !path.is_empty());
        let usual = || {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("hanoi"))
        };
        Self(named.map(PathBuf::from).or_else(usual))
    }

    pub(super) fn path(&self) -> io::Result<&Path> {
        let homeless =
            || io::Error::new(io::ErrorKind::NotFound, "no home folder; set HANOI_DATA_DIR");
        self.0.as_deref().ok_or_else(homeless)
    }

    /// The path of the folder, which is made if need be.
    pub(super) fn create(&self) -> io::Result<&Path> {
        self.path().and_then(|path| fs::create_dir_all(path).map(|()| path))
    }

    /// The files of the saved games, from the one played longest ago to the latest.
    pub(super) fn games(&self) -> Result<Vec<PathBuf>, String> {
        self.list().map_err(|error| self.trouble("cannot list the saved games", &error))
    }

    fn list(&self) -> io::Result<Vec<PathBuf>> {
        let entries = match self.path().and_then(fs::read_dir) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut games: Vec<(SystemTime, PathBuf)> = Vec::new();
        for entry in entries {
            let path = entry?.path();
            // Opening anything but a file could wait for ever.
            if path.extension().is_some_and(|extension| extension == EXTENSION)
                && let Ok(metadata) = path.metadata()
                && metadata.is_file()
            {
                games.push((metadata.modified()?, path));
            }
        }
        games.sort_unstable();
        Ok(games.into_iter().map(|(_, path)| path).collect())
    }

    /// Whether a file lies in this folder, by whatever path it was named.
    pub(super) fn holds(&self, file: &Path) -> bool {
        let (folder, file) = (self.path().and_then(fs::canonicalize), fs::canonicalize(file));
        folder.is_ok_and(|folder| file.is_ok_and(|file| file.parent() == Some(&folder)))
    }

    /// A sentence on a failure to use the folder.
    pub(super) fn trouble(&self, what: &str, error: &io::Error) -> String {
        let place = self.0.as_deref().map(|path| format!(" in {}", shown(path)));
        format!("{what}{}: {}", place.unwrap_or_default(), cause(error))
    }
}

/// A path, made safe to show.
pub fn shown(path: &Path) -> String {
    echoed(&path.to_string_lossy())
}

/// The system's reason for an error, without its number and the paths that a crate may add.
fn cause(error: &io::Error) -> String {
    let text = error.to_string();
    echoed(text.split(" (os error").next().unwrap_or_default())
}
