//! The real program in pipes.

#![cfg(feature = "game")]
#![allow(clippy::unwrap_used, reason = "a failed step is a failed test")]

mod check;
mod manual;
mod measure;
mod plain;
mod rules;
mod run;
mod rush;
mod solve;
mod stored;
