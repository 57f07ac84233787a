//! Output that goes nowhere, long lines, and input that never ends.

use std::io::{self, Write};
use std::process::{Child, Command, Stdio};

use super::options::check;
use super::{pairs, verdict};
use crate::run::{HANOI, feed};

const LISTS: [(&str, i32); 4] = [("13", 0), ("12", 1), ("13\n13", 1), ("14", 2)];

fn start(arguments: &str, out: impl Into<Stdio>, error: impl Into<Stdio>) -> Child {
    let mut command = Command::new(HANOI);
    command.args(arguments.split(' ')).stdin(Stdio::piped()).stdout(out).stderr(error);
    command.spawn().unwrap()
}

#[test]
fn the_status_is_the_verdicts_when_nobody_reads_the_output() {
    let unread = || io::pipe().unwrap().1;
    for (list, status) in LISTS {
        for arguments in ["check -n 1 --one-based", "check -n 1 --one-based --json"] {
            let mut child = start(arguments, unread(), unread());
            child.stdin.take().unwrap().write_all(list.as_bytes()).unwrap();
            assert_eq!(child.wait().unwrap().code(), Some(status), "{list}");
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_status_is_the_verdicts_when_the_disk_is_full() {
    for (list, status) in &LISTS[..3] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let mut child = start("check -n 1 --one-based", full, Stdio::piped());
        child.stdin.take().unwrap().write_all(list.as_bytes()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(*status), "{list}");
        assert!(output.stderr.starts_with(b"hanoi: cannot write the output"));
    }
}

#[test]
fn the_moves_of_many_discs_may_share_a_line() {
    let line = pairs("-n 12").replace(' ', "->").replace('\n', ", ");
    assert_eq!(verdict("-n 12", &line)["moves"], 4095);
    check(&["-n", "12", "--pattern", "{from}->{to}"], &line).says("Solved in 4,095");
    feed("--classic -n 12", line).says("exactly par");
}

#[test]
fn a_line_beyond_the_limit_is_refused() {
    feed("check -n 3", "x".repeat((16 << 20) + 1))
        .refuses("line 1 is too long; the limit is 16 MiB");
}

#[test]
fn a_program_that_never_stops_gets_a_verdict_on_its_illegal_move() {
    let mut child = start("check -n 2", Stdio::null(), Stdio::null());
    let mut input = child.stdin.take().unwrap();
    while input.write_all("AC\n".repeat(1000).as_bytes()).is_ok() {}
    assert_eq!(child.wait().unwrap().code(), Some(1));
}
