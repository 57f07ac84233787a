//! A folder in which the program stores things.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use etcetera::BaseStrategy;

use crate::game::GameId;
use crate::wording::{echoed_path, escaped};

const EXTENSION: &str = "hanoi";

/// It may not exist yet, and a user with no home has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Folder(Option<PathBuf>);

impl Folder {
    pub fn for_games() -> Self {
        Self::locate(|system| system.data_dir())
    }

    pub fn for_settings() -> Self {
        Self::locate(|system| system.config_dir())
    }

    fn locate(usual: fn(&dyn BaseStrategy) -> PathBuf) -> Self {
        let named = env::var_os("HANOI_DATA_DIR").filter(|path| !path.is_empty());
        let system = || etcetera::base_strategy::choose_native_strategy().ok();
        Self(named.map(PathBuf::from).or_else(|| Some(usual(&system()?).join("hanoi"))))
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
        let folder = self.0.as_deref().map_or_else(|| "its folder".to_owned(), echoed_path);
        (folder, escaped(&error.to_string()))
    }
}

fn id_from_name(path: &Path) -> Option<GameId> {
    let stem = path.file_stem().filter(|_| path.extension() == Some(EXTENSION.as_ref()))?;
    Some(GameId(stem.to_owned()))
}
