//! The code that is specific to Windows, which has no signals and no job control.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::SyncSender;

use winapi_util::{HandleRef, console, file};

use super::wakeups::Wakeup;

/// The flag of a console's mode that makes it report changes of its size.
const ENABLE_WINDOW_INPUT: u32 = 0x0008;

static HAS_ADDED_WINDOW_INPUT: AtomicBool = AtomicBool::new(false);

/// Why this terminal cannot show the full screen, with the cure, or `None` if it can.
pub fn full_screen_obstacle() -> Option<&'static str> {
    // Git Bash without a pseudo-console passes for a terminal, but its input is a pipe, and
    // crossterm reads only a console.
    if console::mode(HandleRef::stdin()).is_err() {
        Some(
            "this terminal passes on no single keys; for the full screen, use Windows Terminal, or start Git Bash with MSYS=enable_pcon",
        )
    } else if !crossterm::ansi_support::supports_ansi() {
        Some(
            "this console prints escape codes as text; for the full screen, turn off 'Use legacy console', or use Windows Terminal",
        )
    } else {
        None
    }
}

#[expect(clippy::unnecessary_wraps, reason = "it has the signature of its Unix twin")]
pub fn start_signal_threads(_: &SyncSender<Wakeup>) -> io::Result<()> {
    Ok(())
}

/// Makes the console report resizes. crossterm asks for them only when it captures the mouse.
pub fn enable_resize_events() -> io::Result<()> {
    let mode = console::mode(HandleRef::stdin())?;
    HAS_ADDED_WINDOW_INPUT.fetch_or(mode & ENABLE_WINDOW_INPUT == 0, Ordering::SeqCst);
    console::set_mode(HandleRef::stdin(), mode | ENABLE_WINDOW_INPUT)
}

/// Undoes [`enable_resize_events`].
pub fn restore_resize_events() {
    if HAS_ADDED_WINDOW_INPUT.swap(false, Ordering::SeqCst)
        && let Ok(mode) = console::mode(HandleRef::stdin())
    {
        let _ = console::set_mode(HandleRef::stdin(), mode & !ENABLE_WINDOW_INPUT);
    }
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
