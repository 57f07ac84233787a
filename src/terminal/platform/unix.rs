//! All that the program needs of Unix in particular.

use std::fs::File;
use std::io;
use std::os::fd::AsFd;
use std::process;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::SyncSender;
use std::thread;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use rustix::{process::getpgrp, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGXFSZ};
use signal_hook::iterator::Signals;

use super::inputs::Input;

/// How long the main thread gets to leave by itself, once told to.
const GRACE: Duration = Duration::from_millis(700);

/// Reports signals and the loss of the terminal from threads of their own.
pub fn watch(inputs: &SyncSender<Input>) -> io::Result<()> {
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT])?;
    let sender = inputs.clone();
    thread::Builder::new().spawn(move || {
        for signal in &mut signals {
            match signal {
                SIGTSTP => drop(sender.send(Input::Stop)),
                SIGCONT => drop(sender.send(Input::Continued)),
                _ => end(&sender, signal),
            }
        }
    })?;

    // crossterm's reader spins for ever on a closed terminal, and SIGHUP may never come. With no
    // events asked for, `poll` returns only on a hang-up.
    let sender = inputs.clone();
    thread::Builder::new().spawn(move || {
        let stdin = io::stdin();
        if retry_on_intr(|| poll(&mut [PollFd::new(&stdin, PollFlags::empty())], None)).is_ok() {
            end(&sender, SIGHUP);
        }
    })?;
    Ok(())
}

fn end(inputs: &SyncSender<Input>, signal: i32) -> ! {
    let status = 128 + signal as u8;
    let sender = inputs.clone();
    thread::spawn(move || sender.send(Input::Killed(status)));
    // The main thread may be stuck writing to a terminal that has stopped reading.
    thread::sleep(GRACE);
    let _ = crossterm::terminal::disable_raw_mode();
    process::exit(status.into())
}

/// The exit status for a terminal that has hung up, if it has.
pub fn hung_up() -> Option<u8> {
    (termios::tcgetattr(io::stdin()).err() == Some(rustix::io::Errno::IO))
        .then_some(128 + SIGHUP as u8)
}

/// Stops the process until the shell continues it.
pub fn stop() {
    let _ = signal_hook::low_level::raise(SIGSTOP);
}

/// Whether another job has the terminal.
pub fn is_in_background() -> bool {
    termios::tcgetpgrp(io::stdin()).is_ok_and(|group| group != getpgrp())
}

/// Has a flag raised whenever the process continues after a stop.
pub fn flag_continuation(flag: Arc<AtomicBool>) {
    let _ = signal_hook::flag::register(SIGCONT, flag);
}

/// Whether standard output goes to a regular file.
pub fn output_is_a_file() -> bool {
    let handle = io::stdout().as_fd().try_clone_to_owned();
    handle.and_then(|handle| File::from(handle).metadata()).is_ok_and(|metadata| metadata.is_file())
}

/// Makes a write past the limit on a file's size fail, where it would kill the process.
pub fn survive_size_limit() {
    let _ = signal_hook::flag::register(SIGXFSZ, Arc::default());
}

/// Lets a pipe on standard output hold more, so that writer and reader seldom wait for each other.
pub fn widen_output() {
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(io::stdout(), 1 << 20);
}
