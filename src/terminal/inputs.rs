//! The one channel on which everything reaches the event loop.

use std::io;
use std::panic;
use std::sync::mpsc::SyncSender;
use std::thread;

use crossterm::event::{self, Event};

#[cfg_attr(not(unix), expect(dead_code, reason = "only Unix has signals"))]
pub enum Input {
    Terminal(Event),
    /// The saved games have been read.
    ScanFinished,
    /// The terminal can no longer be read.
    Failed(io::Error),
    /// A signal asks for an exit with this status.
    Killed(u8),
    Stop,
    Continued,
}

/// Reads the terminal on a thread that is never joined, since nothing can interrupt its read.
pub fn read_terminal(inputs: SyncSender<Input>) -> io::Result<()> {
    let reader = move || {
        let error = loop {
            match panic::catch_unwind(event::read) {
                Ok(Ok(event)) => drop(inputs.send(Input::Terminal(event))),
                Ok(Err(error)) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(Err(error)) => break error,
                Err(_) => break io::Error::other("the reader of the terminal panicked"),
            }
        };
        let _ = inputs.send(Input::Failed(error));
    };
    thread::Builder::new().spawn(reader).map(drop)
}
