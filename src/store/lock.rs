//! Keeps two processes from playing the same game, while anyone may still read its file.

use std::fs::{File, Metadata, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread;
use std::time::Duration;

/// How many times [`open`] waits for `PAUSE` and tries a locked file again. [`is_held`] takes the
/// lock for an instant, so only a lock that outlasts all the retries belongs to a player.
const RETRIES: u32 = 20;
const PAUSE: Duration = Duration::from_millis(5);

/// Opens and locks the file at `path`. Fails with `WouldBlock` if another process holds the lock.
pub fn open(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    for _ in 0..RETRIES {
        match try_open(path, options) {
            Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(PAUSE),
            outcome => return outcome,
        }
    }
    try_open(path, options)
}

/// Whether any process holds the lock on the file at `path`.
pub fn is_held(path: &Path) -> bool {
    try_open(path, File::options().read(true))
        .is_err_and(|error| error.kind() == ErrorKind::WouldBlock)
}

#[cfg(not(windows))]
fn try_open(path: &Path, options: &mut OpenOptions) -> io::Result<File> {
    let file = options.open(path)?;
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Err(ErrorKind::WouldBlock.into()),
        // If the file system does not support locks, use the file unlocked rather than fail.
        _ => Ok(file),
    }
}

/// Opens the file at `path` so that other processes can read it but not write it. This stands in
/// for a lock, which on Windows would block readers too.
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

/// Whether a file was neither changed nor replaced between reading its metadata `before` and `now`.
#[cfg(unix)]
pub fn is_untouched(before: &Metadata, now: &Metadata) -> bool {
    use std::os::unix::fs::MetadataExt;
    let state = |file: &Metadata| (file.ino(), file.len(), file.modified().ok());
    state(before) == state(now)
}

/// Always returns `true`: on Windows, no other process can write a file while it is open here.
#[cfg(not(unix))]
pub fn is_untouched(_: &Metadata, _: &Metadata) -> bool {
    true
}
