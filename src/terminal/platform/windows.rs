//! All that the program needs of Windows, which has no signals and no job control.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::SyncSender;

use winapi_util::{HandleRef, console, file};

use super::wakeups::Wakeup;

/// Whether the full screen would get any keys. Git Bash without a pseudo-console passes for a
/// terminal, but its input is a pipe, and crossterm reads only a console.
pub fn can_read_keys() -> bool {
    console::mode(HandleRef::stdin()).is_ok()
}

#[expect(clippy::unnecessary_wraps, reason = "it has the signature of its Unix twin")]
pub fn watch(_: &SyncSender<Wakeup>) -> io::Result<()> {
    Ok(())
}

pub fn hung_up() -> Option<u8> {
    None
}

pub fn stop() {}

pub fn stop_for_terminal() {}

pub fn is_in_background() -> bool {
    false
}

pub fn fail_background_reads() {}

pub fn is_background_read(_: &io::Error) -> bool {
    false
}

pub fn flag_continuation(_: Arc<AtomicBool>) {}

/// Whether standard output goes to a regular file.
pub fn output_is_a_file() -> bool {
    file::typ(HandleRef::stdout()).is_ok_and(|kind| kind.is_disk())
}

pub fn survive_size_limit() {}

pub fn widen_output() {}
