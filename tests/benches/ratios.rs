//! `cargo bench`: each target of speed and memory, measured beside its peer in one run.
//!
//! Name some of `screen`, `saved`, `pipes` and `library` after `--` to run only those.
//! Memory and wake-ups are read from `/proc`, so this runs on Linux.

#![allow(clippy::unwrap_used, clippy::print_stdout, reason = "this is a report, run by hand")]

mod library;
mod pipes;
mod process;
mod rush;
mod saved;
mod screen;
mod table;
mod window;

use std::env;

const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

fn main() {
    let named: Vec<String> = env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    table::heading();
    for (name, run) in [
        ("screen", screen::run as fn()),
        ("saved", saved::run),
        ("pipes", pipes::run),
        ("library", library::run),
    ] {
        if named.is_empty() || named.iter().any(|word| word == name) {
            run();
        }
    }
}
