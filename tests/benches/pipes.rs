//! The commands that stream: `solve`, `check` and `distance -`.

use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{fs, thread};

use crate::HANOI;
use crate::process::peak_memory;
use crate::table::{Unit, compare, interleave, missing, within};

pub fn run() {
    solve();
    solve_under_adjacent_rules();
    let back_and_forth = b"Move disc 1 from 1 to 2\nMove disc 1 from 2 to 1\n".repeat(500_000);
    scaling("check", "check -n 20", &back_and_forth);
    check_with_a_pattern();
    check_on_one_line();
    scaling("distance -", "distance -", &print("random -n 20 --seed 1 --count 1e6"));
}

fn print(arguments: &str) -> Vec<u8> {
    Command::new(HANOI).args(arguments.split(' ')).output().unwrap().stdout
}

fn solve() {
    let folder = tempfile::tempdir().unwrap();
    let (moves, textbook) = (folder.path().join("moves"), folder.path().join("textbook"));
    fs::write(&moves, print("solve -n 22")).unwrap();
    let length = moves.metadata().unwrap().len();
    let mut ours = || drained(Command::new(HANOI).args(["solve", "-n", "22"]), length);

    let [solve, cat] =
        interleave(21, [&mut ours, &mut || drained(Command::new("cat").arg(&moves), length)]);
    compare("solve -n 22 into a pipe", Unit::Seconds, solve.median(), ("cat", cat.median()), 1.5);

    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/benches/textbook.c");
    if !Command::new("cc")
        .args(["-O2", "-o"])
        .args([&textbook, &source])
        .status()
        .is_ok_and(|status| status.success())
    {
        return missing("solve -n 22, beside C", "apt install gcc");
    }
    let [solve, in_c] =
        interleave(7, [&mut ours, &mut || drained(Command::new(&textbook).arg("22"), length)]);
    compare(
        "solve -n 22 into a pipe",
        Unit::Seconds,
        solve.median(),
        ("C with printf", in_c.median()),
        0.2,
    );
}

fn solve_under_adjacent_rules() {
    const ARGUMENTS: &str = "solve --rules adjacent -n 14";
    let moves = tempfile::NamedTempFile::new().unwrap();
    fs::write(&moves, print(ARGUMENTS)).unwrap();
    let length = moves.path().metadata().unwrap().len();
    let mut ours = || drained(Command::new(HANOI).args(ARGUMENTS.split(' ')), length);
    let [solve, cat] =
        interleave(21, [&mut ours, &mut || drained(Command::new("cat").arg(moves.path()), length)]);
    compare(
        &format!("{ARGUMENTS} into a pipe"),
        Unit::Seconds,
        solve.median(),
        ("cat", cat.median()),
        3.0,
    );
}

fn check_with_a_pattern() {
    for (format, pattern) in
        [("sentences", "Move disc {disc} from {from} to {to}"), ("pairs", "{from} {to}")]
    {
        let list =
            print(if format == "pairs" { "solve -n 20 --format pairs" } else { "solve -n 20" });
        let [with, without] = interleave(
            5,
            [&mut || solved(&["-n", "20", "--pattern", pattern], &list), &mut || {
                solved(&["-n", "20"], &list)
            }],
        );
        let what = format!("check --pattern, a million {format}");
        compare(&what, Unit::Seconds, with.median(), ("unaided", without.median()), 3.0);
    }
}

/// A line of 14 MiB beside one of an eighth of that.
fn check_on_one_line() {
    let [long, short] = ["21", "18"].map(|discs| {
        let list = String::from_utf8(print(&format!("solve -n {discs} --format pairs"))).unwrap();
        (["-n", discs], list.replace(' ', "-->").replace('\n', ", ").into_bytes())
    });
    let [long, short] =
        interleave(3, [&mut || solved(&long.0, &long.1), &mut || solved(&short.0, &short.1)]);
    compare(
        "check, 14 MiB on one line",
        Unit::Seconds,
        long.median(),
        ("for an eighth", short.median()),
        10.0,
    );
}

/// The seconds that `check` takes to pass a list.
fn solved(arguments: &[&str], list: &[u8]) -> f64 {
    let began = Instant::now();
    let mut command = Command::new(HANOI);
    command.arg("check").args(arguments).stdin(Stdio::piped()).stdout(Stdio::null());
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(list).unwrap();
    assert!(child.wait().unwrap().success());
    began.elapsed().as_secs_f64()
}

/// The seconds that a command takes to write its output, which must have this length, to a pipe.
fn drained(command: &mut Command, length: u64) -> f64 {
    let began = Instant::now();
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let (mut output, mut chunk, mut total) = (child.stdout.take().unwrap(), vec![0; 1 << 16], 0);
    while let Ok(read @ 1..) = output.read(&mut chunk) {
        total += read as u64;
    }
    assert!(child.wait().unwrap().success() && total == length);
    began.elapsed().as_secs_f64()
}

/// Compares a command on a million lines with the same on ten million.
fn scaling(name: &str, arguments: &str, million: &[u8]) {
    let (mut small_peak, mut large_peak) = (0.0, 0.0);
    let [small, large] = interleave(
        3,
        [&mut || fed(arguments, million, 1, &mut small_peak), &mut || {
            fed(arguments, million, 10, &mut large_peak)
        }],
    );
    within(&format!("{name}, a million lines"), Unit::Seconds, small.median(), 1.0);
    compare(
        &format!("{name}, ten million lines"),
        Unit::Seconds,
        large.median(),
        ("for a million", small.median()),
        11.0,
    );
    compare(
        &format!("{name}, peak memory on ten million"),
        Unit::Bytes,
        large_peak,
        ("for a million", small_peak),
        1.1,
    );
}

/// The seconds that the program takes over some copies of an input.
fn fed(arguments: &str, input: &[u8], copies: usize, peak: &mut f64) -> f64 {
    let began = Instant::now();
    let mut command = Command::new(HANOI);
    command
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let mut child = command.spawn().unwrap();
    let (mut stdin, mut stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    thread::spawn(move || io::copy(&mut stdout, &mut io::sink()));
    for _ in 0..copies {
        stdin.write_all(input).unwrap();
    }
    // Once its input is closed it may be gone, and its figures with it.
    *peak = peak_memory(child.id());
    drop(stdin);
    assert!(matches!(child.wait().unwrap().code(), Some(0 | 1)));
    began.elapsed().as_secs_f64()
}
