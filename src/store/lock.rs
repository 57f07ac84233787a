//! Keeps two processes from playing the same game, while anyone may still read its file.

use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::Duration;

/// [`is_held`] takes a lock for an instant, so only one that outlasts so many pauses is a player's.
const RETRIES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(5);

/// Opens a file for this process alone. If another has it, the error is `WouldBlock`.
pub fn open(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    for _ in 0..RETRIES {
        match try_open(path, options) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    try_open(path, options)
}

/// Whether a process has a file to itself.
pub fn is_held(path: &Path) -> bool {
    try_open(path, File::options().read(true))
        .is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

#[cfg(not(windows))]
fn try_open(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    let file = options.open(path)?;
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
        // A disk that has no locks is still better than none.
        _ => Ok(file),
    }
}

/// On Windows a lock would bar readers too, so the file is opened to be shared only with them.
#[cfg(windows)]
fn try_open(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    use std::os::windows::fs::OpenOptionsExt;
    const FILE_SHARE_READ: u32 = 1;
    const ERROR_SHARING_VIOLATION: i32 = 32;
    options.share_mode(FILE_SHARE_READ).open(path).map_err(|error| match error.raw_os_error() {
        Some(ERROR_SHARING_VIOLATION) => ErrorKind::WouldBlock.into(),
        _ => error,
    })
}

/// Whether nobody has changed or replaced a file between two looks at it.
#[cfg(unix)]
pub fn is_untouched(before: &Metadata, now: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    let state = |file: &Metadata| (file.ino(), file.len(), file.modified().ok());
    state(before) == state(now)
}

/// Here nobody else can write a file while it is open.
#[cfg(not(unix))]
pub fn is_untouched(_: &Metadata, _: &Metadata) -> bool {
    true
}
