//! The first build, which is a new player's first wait, beside that of an earlier release.

use std::path::Path;
use std::process::Command;
use std::time::Instant;

use crate::table::{Unit, compare, interleave, missing};

const WHAT: &str = "cold cargo build --release";
const EARLIER: &str = "a619f0a";

pub fn run() {
    let project = Path::new(env!("CARGO_MANIFEST_DIR"));
    let earlier = tempfile::tempdir().unwrap();
    let earlier = earlier.path();
    let cloned = succeeds(git(earlier).args(["clone", "--quiet"]).arg(project).arg("."))
        && succeeds(git(earlier).args(["checkout", "--quiet", EARLIER]));
    if !cloned {
        return missing(WHAT, "run this in a full git clone");
    }
    let [ours, theirs] = interleave(1, [&mut || build(project), &mut || build(earlier)]);
    compare(WHAT, Unit::Seconds, ours.median(), (&format!("at {EARLIER}"), theirs.median()), 0.5);
}

/// The seconds to build into an empty folder, with the crates already downloaded.
fn build(project: &Path) -> f64 {
    let target = tempfile::tempdir().unwrap();
    let cargo = |arguments: &[&str]| {
        let mut command = Command::new(env!("CARGO"));
        command.current_dir(project).env("CARGO_TARGET_DIR", target.path());
        assert!(succeeds(command.args(arguments).args(["--locked", "--quiet"])));
    };
    cargo(&["fetch"]);
    let start = Instant::now();
    cargo(&["build", "--release"]);
    start.elapsed().as_secs_f64()
}

fn git(folder: &Path) -> Command {
    let mut command = Command::new("git");
    command.current_dir(folder);
    command
}

fn succeeds(command: &mut Command) -> bool {
    command.status().is_ok_and(|status| status.success())
}
