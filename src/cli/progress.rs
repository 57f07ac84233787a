//! A progress bar for output that takes a while.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use crate::game::wording::clock;

const QUIET_FOR: Duration = Duration::from_secs(1);
const BAR: usize = 40;
/// Room for the bar and its figures.
const LINE: usize = BAR + 20;

pub struct Progress {
    /// When the work began, if anyone is there to be told.
    began: Option<Instant>,
    /// The line on show.
    shown: String,
    done: u128,
    total: u128,
    /// What was done at the last look at the clock.
    looked: u128,
}

impl Progress {
    pub fn new(total: u128) -> Self {
        // Output on the terminal is its own sign of progress, and a bar would be mixed into it.
        let is_wanted = io::stderr().is_terminal() && !io::stdout().is_terminal();
        Self {
            began: is_wanted.then(Instant::now),
            shown: String::new(),
            done: 0,
            total,
            looked: 0,
        }
    }

    pub fn advance(&mut self, count: u128) {
        self.done += count;
        let Some(began) = self.began.filter(|_| self.done - self.looked >= 1024) else { return };
        self.looked = self.done;
        if began.elapsed() >= QUIET_FOR {
            let share = self.done as f64 / self.total as f64;
            let (bar, percent) = ("=".repeat((share * BAR as f64) as usize), (share * 100.0) as u8);
            self.show(format!("[{bar:BAR$}] {percent}% in {}", clock(began.elapsed())));
        }
    }

    fn show(&mut self, line: String) {
        if line != self.shown {
            let _ = io::stderr().write_all(format!("{line:LINE$}\r").as_bytes());
            self.shown = line;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.show(String::new());
    }
}
