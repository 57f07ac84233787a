//! Measures time that passes while the process is running.

use std::mem;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::platform;

pub struct Stopwatch {
    last: Instant,
    was_stopped: Arc<AtomicBool>,
}

impl Stopwatch {
    pub fn start() -> Self {
        let was_stopped = Arc::default();
        platform::flag_continuation(Arc::clone(&was_stopped));
        Self { last: Instant::now(), was_stopped }
    }

    /// Returns the time since the last lap, and starts a new lap. Returns zero if the process was
    /// suspended during the lap.
    pub fn lap(&mut self) -> Duration {
        let now = Instant::now();
        let elapsed = now - mem::replace(&mut self.last, now);
        if self.was_stopped.swap(false, Ordering::SeqCst) { Duration::ZERO } else { elapsed }
    }
}
