//! A long run of the rush, with every answer right.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use hanoi::Route;

use crate::HANOI;

pub const ARGUMENTS: &str = "rush --seed 1 --untimed";
/// How many answers take a run through every stage. Once such a run is saved, no lesson interrupts
/// the next run.
const ALL_STAGES: usize = 21;

/// The two keys of each of the run's first `count` right answers, found by playing it line by line.
pub fn answers(count: usize) -> Vec<[char; 2]> {
    let mut command = Command::new(HANOI);
    command.args(ARGUMENTS.split(' ')).stdin(Stdio::piped()).stdout(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut keys = child.stdin.take().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let answers = lines.filter_map(|line| {
        let (start, goal) = line.strip_prefix("Puzzle ")?.split_once(": ")?.1.split_once(" -> ")?;
        let step = Route::between(start.parse().ok()?, goal.parse().ok()?).ok()?.moves().next()?;
        writeln!(keys, "{}{}", step.from, step.to).unwrap();
        Some([step.from, step.to].map(|post| char::from(b'0' + post.number())))
    });
    let answers = answers.take(count).collect();
    drop(keys);
    child.wait().unwrap();
    answers
}

pub fn save_earlier_run(answers: &[[char; 2]], data: &Path) {
    let heading = "hanoi rush 2\nstarted 2026-01-01T12:00:00+00:00\norigin dealt\nseed 1\nrules standard\ntimed no";
    let moves =
        answers[..ALL_STAGES].iter().map(|[from, to]| format!("move {from} {to} at 1.000s"));
    let lines: Vec<_> = [heading.to_owned()].into_iter().chain(moves).collect();
    fs::write(data.join("earlier.hanoi"), lines.join("\n") + "\n").unwrap();
}
