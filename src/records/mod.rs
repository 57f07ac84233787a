//! What many games add up to.

mod bests;
mod outcome;
mod summary;
mod totals;

pub use bests::{Best, Bests};
pub use outcome::{Grade, Outcome};
pub use summary::{RecentForm, Summary};
pub use totals::Records;
