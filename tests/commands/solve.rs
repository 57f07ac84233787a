//! `hanoi solve`.

use std::fmt::Write;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::run::{HANOI, hanoi, print};

fn textbook(discs: u8, from: u8, to: u8, text: &mut String) {
    if discs > 0 {
        textbook(discs - 1, from, 6 - from - to, text);
        writeln!(text, "Move disc {discs} from {from} to {to}").unwrap();
        textbook(discs - 1, 6 - from - to, to, text);
    }
}

#[test]
fn between_towers_it_is_the_textbook_recursion() {
    for (discs, from, to) in [(1, 1, 3), (4, 1, 2), (5, 3, 1), (6, 2, 3), (13, 2, 1), (15, 3, 2)] {
        let mut expected = String::new();
        textbook(discs, from, to, &mut expected);
        assert!(print(&format!("solve -n {discs} --from {from} --to {to}")) == expected);
    }
}

#[test]
fn each_format_is_as_promised() {
    assert_eq!(print("solve -n 2 --format pairs --zero-based"), "0 1\n0 2\n1 2\n");
    assert_eq!(
        print("solve -n 2 --format json --skip 2"),
        "{\"move\":3,\"disc\":1,\"from\":2,\"to\":3}\n"
    );
    assert_eq!(print("solve -n 2 --towers").matches("- 2 -").count(), 4);
    assert_eq!(print("solve --from 333"), "");
}

#[test]
fn skip_and_take_cut_the_same_route() {
    for format in ["text", "json"] {
        let puzzle = format!("solve -n 15 --seed 5 --random-goal --format {format}");
        let whole = print(&puzzle);
        assert!(whole.lines().count() > 9000);
        for (skip, take) in [(0, 1), (1, 0), (4094, 4099), (777, 1 << 20), (1 << 20, 5)] {
            let part = print(&format!("{puzzle} --skip {skip} --take {take}"));
            assert!(part.lines().eq(whole.lines().skip(skip).take(take)), "{skip} {take}");
        }
    }
}

#[test]
fn it_jumps_to_the_far_ends_of_the_longest_route() {
    assert_eq!(
        print("solve -n 64 --skip 9223372036854775807 --take 1"),
        "Move disc 64 from 1 to 3\n"
    );
    assert_eq!(
        print(&format!("solve -n 128 --skip {}", u128::MAX - 1)),
        "Move disc 1 from 2 to 3\n"
    );
}

#[test]
fn it_stops_quietly_when_its_reader_does() {
    let mut command = Command::new(HANOI);
    let mut child = command
        .args(["solve", "-n", "64"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(
        (&*first, output.status.code(), output.stderr.len()),
        ("Move disc 1 from 1 to 2", Some(0), 0)
    );
}

#[test]
#[cfg(unix)]
fn it_refuses_to_fill_a_disk() {
    let file = tempfile::tempfile().unwrap();
    let output = Command::new(HANOI)
        .args(["solve", "-n", "31"])
        .stdout(file.try_clone().unwrap())
        .output()
        .unwrap();
    let error = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), file.metadata().unwrap().len()), (Some(2), 0));
    assert!(error.contains("about 51.5 GB") && error.contains("--take"), "{error}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_is_a_failure_at_run_time() {
    let output = Command::new(HANOI)
        .arg("solve")
        .stdout(std::fs::File::create("/dev/full").unwrap())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(output.stderr.starts_with(b"hanoi: cannot write the output"));
}

#[test]
fn wrong_arguments_are_named_safely() {
    hanoi("solve -n 129").refuses("1 to 128");
    hanoi("solve --skip -1").refuses("whole number");
    hanoi("solve --format xml").refuses("possible values");
    hanoi("solve --par 3 --to 123").refuses("needs a tower");
    hanoi("solve --from \x1b[2J\n1").refuses(r"\u{1b}[2J\n1");
    hanoi("solve --\x1b]0;title\x07").refuses("unexpected argument");
    hanoi(&format!("solve --from {}", "1".repeat(5000))).refuses("5000 discs");
    hanoi("slove").refuses("solve");
}
