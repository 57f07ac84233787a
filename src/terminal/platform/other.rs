//! What stands in for `unix.rs` where there are no signals and no job control.

use std::io;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::mpsc::SyncSender;

use super::inputs::Input;

#[expect(clippy::unnecessary_wraps, reason = "it has the signature of its Unix twin")]
pub fn watch(_: &SyncSender<Input>) -> io::Result<()> {
    Ok(())
}

pub fn hung_up() -> Option<u8> {
    None
}

pub fn stop() {}

pub fn is_in_background() -> bool {
    false
}

pub fn flag_continuation(_: Arc<AtomicBool>) {}

pub fn output_is_a_file() -> bool {
    false
}

pub fn survive_size_limit() {}

pub fn widen_output() {}
