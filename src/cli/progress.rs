//! A progress bar for output that takes a while.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const QUIET_FOR: Duration = Duration::from_secs(1);
const STEPS: u64 = 1_000_000;

pub struct Progress {
    /// When the work began, if anyone is there to be told.
    began: Option<Instant>,
    bar: Option<ProgressBar>,
    done: u128,
    total: u128,
    /// What was done at the last look at the clock.
    looked: u128,
}

impl Progress {
    pub fn new(total: u128) -> Self {
        // Output on the terminal is its own sign of progress, and a bar would be mixed into it.
        let is_wanted = io::stderr().is_terminal() && !io::stdout().is_terminal();
        Self { began: is_wanted.then(Instant::now), bar: None, done: 0, total, looked: 0 }
    }

    pub fn advance(&mut self, count: u128) {
        self.done += count;
        let Some(began) = self.began.filter(|_| self.done - self.looked >= 1024) else { return };
        self.looked = self.done;
        if began.elapsed() >= QUIET_FOR {
            let bar = self.bar.get_or_insert_with(|| {
                let style = ProgressStyle::with_template("[{bar:40}] {percent}% in {elapsed}");
                let style = style.expect("the template is well formed").progress_chars("=> ");
                let bar = ProgressBar::new(STEPS).with_style(style).with_elapsed(began.elapsed());
                bar.with_finish(ProgressFinish::AndClear)
            });
            bar.set_position((self.done as f64 / self.total as f64 * STEPS as f64) as u64);
        }
    }
}
