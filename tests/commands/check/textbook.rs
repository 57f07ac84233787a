//! The textbook's function, right and with each usual fault, in wordings that a seed picks.

use std::fs;

use assert_cmd::Command;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use serde_json::Value;

use super::wordings::{DIGITS, LETTERS, Move, printed, solution};
use crate::run::HANOI;

const WORDINGS: &str = "\
Move disk {disc} from {from} to {to}
Move disk {disc} to rod {to} from rod {from}
Move {disc} from {from} to {to}
Move {disc} across from {from} to {to}
Plate {disc} jumps from {from} to {to}
Disk {disc} moves from {from} to {to}
Shift 1 disk from {from} to {to}
Move {from} to {to}
move {disc} {from} {to}
Mover disco {disc} de {from} a {to}
Déplacer le disque {disc} de {from} vers {to}
Lege Scheibe {disc} von {from} nach {to}
Peça {from} {to}
把{disc}号盘从{from}移到{to}
{from} -> {to}
{from} {to}
{from},{to}
{from} {to} {disc}
> {from} {to}
({from}, {to})
[{disc}, {from}, {to}]
{disc}: {from} {to}
{step}: {from} {to}
{step}. {from} -> {to}
Step {step}: {from} => {to}
Move {disc}: {from} -> {to}
\x1b[1m{from}\x1b[0m -> {to}";
const NAMES: [[&str; 3]; 11] = [
    LETTERS,
    LETTERS,
    DIGITS,
    ["a", "b", "c"],
    ["0", "1", "2"],
    ["1.0", "2.0", "3.0"],
    ["１", "２", "３"],
    ["left", "middle", "right"],
    ["source", "aux", "target"],
    ["Src", "Tmp", "Dst"],
    ["X", "Y", "Z"],
];
const TITLES: [&str; 4] = ["", "", "Towers of Hanoi\n", "Solving for 4 disks from A to C:\n"];
const ENDINGS: [&str; 4] = ["", "", "Total moves: 15\n", "Done in 0.0 seconds\n"];

#[derive(Clone, Copy, PartialEq)]
enum Fault {
    FirstCallSwapped,
    SecondCallSwapped,
    SecondCallMissing,
    BaseCaseSilent,
    BaseCaseTwice,
    PrintsFirst,
    PrintsLast,
    PrintsBackwards,
    PrintsSpare,
    PrintsDiscOne,
    PrintsNextDisc,
}

/// The moves that the textbook's function prints, if it has this `fault`.
fn function(discs: usize, [from, to, spare]: [usize; 3], fault: Fault) -> Vec<Move> {
    if discs == 0 || discs == 1 && fault == Fault::BaseCaseSilent {
        return Vec::new();
    }
    let mut first = function(discs - 1, [from, spare, to], fault);
    let mut second = function(discs - 1, [spare, to, from], fault);
    let mut middle = vec![(discs, from, to)];
    match fault {
        Fault::FirstCallSwapped => first = function(discs - 1, [from, to, spare], fault),
        Fault::SecondCallSwapped => second = function(discs - 1, [spare, from, to], fault),
        Fault::SecondCallMissing => second.clear(),
        Fault::BaseCaseTwice if discs == 1 => middle = middle.repeat(2),
        Fault::BaseCaseSilent | Fault::BaseCaseTwice => {}
        Fault::PrintsFirst => (first, middle) = (middle, first),
        Fault::PrintsLast => (middle, second) = (second, middle),
        Fault::PrintsBackwards => middle = vec![(discs, to, from)],
        Fault::PrintsSpare => middle = vec![(discs, from, spare)],
        Fault::PrintsDiscOne => middle = vec![(1, from, to)],
        Fault::PrintsNextDisc => middle = vec![(discs + 1, from, to)],
    }
    [first, middle, second].concat()
}

/// The moves of every faulty program, for a wording that may or may not show the disc.
fn faulty_programs(discs: usize, shows_disc: bool) -> Vec<Vec<Move>> {
    let mut faults = vec![
        Fault::FirstCallSwapped,
        Fault::SecondCallSwapped,
        Fault::SecondCallMissing,
        Fault::BaseCaseSilent,
        Fault::BaseCaseTwice,
        Fault::PrintsFirst,
        Fault::PrintsLast,
        Fault::PrintsBackwards,
        Fault::PrintsSpare,
    ];
    if shows_disc {
        faults.extend([Fault::PrintsDiscOne, Fault::PrintsNextDisc]);
    }
    let wrong_calls = [solution(discs, 0, 1), solution(discs - 1, 0, 2), solution(discs + 1, 0, 2)];
    faults.into_iter().map(|fault| function(discs, [0, 2, 1], fault)).chain(wrong_calls).collect()
}

/// The verdict on each list.
fn verdicts(discs: usize, lists: &[String]) -> Vec<Value> {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(HANOI);
    command.current_dir(&folder).args(["check", "--json", "-n", &discs.to_string()]);
    for (index, list) in lists.iter().enumerate() {
        fs::write(folder.path().join(index.to_string()), list).unwrap();
        command.arg(index.to_string());
    }
    let out = String::from_utf8(command.output().unwrap().stdout).unwrap();
    out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["verdict"].take()).collect()
}

#[test]
fn no_right_list_is_failed_and_no_faulty_list_is_passed() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut solved = 0;
    for discs in 2..=5 {
        let (mut right, mut faulty) = (Vec::new(), Vec::new());
        for wording in WORDINGS.lines() {
            let mut list = |moves: &[Move]| {
                let names = NAMES[rng.random_range(..NAMES.len())];
                let title = TITLES[rng.random_range(..TITLES.len())];
                let ending = ENDINGS[rng.random_range(..ENDINGS.len())];
                format!("{title}{}{ending}", printed(&format!("{wording}\n"), names, moves))
            };
            right.extend((0..8).map(|_| list(&solution(discs, 0, 2))));
            let programs = faulty_programs(discs, wording.contains("{disc}"));
            faulty.extend(programs.iter().map(|moves| list(moves)));
            // The only wrong move of this list is on the line of a prompt.
            let moves = [vec![(discs, 0, 2)], solution(discs, 0, 2)].concat();
            for names in NAMES {
                let moves = printed(&format!("{wording}\n"), names, &moves);
                faulty.push(format!("Enter the number of disks: {moves}"));
            }
        }
        let [on_right, on_faulty] = [&right, &faulty].map(|lists| verdicts(discs, lists));
        assert_eq!([on_right.len(), on_faulty.len()], [right.len(), faulty.len()]);
        for (list, verdict) in right.iter().zip(on_right) {
            assert!(verdict == "solved" || verdict == "unclear", "{verdict}:\n{list}");
            solved += usize::from(verdict == "solved");
        }
        for (list, verdict) in faulty.iter().zip(on_faulty) {
            assert_ne!(verdict, "solved", "{list}");
        }
    }
    assert!(solved > 600, "only {solved} of 864 right lists were solved");
}
