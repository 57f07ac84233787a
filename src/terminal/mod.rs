//! The real terminal, and the loop that joins it to the app.

mod backend;
mod event_loop;
mod inputs;
mod modes;
#[cfg_attr(unix, path = "platform/unix.rs")]
#[cfg_attr(not(unix), path = "platform/other.rs")]
mod platform;
mod stopwatch;
mod store_worker;

pub use event_loop::{Ending, Options, run, window_size};
pub use modes::restore_on_panic;
pub use platform::{output_is_a_file, survive_size_limit, widen_output};
pub use stopwatch::Stopwatch;
