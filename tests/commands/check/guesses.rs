//! Lists that a careless guess about their wording would give the wrong status.

use super::options::check;
use super::pairs;

/// Asserts the status of each list for two discs. In a list, ` / ` stands for a line break.
#[track_caller]
fn assert_statuses(options: &[&str], lists: &[(&str, i32)]) {
    assert_statuses_for("2", options, lists);
}

/// Asserts the status of each list for this many `discs`.
#[track_caller]
fn assert_statuses_for(discs: &str, options: &[&str], lists: &[(&str, i32)]) {
    for &(list, status) in lists {
        let outcome = check(&[&["-n", discs], options].concat(), &list.replace(" / ", "\n"));
        assert_eq!(outcome.status, status, "{list}: {outcome:?}");
    }
}

#[test]
fn a_list_that_may_give_only_discs_and_targets_is_not_failed() {
    assert_statuses(
        &[],
        &[
            ("porta 1 a b / porta 2 a c / porta 1 a c", 2),
            ("PORTA 1 A B / PORTA 2 A C / PORTA 1 A C", 2),
            ("Disco 1 a B / Disco 2 a C / Disco 1 a C", 2),
            ("Move 1 to 2 / Move 2 to 3 / Move 1 to 3", 2),
            ("move 1 a b / move 2 a c / move 1 b c", 0),
            ("move 1 A B / move 2 A C / move 1 A C", 1),
            ("disc,to / 1,2 / 2,3 / 1,3", 2),
            ("disc,from / 1,1 / 2,1 / 1,2", 2),
            ("1 2 / 2 3 / 1 3", 1),
        ],
    );
}

#[test]
fn posts_named_by_their_roles_are_not_read_in_only_some_lines() {
    let lists =
        [("> Src Tmp / > Src Dst / > Tmp Dst", 2), ("Begin to Aux / Begin to Dst / Aux to Dst", 2)];
    assert_statuses(&[], &lists);
    assert_statuses(&["--pattern", "{from} {to}"], &[("Src Tmp / Src Dst / Tmp Dst", 2)]);
}

#[test]
fn an_arrow_that_begins_a_line_is_a_bullet() {
    assert_statuses(&[], &[("> A B / > A C / > B C", 0), ("> B A / > C A / > C B", 1)]);
}

#[test]
fn a_label_must_count_the_moves_or_be_the_disc() {
    assert_statuses(
        &[],
        &[
            ("1: A B / 9: A C / 1: B C", 2),
            ("1: A B / 1: A C / 1: B C", 2),
            ("1: A B / 2: A C / 9: B C", 2),
            ("Move 2) A B / Move 3) A C / Move 2) B C", 2),
            ("1: A B / 2: A C / 1: B C", 0),
            ("0: A B / 1: A C / 2: B C", 0),
            ("3: A B / 2: A C / 1: B C", 0),
            ("10. A B / 20. A C / 30. B C", 0),
            ("1. A B / 1. A C / 1. B C", 0),
            ("1: A B / 2: A C / 3: A C", 1),
        ],
    );
}

#[test]
fn a_word_that_ends_in_s_does_not_make_a_move_a_count() {
    assert_statuses(
        &[],
        &[
            ("A -> B / A -> C / B -> C / Move 1 across from C to A", 2),
            ("Move 2 across from C to A / A -> B / A -> C / B -> C", 2),
            ("A B / A C / B C / Across: C A", 2),
            (
                "Plate 1 jumps from A to B / Plate 2 jumps from A to C / Plate 1 jumps from B to C",
                0,
            ),
            ("de 1 vers 2 / de 1 vers 3 / de 2 vers 3", 0),
            ("Moviendo 2 discos de A a C / A B / A C / B C / Calls: 3, depth: 2", 0),
        ],
    );
}

#[test]
fn a_title_does_not_make_up_for_a_wrong_first_move() {
    assert_statuses(
        &[],
        &[
            ("Moving from A to C / C A / A B / A C / B C", 2),
            ("A -> C / C -> A / A B / A C / B C", 0),
        ],
    );
}

#[test]
fn a_wrong_move_on_the_line_of_a_prompt_is_not_overlooked() {
    for prompt in
        ["Enter n: ", "How many disks? ", "Enter total disks: ", "n = ", "盘子数：", "Discs "]
    {
        for list in [
            "C A / A B / A C / B C",
            "31 / 12 / 13 / 23",
            "02 / 01 / 02 / 12",
            "(1, 2) / (1, 2) / (1, 3) / (2, 3)",
            "C -> A / A -> B / A -> C / B -> C",
        ] {
            assert_statuses(&[], &[(&format!("{prompt}{list}"), 2)]);
        }
    }
    assert_statuses(
        &[],
        &[
            ("Enter 1 to 10 disks: C -> A / A -> B / A -> C / B -> C", 2),
            ("A B / A C / B C / Moves: C A", 2),
            ("A -> B / A -> C / B -> C / Moved 2 disks: A -> C", 0),
            ("12 / 13 / 23 / Calls: 11", 0),
            ("Enter n: A -> B / A -> C / B -> C", 0),
            ("Enter n: 2 / 12 / 13 / 23", 0),
            ("Pegs: A, B, C / A, B / A, C / B, C", 0),
            ("Moving 2 disks from A to C / A to B / A to C / B to C", 0),
        ],
    );
    assert_statuses_for(
        "5",
        &[],
        &[(&format!("Moves: 31 / {}", pairs("-n 5").replace(' ', "")), 0)],
    );
}

#[test]
fn a_solution_is_not_failed_for_listing_its_finished_tower() {
    assert_statuses(
        &[],
        &[
            ("1,2 / 1,3 / 2,3 / [2, 1]", 2),
            ("[1, 2] / [1, 3] / [2, 3] / [2, 1]", 2),
            ("[[1,2],[1,3],[2,3]] / [1, 2]", 2),
            ("1 2 / 1 3 / 2 3 / 2 1", 2),
            ("[1, 2] / 1,2 / 1,3 / 2,3", 2),
            ("A B / A C / B C / [2, 1]", 0),
            ("[A, B] / [A, C] / [B, C] / [2, 1]", 0),
            ("[1, 2] / [1, 3] / [2, 3] / [2, 3]", 1),
            ("[1, 2] / [1, 3] / [2, 3] / [2, 1] / [1, 3]", 1),
            ("1 -> 2 / 1 -> 3 / 2 -> 3 / 2 -> 1", 1),
        ],
    );
    let solution = "1 0 2 / 2 0 1 / 1 2 1 / 3 0 2 / 1 1 0 / 2 1 2 / 1 0 2";
    assert_statuses_for("3", &[], &[(&format!("{solution} / 3 2 1"), 2)]);
}

#[test]
fn a_title_does_not_solve_one_disc() {
    assert_statuses_for(
        "1",
        &[],
        &[
            ("Solving for 1 disk from A to C: / Total moves: 0", 2),
            ("Move 1 disk from A to C using B", 2),
            ("Moved the tower from 1 to 3", 2),
            ("Moved 1 disk from 1 to 3", 2),
            ("Source: A, Target: C", 2),
            ("Lösung für 1 Scheibe von A nach C", 2),
            ("Lab 1, part 3", 2),
            ("Tower of Hanoi: move from A to C", 2),
            ("Goal: A -> C / C -> B / B -> C", 2),
            ("Solution for 1 disk: 0 -> 2", 2),
            ("A -> C", 0),
            ("Move 1 disk from A to C", 0),
            ("Move from peg A to peg C", 0),
            ("Moving the top disk from A to C", 0),
            ("Bewege Scheibe 1 von A nach C", 0),
            ("Enter the number of disks: A -> C", 0),
            ("von A nach B", 1),
        ],
    );
    assert_statuses_for("1", &["--pattern", "von {from} nach {to}"], &[("von 1 nach 3", 0)]);
}

#[test]
fn a_title_or_a_closing_line_does_not_stand_in_for_a_missing_move() {
    let middle = "A -> B / C -> B / A -> C / B -> A / B -> C";
    assert_statuses_for(
        "3",
        &[],
        &[
            (&format!("Moving from A to C / {middle} / A -> C"), 2),
            (&format!("A -> C / {middle} / Moved the tower from A to C"), 2),
            (&format!("Enter n: A -> C / {middle} / A -> C"), 0),
            (&format!("First, move A to C / {middle} / Last, disk 1 goes from A to C"), 0),
        ],
    );
    assert_statuses(
        &[],
        &[
            ("Test 1: n = 2 / von 1 nach 3 / von 2 nach 3", 2),
            ("First A to B / Then A to C / Last B to C", 0),
        ],
    );
}

#[test]
fn a_move_in_another_script_is_not_skipped() {
    assert_statuses(&[], &[("A -> B / A -> C / B -> C / 从C到A", 2)]);
}

#[test]
fn a_pattern_knows_the_words_of_any_script() {
    let lists = [("Peça A B / Peça A C / Peça B C", 0), ("A B / A C / B C / C aß", 0)];
    assert_statuses(&["--pattern", "{from} {to}"], &lists);
    assert_statuses(&["--pattern", "go{}{from} {to}"], &[("go ça A B / go ça A C / go ça B C", 0)]);
    for [first, middle, last] in
        [["Départ", "Étape", "Arrivée"], ["А", "Б", "В"], ["old peg", "mid peg", "new peg"]]
    {
        let right = format!("{first} -> {middle} / {first} -> {last} / {middle} -> {last}");
        let broken = [format!("{right} / {middle} -> None"), format!("{right} / Néant -> {first}")];
        let options =
            ["--pattern", "{from} -> {to}", "--posts", &format!("{first},{middle},{last}")];
        assert_statuses(&options, &[(&right, 0), (&broken[0], 2), (&broken[1], 2)]);
    }
}

#[test]
fn a_closing_count_is_not_a_broken_match_of_a_pattern() {
    assert_statuses(
        &["--pattern", "{} {from} {to}"],
        &[("1 a b / 2 a c / 3 b c / Solved in 3 steps", 0)],
    );
    assert_statuses(
        &["--pattern", "{from}{to}"],
        &[("AB / AC / BC / Took 15 ms", 0), ("AB / AC / BC / CD", 2)],
    );
}

#[test]
fn moves_with_nothing_between_them_get_no_verdict() {
    for (pattern, list, status) in [
        (
            "Move disk {disc} from {from} to {to}",
            "Move disk 1 from A to BMove disk 2 from A to CMove disk 1 from B to C",
            2,
        ),
        ("{disc} from {from} to {to}", "1 from 1 to 22 from 1 to 31 from 2 to 3", 2),
        ("{from}->{to};", "A->B;A->C;B->C;", 0),
        ("从{from}到{to}", "从A到B从A到C从B到C", 0),
    ] {
        assert_statuses(&["--pattern", pattern], &[(list, status)]);
    }
}

#[test]
fn the_first_match_of_a_pattern_is_a_move_unless_words_set_it_apart() {
    assert_statuses(
        &["--pattern", "{from} -> {to}"],
        &[
            ("C -> A / A -> B / A -> C / B -> C", 1),
            ("go C -> A / go A -> B / go A -> C / go B -> C", 1),
            ("Goal: A -> C / A -> B / A -> C / B -> C", 2),
        ],
    );
}

#[test]
fn numbers_may_have_a_zero_fraction_or_full_width_digits() {
    let lists = [
        ("1.0,2.0 / 1.0,3.0 / 2.0,3.0", 0),
        ("0.0,1.0 / 0.0,2.0 / 1.0,2.0", 0),
        ("１,２ / １,３ / ２,３", 0),
        ("1.0,2.0 / 1.0,3.0 / 1.0,3.0", 1),
    ];
    assert_statuses(&[], &lists);
    assert_statuses(&["--pattern", "{from},{to}"], &lists);
    assert_statuses(
        &[],
        &[
            (",disc,from,to / 0,1.0,1.0,2.0 / 1,2.0,1.0,3.0 / 2,1.0,2.0,3.0", 0),
            ("1.0,2.0 / 1.0,3.5 / 2.0,3.0", 2),
            ("Enter the number of discs: (1.0, 2.0) / (1.0, 3.0) / (2.0, 3.0)", 2),
        ],
    );
}
