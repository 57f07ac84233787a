//! Waits until the shell gives this job the terminal.

use std::iter;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::wakeups::Wakeup;
use super::{modes, platform};

/// How long a signal may take to arrive from the thread that watches for it.
const SIGNAL_DELAY: Duration = Duration::from_millis(200);

/// Blocks while this job is in the background. Returns `None` once the terminal may be taken over,
/// or the exit status if a signal asks the program to exit.
///
/// When a stopped job is sent `kill`, the shell continues it in the background so that it can exit.
/// Touching the terminal from there would stop the job again, before it has handled that signal.
pub fn wait(wakeups: &Receiver<Wakeup>) -> Option<u8> {
    let mut has_stopped = false;
    while platform::is_in_background() {
        // SIGSTOP cannot be caught, so the full screen may still be set up after it.
        modes::leave();
        let mut was_continued = false;
        for wakeup in iter::from_fn(|| wakeups.recv_timeout(SIGNAL_DELAY).ok()) {
            match wakeup {
                Wakeup::Killed(status) => return Some(status),
                Wakeup::Continued => was_continued = true,
                _ => {}
            }
        }
        // The system does not stop a job that no shell could continue. Its use of the terminal
        // fails instead, and that error ends the program.
        let is_orphan = has_stopped && !was_continued;
        if is_orphan || !platform::is_in_background() {
            break;
        }
        platform::stop_for_terminal();
        has_stopped = true;
    }
    None
}
