//! Reads figures about a running process from Linux's `/proc`.

use std::fs;
use std::path::Path;

pub const MIB: f64 = (1 << 20) as f64;

/// The peak resident memory of the process `id`, in bytes.
pub fn peak_memory(id: u32) -> f64 {
    1024.0 * field(format!("/proc/{id}").as_ref(), "VmHWM:").unwrap()
}

/// How many times the threads of the process `id` have gone to sleep.
pub fn sleeps(id: u32) -> f64 {
    let threads = fs::read_dir(format!("/proc/{id}/task")).unwrap();
    threads.filter_map(|thread| field(&thread.ok()?.path(), "voluntary_ctxt_switches:")).sum()
}

fn field(folder: &Path, name: &str) -> Option<f64> {
    let status = fs::read_to_string(folder.join("status")).ok()?;
    status.lines().find_map(|line| line.strip_prefix(name))?.split_whitespace().next()?.parse().ok()
}
