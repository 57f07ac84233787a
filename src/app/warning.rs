//! What can go wrong with the stored data.

use thiserror::Error;

/// Each displays in full, as it is printed after `hanoi:`. Every text in it is safe to show.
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
