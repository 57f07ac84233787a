//! Switches the terminal into the modes of the full screen, and always restores it.

use std::io::{self, BufWriter};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};

use super::platform;

/// The escape sequence that puts the keypad in numeric mode. In application mode the keypad sends
/// codes that crossterm drops, in place of digits.
const NUMERIC_KEYPAD: &str = "\x1b>";
/// The escape sequences that make the terminal report mouse motion only while a button is down, so
/// that moving over the window does not wake the event loop.
const ONLY_DRAGS: &str = "\x1b[?1003l\x1b[?1002h";

static ENTERED: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

pub fn enter(mouse: bool) -> io::Result<()> {
    // Turn raw mode off first, so that crossterm really sets it again: after a stop that we could
    // not catch, the shell has put its own settings back.
    terminal::disable_raw_mode()?;
    terminal::enable_raw_mode()?;
    #[cfg(windows)]
    platform::enable_resize_events()?;
    let mut out = BufWriter::new(io::stdout());
    if !ENTERED.swap(true, Ordering::SeqCst) {
        queue!(out, EnterAlternateScreen)?;
    }
    if mouse {
        MOUSE.store(true, Ordering::SeqCst);
        queue!(out, EnableMouseCapture)?;
    }
    // The Windows console reports keys and the mouse by other means. It has no paste event, and
    // `DisableMouseCapture` would not undo a mode that was printed.
    if cfg!(unix) {
        if mouse {
            queue!(out, Print(ONLY_DRAGS))?;
        }
        queue!(out, EnableBracketedPaste, Print(NUMERIC_KEYPAD))?;
    }
    execute!(out, Hide)
}

/// Whether the terminal is set up for the full screen: [`enter`] has run, and [`leave`] has not run
/// since.
pub fn is_entered() -> bool {
    ENTERED.load(Ordering::SeqCst)
}

/// Undoes [`enter`]. It may run twice, and ignores errors since the terminal may be gone.
pub fn leave() {
    if !ENTERED.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = BufWriter::new(io::stdout());
    if MOUSE.swap(false, Ordering::SeqCst) {
        let _ = queue!(out, DisableMouseCapture);
    }
    // A terminal with no alternate screen would keep the board, and print over it.
    let _ = queue!(out, ResetColor, MoveTo(0, 0), Clear(ClearType::FromCursorDown));
    let _ = execute!(out, DisableBracketedPaste, LeaveAlternateScreen, Show);
    #[cfg(windows)]
    platform::restore_resize_events();
    leave_raw_mode();
}

/// Turns raw mode off, unless another job has the terminal. Changing the terminal's settings from
/// the background would stop the process.
pub fn leave_raw_mode() {
    if !platform::is_in_background() {
        let _ = terminal::disable_raw_mode();
    }
}

/// Installs a panic hook that restores the terminal, and then calls the previous hook to report the
/// panic.
pub fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        leave();
        report(panic);
    }));
}
