//! The file of settings, which a person may edit.

mod line;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use super::atomic;
use super::folder::Folder;
use super::text::{Input, InputError};
use crate::app::{Setting, Settings, StoreWarning};
use crate::input::Keymap;

const FILE: &str = "settings.txt";
const LOCK_FILE: &str = "settings.lock";
/// A longer file is surely something else.
const MOST_LINES: usize = 1000;

/// All that the file sets.
#[derive(Default)]
pub struct Preferences {
    pub settings: Settings,
    pub keymap: Keymap,
}

pub struct SettingsFile {
    pub(super) folder: Folder,
    /// Where earlier releases kept the file: beside the games. Its lines hold until the file in
    /// `folder` says otherwise.
    old_path: Option<PathBuf>,
}

impl SettingsFile {
    pub fn new(folder: Folder, games: &Folder) -> Self {
        let old_folder = games.path().ok().filter(|_| *games != folder);
        Self { old_path: old_folder.map(|path| path.join(FILE)), folder }
    }

    /// The preferences, and a warning for each mistake. What is mistaken keeps its default.
    pub fn load(&self) -> (Preferences, Vec<StoreWarning>) {
        let (mut preferences, mut warnings) = (Preferences::default(), Vec::new());
        let path = self.folder.path().ok().map(|folder| folder.join(FILE));
        for path in self.old_path.iter().chain(&path) {
            let mut lines = Vec::new();
            let outcome = read_lines(path, &mut lines);
            for (text, line) in lines.iter().zip(1..) {
                if let Err(cause) = line::apply(text, &mut preferences) {
                    warnings.push(StoreWarning::BadSetting { line, cause });
                }
            }
            if let Err(error) = outcome {
                warnings.push(StoreWarning::SettingsNotRead { cause: error.to_string() });
            }
        }
        (preferences, warnings)
    }

    /// Changes one setting, and keeps all the other lines.
    pub fn save(&self, setting: Setting, settings: Settings) -> io::Result<()> {
        let folder = self.folder.create()?;
        // Two windows take turns, so that neither overwrites the other's change. A disk that has
        // no locks is still better than none.
        let lock = File::create(folder.join(LOCK_FILE))?;
        let _ = lock.lock();

        let path = folder.join(FILE);
        // The old file moves with the first change, unless it is a link that the player made.
        let is_plain_file = |old: &&Path| old.symlink_metadata().is_ok_and(|old| old.is_file());
        let moving = self.old_path.as_deref().filter(is_plain_file).filter(|_| !path.exists());
        let mut lines = Vec::new();
        read_lines(moving.unwrap_or(&path), &mut lines).map_err(io::Error::other)?;
        if lines.is_empty() {
            lines.push(format!("# Settings for hanoi: {}.", Setting::names()));
            lines.push("# To change a key, write a line such as: key undo = z".to_owned());
        }
        line::set(&mut lines, setting, settings);
        atomic::replace(&path, &(lines.join("\n") + "\n"))?;
        if let Some(old) = moving {
            fs::set_permissions(&path, old.metadata()?.permissions())?;
            // If it cannot be removed it does no harm, since the new file says all that it does.
            let _ = fs::remove_file(old);
        }
        Ok(())
    }
}

/// Collects the lines of a file, as far as they can be read. A missing file has none.
fn read_lines(path: &Path, lines: &mut Vec<String>) -> Result<(), InputError> {
    if !path.is_file() {
        return Ok(());
    }
    let mut input = Input::new(File::open(path)?);
    while let Some((_, line)) = input.line()? {
        if lines.len() == MOST_LINES {
            return Err(io::Error::other(format!("the limit is {MOST_LINES} lines")).into());
        }
        lines.push(line.into_owned());
    }
    Ok(())
}
