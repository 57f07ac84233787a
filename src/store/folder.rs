//! The folder that holds everything the program stores.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use etcetera::BaseStrategy;

use crate::game::GameId;
use crate::wording::{echoed_path, escaped};

const EXTENSION: &str = "hanoi";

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

    /// The saved games, in the order of their names.
    pub(super) fn games(&self) -> io::Result<Vec<GameId>> {
        let entries = match self.path().and_then(fs::read_dir) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?,
        };
        let mut games = Vec::new();
        for entry in entries {
            let path = entry?.path();
            // Opening anything but a file could wait for ever.
            games.extend(id_from_name(&path).filter(|_| path.is_file()));
        }
        games.sort_unstable();
        Ok(games)
    }

    pub(super) fn file_name(id: &GameId) -> PathBuf {
        let mut name = id.0.clone();
        name.push(format!(".{EXTENSION}"));
        name.into()
    }

    pub(super) fn path_of(&self, id: &GameId) -> io::Result<PathBuf> {
        Ok(self.path()?.join(Self::file_name(id)))
    }

    /// The game that a file holds, if it lies in this folder, by whatever path it was named.
    pub(super) fn id_of(&self, file: &Path) -> Option<GameId> {
        let folder = self.path().and_then(fs::canonicalize).ok()?;
        let file = fs::canonicalize(file).ok()?;
        id_from_name(&file).filter(|_| file.parent() == Some(&folder))
    }

    /// The folder and the cause of a failure to use it, as a warning shows them.
    pub(super) fn describe(&self, error: &io::Error) -> (String, String) {
        let folder = self.0.as_deref().map_or_else(|| "the data folder".to_owned(), echoed_path);
        (folder, escaped(&error.to_string()))
    }
}

fn id_from_name(path: &Path) -> Option<GameId> {
    let stem = path.file_stem().filter(|_| path.extension() == Some(EXTENSION.as_ref()))?;
    Some(GameId(stem.to_owned()))
}
