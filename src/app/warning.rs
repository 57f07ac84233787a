//! What can go wrong with the stored data.

use thiserror::Error;

/// A problem with the stored data. `Display` gives the full message, as it is printed after
/// `hanoi:`. Every string in a warning is safe to show on a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum StoreWarning {
    #[error("cannot save the game in {folder}: {cause}")]
    GameNotSaved { folder: String, cause: String },
    #[error("cannot save the settings in {folder}: {cause}")]
    SettingsNotSaved { folder: String, cause: String },
    #[error("cannot list the saved games in {folder}: {cause}")]
    GamesNotListed { folder: String, cause: String },
    #[error("skipped {file}: {cause}")]
    FileSkipped { file: String, cause: String },
    #[error("{file}: {cause}")]
    SettingsNotRead { file: String, cause: String },
    #[error("{file} line {line}: {cause}")]
    BadSetting { file: String, line: usize, cause: String },
}
