//! Waits until the shell gives this job the terminal.

use std::iter;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use super::wakeups::Wakeup;
use super::{modes, platform};

/// How long a signal may take to arrive from the thread that watches for it.
const SIGNAL_DELAY: Duration = Duration::from_millis(200);

/// Returns once the terminal may be taken over, or with the exit status that a signal asks for.
///
/// A shell continues a stopped job in the background to let it die of `kill`. Touching the
/// terminal from there would stop it again, before it has answered that signal.
pub fn wait(wakeups: &Receiver<Wakeup>) -> Option<u8> {
    let mut has_stopped = false;
    while platform::is_in_background() {
        // After a SIGSTOP, which cannot be caught, the screen is still ours.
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
