//! The commands that stream: `solve` and `check`.

use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::HANOI;
use crate::process::peak_memory;
use crate::table::{LINEAR, Limit, Unit, compare, medians, missing};

pub fn run() {
    solve();
    check();
    check_with_a_pattern();
}

fn print(arguments: &str) -> Vec<u8> {
    Command::new(HANOI).args(arguments.split(' ')).output().unwrap().stdout
}

fn solve() {
    const WHAT: &str = "solve -n 22 into a pipe";
    let folder = tempfile::tempdir().unwrap();
    let textbook = folder.path().join("textbook");
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/benches/textbook.c");
    let built = Command::new("cc").args(["-O2", "-o"]).args([&textbook, &source]).status();
    if !built.is_ok_and(|status| status.success()) {
        return missing(WHAT, "apt install gcc");
    }
    let length = print("solve -n 22").len() as u64;
    let times = medians(
        7,
        || time_output(Command::new(HANOI).args(["solve", "-n", "22"]), length),
        || time_output(Command::new(&textbook).arg("22"), length),
    );
    compare(WHAT, "C with printf", Unit::Seconds, times, Limit::Ratio(1.0));
}

fn check() {
    let [million, tenth] =
        ["1e6", "1e5"].map(|moves| print(&format!("solve -n 20 --take {moves}")));
    let run = |list: &[u8]| cost_of_check(&["-n", "20"], list, 1);
    let times = medians(5, || run(&million).seconds, || run(&tenth).seconds);
    compare("check, a million moves", "for a tenth", Unit::Seconds, times, LINEAR);
    let peaks = [run(&million).peak_memory, run(&tenth).peak_memory];
    compare("check, its peak memory", "for a tenth", Unit::Bytes, peaks, Limit::Ratio(1.2));
}

/// The pattern nearly matches at every byte of the line, which is the worst case for a matcher.
fn check_with_a_pattern() {
    let arguments = ["-n", "2", "--pattern", "1{disc}{from}{to}z"];
    let run = |bytes| cost_of_check(&arguments, &vec![b'1'; bytes], 2).seconds;
    let times = medians(5, || run(10 << 20), || run(1 << 20));
    compare("check --pattern, a line of 10 MiB", "for a tenth", Unit::Seconds, times, LINEAR);
}

struct Cost {
    seconds: f64,
    peak_memory: f64,
}

/// Runs `hanoi check` on `list`, and returns its time and peak memory. It must exit with `status`.
fn cost_of_check(arguments: &[&str], list: &[u8], status: i32) -> Cost {
    let began = Instant::now();
    let mut command = Command::new(HANOI);
    command.arg("check").args(arguments).stdin(Stdio::piped());
    let mut child = command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    input.write_all(list).unwrap();
    // Read the memory first: once its input is closed, the process may exit and leave `/proc`.
    let peak_memory = peak_memory(child.id());
    drop(input);
    assert_eq!(child.wait().unwrap().code(), Some(status));
    Cost { seconds: began.elapsed().as_secs_f64(), peak_memory }
}

/// The seconds that `command` takes to write its output to a pipe. The output must be `length`
/// bytes long.
fn time_output(command: &mut Command, length: u64) -> f64 {
    let began = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let (mut output, mut chunk, mut total) = (child.stdout.take().unwrap(), vec![0; 1 << 16], 0);
    while let Ok(read @ 1..) = output.read(&mut chunk) {
        total += read as u64;
    }
    assert!(child.wait().unwrap().success() && total == length);
    began.elapsed().as_secs_f64()
}
