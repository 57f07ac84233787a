//! Lists in many wordings: a correct one is never failed, and a faulty one is never passed.

use super::options::check;
use super::verdict;
use crate::run::feed;

/// A disc, its source and its target, with the posts from 0.
pub type Move = (usize, usize, usize);

pub const LETTERS: [&str; 3] = ["A", "B", "C"];
pub const DIGITS: [&str; 3] = ["1", "2", "3"];

pub fn solution(discs: usize, from: usize, to: usize) -> Vec<Move> {
    if discs == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    [solution(discs - 1, from, spare), vec![(discs, from, to)], solution(discs - 1, spare, to)]
        .concat()
}

/// What a program prints, if `template` is its wording of a move.
pub fn printed(template: &str, posts: [&str; 3], moves: &[Move]) -> String {
    let line = |(index, &(disc, from, to)): (usize, &Move)| {
        let line = template.replace("{from}", posts[from]).replace("{to}", posts[to]);
        line.replace("{disc}", &disc.to_string()).replace("{step}", &(index + 1).to_string())
    };
    moves.iter().enumerate().map(line).collect()
}

/// Three discs, with a move left out, one made twice, and one too many.
pub fn faulty_lists() -> [Vec<Move>; 3] {
    let right = solution(3, 0, 2);
    [right[..6].to_vec(), [&right[..2], &right[1..]].concat(), [&right[..], &[(1, 2, 1)]].concat()]
}

#[test]
fn these_wordings_are_judged() {
    for (heading, template) in [
        ("", "Shift 1 disk from {from} to {to}\n"),
        ("", "Move {disc} disk from {from} to {to}\n"),
        ("", "Lleva el disco de {from} a {to}\n"),
        ("", "{disc}번을 {from}에서 {to}로\n"),
        ("", "第{step}次: 把{disc}号盘从{from}柱移到{to}柱\n"),
        ("", "Переместить диск {disc} с {from} на {to}\n"),
        ("", "{from} -> {to} ({disc})\n"),
        ("", "{from}->{to}, "),
        ("Moves: ", "{from}->{to} "),
        ("", "Move disk {disc} from {from} to {to}. "),
        ("from,to,disc\n", "{from},{to},{disc}\n"),
        ("to;disk;from\n", "{to};{disc};{from}\n"),
        (
            "| Step | From | To | Disk |\n|---|---|---|---|\n",
            "| {step} | {from} | {to} | {disc} |\n",
        ),
        ("把盘子从A移到C\n", "{from} -> {to}\n"),
    ] {
        for posts in [LETTERS, DIGITS] {
            let list = |moves: &[Move]| format!("{heading}{}", printed(template, posts, moves));
            // A single move in some of these wordings could be a title.
            assert_ne!(feed("check -n 1", list(&solution(1, 0, 2))).status, 1, "{template}");
            for discs in 2..=5 {
                let moves = solution(discs, 0, 2);
                let verdict = verdict(&format!("-n {discs}"), list(&moves));
                assert_eq!(verdict["verdict"], "solved", "{}", list(&moves));
                assert_eq!(verdict["moves"], moves.len(), "{}", list(&moves));
            }
            for moves in faulty_lists() {
                assert_ne!(feed("check -n 3", list(&moves)).status, 0, "{}", list(&moves));
            }
        }
    }
}

#[test]
fn a_correct_list_that_would_be_misread_is_refused_and_passes_with_its_pattern() {
    for (before, template, after, posts) in [
        ("", "{from} {to} {disc}\n", "", DIGITS),
        ("", "{from} {disc} {to}\n", "", DIGITS),
        ("", "{from}から{to}へ円盤{disc}を移動\n", "", DIGITS),
        ("", "Lege Scheibe {disc} nach {to} von {from}\n", "", LETTERS),
        ("", "Paso {step}: {from} -> {to}\n", "", LETTERS),
        ("", "Take 1 plate from {from} to {to}\n", "", LETTERS),
        ("", "[4711] {from} -> {to}\n", "", LETTERS),
        ("", "Moving disk {disc} from {from} to {to}\nMoved {from} -> {to}\n", "", LETTERS),
        ("", "carry {from} to {to}\n", "", ["P", "Q", "R"]),
        ("", "carry {from} to {to}\n", "", ["A", "T", "C"]),
        ("", "{from} {to}\n", "", ["A", "T", "C"]),
        ("", "{from} {to}\n", "", ["left", "spare", "right"]),
        ("", "{from} {to}\n", "", ["10", "20", "30"]),
        ("Moving from A to C\n", "{from} -> {to}\n", "", LETTERS),
        ("Source -> Target\n", "{from} -> {to}\n", "", LETTERS),
        ("Number of disks: ", "{from} {to}\n", "", LETTERS),
        ("", "{from} -> {to}\n", "Moved the tower from A to C\n", LETTERS),
    ] {
        for discs in 2..=5 {
            let moves = printed(template, posts, &solution(discs, 0, 2));
            let list = format!("{before}{moves}{after}");
            let size = ["-n", &discs.to_string()];
            assert_eq!(check(&size, &list).status, 2, "{list}");
            let pattern = template.lines().next().unwrap().replace("{step}", "{}");
            let options = ["--pattern", &pattern, "--posts", &posts.join(",")];
            check(&[&size[..], &options].concat(), &list).says("Solved");
        }
    }
}

#[test]
fn a_long_list_is_not_failed_for_its_title_or_its_last_line() {
    let moves = printed("{from} -> {to}\n", LETTERS, &solution(14, 0, 2));
    feed("check -n 14", format!("Moving from A to C\n{moves}")).refuses("unlike line 2");
    feed("check -n 14", format!("{moves}Moved from A to C\n")).refuses("line 16384");
    assert_eq!(verdict("-n 14", format!("{moves}A -> C\n"))["line"], 1 << 14);
}

#[test]
fn the_discs_on_each_post_are_not_taken_for_moves() {
    for template in ["{discs}\n", "[{discs}]\n", "{post}: {discs}\n", "Peg {post}: {discs}\n"] {
        for discs in 2..=5 {
            let mut stacks = [(1..=discs).rev().collect(), Vec::new(), Vec::new()];
            let mut list = String::new();
            for (disc, from, to) in solution(discs, 0, 2) {
                stacks[from].pop();
                stacks[to].push(disc);
                for (post, stack) in DIGITS.iter().zip(&stacks) {
                    let row = stack.iter().map(usize::to_string).collect::<Vec<_>>().join(" ");
                    list += &template.replace("{post}", post).replace("{discs}", &row);
                }
            }
            feed(&format!("check -n {discs}"), list).refuses("line ");
        }
    }
}

#[test]
fn a_wrong_disc_is_never_excused_as_wording() {
    let always_one: Vec<_> = solution(3, 0, 2).iter().map(|&(_, from, to)| (1, from, to)).collect();
    let list = |template| printed(template, LETTERS, &always_one);
    assert_eq!(verdict("-n 3", list("Move disk {disc} from {from} to {to}\n"))["line"], 2);
    assert_eq!(
        verdict("-n 3", format!("from,to,disc\n{}", list("{from},{to},{disc}\n")))["line"],
        3
    );
    feed("check -n 3", list("Scheibe {disc} von {from} nach {to}\n")).refuses("not clear");
    let late = "Move 1 disk from A to C\nMove 1 disk from A to B\nMove 2 disk from C to B\n";
    feed("check -n 2 --to 2", late).refuses("not clear");
}

#[test]
fn a_broken_move_among_good_ones_is_not_skipped() {
    let list = "carry A to B\ncarry A to C\ncarry A to None\ncarry B to C\n";
    feed("check -n 2", list).refuses("line 3 ('carry A to None') is worded like a move");
}

#[test]
fn text_without_moves_gets_no_verdict() {
    feed("check -n 2", "Segmentation fault\n").refuses("no move");
    assert_eq!(verdict("-n 2", " \n\n")["verdict"], "unfinished");
}
