//! A progress bar for output that takes a while.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// How long the work must have run before the bar is shown.
const SHOW_AFTER: Duration = Duration::from_secs(1);
/// How many units of work are done between two checks of the clock.
const CHECK_INTERVAL: u128 = 1024;
/// The length of the bar. The real total may not fit in a `u64`, so progress is scaled to this
/// range.
const BAR_LENGTH: u64 = 1 << 20;

pub struct Progress {
    /// The bar, or `None` unless standard error is a terminal and standard output is not.
    bar: Option<ProgressBar>,
    began: Instant,
    done: u128,
    total: u128,
    next_check: u128,
}

impl Progress {
    pub fn new(total: u128) -> Self {
        // Output on the terminal is its own sign of progress, and a bar would be mixed into it.
        let is_wanted = io::stderr().is_terminal() && !io::stdout().is_terminal();
        let bar = is_wanted.then(|| {
            let style = ProgressStyle::with_template("[{bar:40}] {percent}% in {elapsed}");
            let style = style.expect("the template is well formed").progress_chars("= ");
            ProgressBar::new(BAR_LENGTH).with_style(style).with_finish(ProgressFinish::AndClear)
        });
        Self { bar, began: Instant::now(), done: 0, total, next_check: CHECK_INTERVAL }
    }

    pub fn advance(&mut self, count: u128) {
        self.done += count;
        let Some(bar) = self.bar.as_ref().filter(|_| self.done >= self.next_check) else { return };
        self.next_check = self.done.saturating_add(CHECK_INTERVAL);
        if self.began.elapsed() >= SHOW_AFTER {
            bar.set_position((self.done as f64 / self.total as f64 * BAR_LENGTH as f64) as u64);
        }
    }
}
