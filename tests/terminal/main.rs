//! The real program on a pseudo-terminal.

#![cfg(all(unix, feature = "game"))]
#![allow(clippy::unwrap_used, reason = "a failed step is a failed test")]

mod colors;
mod escapes;
mod jobs;
mod keyboard;
mod leaving;
mod mouse;
mod ordering;
mod playing;
mod pty;
mod replacing;
mod reviews;
mod saving;
mod settings;
