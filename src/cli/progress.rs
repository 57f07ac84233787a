//! A progress bar for output that takes a while.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

const QUIET_FOR: Duration = Duration::from_secs(1);
/// How much work is done between two looks at the clock.
const STRIDE: u128 = 1024;
/// The total may not fit in a `u64`, so the bar counts in parts of it.
const PARTS: u64 = 1 << 20;

pub struct Progress {
    /// The bar, if anyone is there to see it.
    bar: Option<ProgressBar>,
    began: Instant,
    done: u128,
    total: u128,
    next_look: u128,
}

impl Progress {
    pub fn new(total: u128) -> Self {
        // Output on the terminal is its own sign of progress, and a bar would be mixed into it.
        let is_wanted = io::stderr().is_terminal() && !io::stdout().is_terminal();
        let bar = is_wanted.then(|| {
            let style = ProgressStyle::with_template("[{bar:40}] {percent}% in {elapsed}");
            let style = style.expect("the template is well formed").progress_chars("= ");
            ProgressBar::new(PARTS).with_style(style).with_finish(ProgressFinish::AndClear)
        });
        Self { bar, began: Instant::now(), done: 0, total, next_look: STRIDE }
    }

    pub fn advance(&mut self, count: u128) {
        self.done += count;
        let Some(bar) = self.bar.as_ref().filter(|_| self.done >= self.next_look) else { return };
        self.next_look = self.done.saturating_add(STRIDE);
        if self.began.elapsed() >= QUIET_FOR {
            bar.set_position((self.done as f64 / self.total as f64 * PARTS as f64) as u64);
        }
    }
}
