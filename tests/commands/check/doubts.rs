//! A list is failed only if it cannot have been misread. Otherwise the status is 2.

use super::options::check;
use super::verdict;
use super::wordings::{DIGITS, LETTERS, faulty_lists, printed};
use crate::run::{feed, print};

const PLAN: &str = "plan = [[1,0,1],[2,0,2],[1,1,2]]\n";
const DRAFT: &str = "plan = [[1,0,2],[2,0,2]]\n";

#[test]
fn a_skipped_line_that_could_hold_a_move_is_named() {
    for (list, line) in [
        ("Steps = [go(left,middle),go(left,right),\ngo(middle,right)].", 1),
        ("Steps = [go(1,2),go(1,3),\ngo(2,3)].", 1),
        ("Total 3 moves: A->B\nA->C\nB->C", 1),
        ("[1] [1] [2]\n[2] [1] [3]\n[1] [2] [3]", 2),
        ("Move the small disc on\nMove disc 2 from A to C\nMove the small disc on", 1),
        ("A -> C\nA -> C\nthen on to D from B", 3),
    ] {
        let text = list.lines().nth(line - 1).unwrap();
        feed("check -n 2", list).refuses(&format!("line {line} ('{text}') was skipped"));
    }
    feed("check -n 2", "Enter the number of discs: 12\n13\n23").refuses("lines 1 to 3 solve");
    feed("check -n 2", "from,to,disc\nNaN,2,1\n1,3,2\n2,3,1").refuses("line 2 ('NaN,2,1')");
    feed("check -n 2", "left buffer\nleft right\nbuffer right").refuses("line 1 ('left buffer')");
}

#[test]
fn moves_of_several_shapes_get_no_verdict() {
    feed("check -n 2", "(shift d1 d2 peg2)\n(shift d2 peg1 peg3)\n(shift d1 peg2 d2)")
        .refuses("is worded unlike line 2 ('(shift d2 peg1 peg3)')");
    for title in ["# A -> C", "1 -> 3", "A -> C:"] {
        feed("check -n 2", format!("{title}\nA -> B\nA -> C\nB -> C")).refuses("unlike line 2");
    }
}

#[test]
fn values_that_could_stand_for_something_else_get_no_verdict() {
    for list in [
        "1. > A,B\n2. > A,C\n3. > B,C",
        "1 --1--> 2\n1 --2--> 3\n2 --1--> 3",
        "Disc 1: nach B von A\nDisc 2: nach C von A\nDisc 1: nach C von B",
        "Disc 2 from A to B\nDisc 1 from A to C\nDisc 2 from B to C",
        "Disc 1 from A to B\nDisc 0 from A to C\nDisc 1 from B to C",
    ] {
        feed("check -n 2", list).refuses("each value on line 1");
    }
}

#[test]
fn several_blocks_of_moves_get_no_verdict() {
    let start = "Start: [[3, 2, 1], [], []]\n";
    let plan = "plan = [[1,0,2],[2,0,1],[1,2,1],[3,0,2],[1,1,0],[2,1,2],[1,0,2]]";
    feed("check -n 3", format!("{start}{plan}")).refuses("line 2 holds another list");
    for (list, cause) in [
        (format!("{PLAN}So the answer is:\n{PLAN}"), "line 3 holds another list"),
        (format!("{DRAFT}That fails. Instead:\n{PLAN}"), "line 3 holds another list"),
        ("A C\nA C\nInstead:\nA B\nA C\nC B".into(), "line 3 leaves it unclear"),
        ("A C\nA C\n\nA B\nA C\nB C".into(), "lines 4 to 6 solve"),
        ("A C\n\nA C\n\n\nA B\n\nA C\n\nB C".into(), "lines 6 to 10 solve"),
        ("Draft: A->C A->C\nFinal: A->B A->C B->C".into(), "lines 2 to 2 solve"),
        ("Hanoi: A -> C\nA -> B\nA -> C\nB -> C".into(), "lines 2 to 4 solve"),
        ("2 3\n1 2\n1 3\n2 3".into(), "lines 2 to 4 solve"),
        ("Going from A to C\npegA pegB\npegA pegC\npegB pegC".into(), "line 4 leaves it unclear"),
    ] {
        let outcome = feed("check -n 2", list);
        outcome.refuses(cause);
        outcome.refuses("Cut the text down");
    }
}

#[test]
fn with_a_pattern_several_blocks_matter_only_if_one_is_a_solution() {
    let judged = |list: String| check(&["-n", "2", "--pattern", "[{disc},{from},{to}]"], &list);
    judged(format!("{PLAN}So the answer is:\n{PLAN}")).refuses("lines 1 to 1 solve");
    judged(format!("{DRAFT}That fails. Instead:\n{PLAN}")).refuses("lines 3 to 3 solve");
    judged(format!("{} No, {PLAN}", DRAFT.trim())).refuses("lines 1 to 1 solve");
    assert_eq!(judged(format!("{DRAFT}That fails. Instead:\n{DRAFT}")).status, 1);
}

#[test]
fn a_wrong_list_with_a_title_a_prompt_or_a_count_is_failed() {
    for (before, template, after) in [
        ("Towers of Hanoi with 3 discs and 3 pegs\n", "{from} {to}\n", "Total moves: 7\n"),
        ("Enter the number of discs: ", "Move disc {disc} from {from} to {to}\n", "Done.\n"),
        ("Number of discs (1 to 10):\n", "{from}{to}\n", "Solved in 7 moves\n"),
        ("Solving for 3 discs from A to C:\n\n", "{step}. {from} -> {to}\n", "Par: 2^3 - 1 = 7\n"),
        ("Lab 3, part 2\n```\nplan = [", "[{disc},\"{from}\",\"{to}\"],", "]\n```\nTime: 0.2 s\n"),
        ("Pegs: A, B, C\n7\n", "Step {step}:\nvon {from} nach {to}\n\n", ""),
        ("Moves: ", "{from}->{to}, ", "\nAll done\n"),
    ] {
        for posts in [LETTERS, DIGITS] {
            for moves in faulty_lists() {
                let list = format!("{before}{}{after}", printed(template, posts, &moves));
                let outcome = feed("check -n 3", &list);
                assert_eq!(outcome.status, 1, "{list}{outcome:?}");
            }
        }
    }
    assert_eq!(verdict("-n 2", "1 3\n1 3\n2 3\n3\n")["line"], 2);
    assert_eq!(verdict("-n 2", "A -> C\nA\u{a0}->\tC\n")["line"], 2);
    let drawn = print("solve -n 3 --towers");
    assert_eq!(verdict("-n 3", drawn + "Move disc 1 from 3 to 2\n")["verdict"], "unfinished");
}

#[test]
fn moves_that_differ_only_in_their_words_fail_unless_leaving_some_out_does_better() {
    for list in [
        "Move the small disk from A to C\nMove the large disk from A to C",
        "Now move disk 1 from A to C\nLastly move disk 2 from A to C",
        "Die kleine Scheibe von A nach C\nDie große Scheibe von A nach C",
        "First move disk 1 from A to B\nThen move disk 1 from A to C\nLast, move disk 1 from B to C",
    ] {
        assert_eq!(verdict("-n 2", list)["line"], 2, "{list}");
    }
    for list in [
        "Move the tower from A to C\nMove disk 1 from A to B\nThen disk 2 from A to C\nThen disk 1 from B to C",
        "Move it from A to B\nThat went from A to B\nMove it from A to C\nMove it from B to C",
        "Turm von A nach C\nKlein nach B von A\nGroß nach C von A\nKlein nach C von B",
        "Shift disc 2 from A to B\nMove disc 1 from A to C\nShift disc 2 from B to C",
        "Discs? small 1 2 1\nlarge 1 3 2\nsmall 2 3 1",
    ] {
        assert_eq!(feed("check -n 2", list).status, 2, "{list}");
    }
}

#[test]
fn a_cell_that_is_not_plainly_a_post_gets_no_verdict() {
    for cell in ["#DIV/0!", "#N/A", "#REF!", "#NAME?", "Err:502", "x0", "DIV/0!", "NaN"] {
        for separator in [",", ";", "\t"] {
            for rows in ["?,2\n1,3\n2,3", "1,2\n1,?\n2,3", "1,2\n1,3\n?,3"] {
                let list = format!("from,to\n{rows}").replace(',', separator).replace('?', cell);
                assert_eq!(feed("check -n 2", &list).status, 2, "{list}");
            }
        }
    }
}

#[test]
fn an_empty_cell_gets_no_verdict_if_it_should_hold_a_post() {
    assert_eq!(feed("check -n 2", "disc,from,to\n1,1,\n2,1,\n1,2,").status, 2);
    assert_eq!(feed("check -n 2", "disc;from;to\n1;;2\n2;;3\n1;;3").status, 2);
    assert_eq!(feed("check -n 2", "from,to,disc\n1,2,\n1,3,\n2,3,\n,,").status, 0);
    assert_eq!(feed("check -n 2", "from to\nA -> B,\nA -> C,\nB -> C,").status, 0);
}
