//! The messages that wake the event loop, which all arrive on one channel.

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Duration;

use crossterm::event::{self, Event, MouseEventKind};

use super::lookahead::Lookahead;
use super::platform;

/// How long to sleep before reading the terminal again, while another job has it.
const BACKGROUND_PAUSE: Duration = Duration::from_millis(20);

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Wakeup {
    Terminal(Event),
    /// The terminal's window was resized.
    Resized,
    /// The saved games have been read.
    ScanFinished,
    /// The terminal can no longer be read.
    Failed(io::Error),
    /// A signal asks for an exit with this status.
    Killed(u8),
    /// A signal (SIGTSTP) asks the process to suspend itself.
    Suspend,
    /// The process was continued (SIGCONT) after being suspended.
    Continued,
    /// Another job has taken the terminal.
    Backgrounded,
}

/// Starts a thread that reads the terminal's events and sends them to `wakeups`. The thread is
/// never joined, since nothing can interrupt its read.
pub fn read_terminal(wakeups: SyncSender<Wakeup>) -> io::Result<()> {
    let reader = move || {
        platform::fail_background_reads();
        let mut lookahead = Lookahead::default();
        let mut is_in_background = false;
        let error = loop {
            match panic::catch_unwind(AssertUnwindSafe(|| read_events(&mut lookahead))) {
                Ok(Ok(events)) => {
                    is_in_background = false;
                    for wakeup in events.into_iter().filter_map(wakeup_for) {
                        let _ = wakeups.send(wakeup);
                    }
                }
                Ok(Err(error)) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(Err(error)) if platform::is_background_read(&error) => {
                    if !is_in_background {
                        let _ = wakeups.send(Wakeup::Backgrounded);
                    }
                    is_in_background = true;
                    thread::sleep(BACKGROUND_PAUSE);
                }
                Ok(Err(error)) => break error,
                Err(_) => break io::Error::other("the reader of the terminal panicked"),
            }
        };
        let _ = wakeups.send(Wakeup::Failed(error));
    };
    thread::Builder::new().spawn(reader).map(drop)
}

/// Waits for one event, and returns the events whose meaning is now known. If `lookahead` is
/// holding keys back and no event comes in time, releases them instead.
fn read_events(lookahead: &mut Lookahead) -> io::Result<Vec<Event>> {
    if let Some(timeout) = lookahead.timeout()
        && !event::poll(timeout)?
    {
        return Ok(lookahead.release());
    }
    Ok(lookahead.push(event::read()?))
}

fn wakeup_for(event: Event) -> Option<Wakeup> {
    match event {
        // On Unix a signal reports the resize instead. On Windows the event's size is ignored,
        // because it is the size of the buffer, not of the window.
        Event::Resize(..) => cfg!(windows).then_some(Wakeup::Resized),
        // Windows reports the mouse even while no button is down, and each report would draw a
        // frame.
        Event::Mouse(mouse) if mouse.kind == MouseEventKind::Moved => None,
        _ => Some(Wakeup::Terminal(event)),
    }
}
