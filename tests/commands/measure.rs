//! `hanoi distance`, `show` and `random`.

use crate::run::{feed, hanoi, print, savings};

#[test]
fn a_lone_digit_is_a_tower_of_the_size_in_hand() {
    for (arguments, distance) in
        [("312121", 22), ("122 211", 5), ("1", 1), ("1 2 -n 10", 1023), ("2 111", 7)]
    {
        assert_eq!(print(&format!("distance {arguments}")), format!("{distance}\n"));
    }
    hanoi("distance 12 123").refuses("2 discs and the other has 3");
    hanoi("distance {1,2,3}").refuses("ambiguous");
}

#[test]
fn lines_are_answered_however_they_were_saved() {
    for file in savings("312121\n\n122 -> 211\n{[1],[2],[]} → sa:11\n1 2 1 -> 1\n") {
        assert_eq!(feed("distance -", file).out, "22\n5\n2\n3\n");
    }
}

#[test]
fn a_faulty_line_is_named_after_the_good_ones_are_answered() {
    let outcome = feed("distance -", "11\r\n\r\n12\x1b4\r\n33\r\n");
    outcome.says("3\n").refuses(r"line 3 ('12\u{1b}4')");
    feed("distance -", "122 211").refuses("FROM -> TO");
    feed("distance -", "11\n".to_owned() + &"1".repeat(100_000)).refuses("100000 discs");
    feed("distance -", [0x7f, b'E', b'L', b'F', 2, 1, 1, 0]).refuses("binary");
}

#[test]
fn the_explanation_names_the_winner() {
    hanoi("distance 23132 23211 --explain")
        .says("sa:21232  ta:23,10,29")
        .says("ta:7,2,5  ta:4,7,3");
    hanoi("distance 122 211 --explain")
        .says("3 + 1 + 3 = 7")
        .says("0 + 1 + 3 + 1 + 0 = 5")
        .says("detour wins");
    hanoi("distance 12 21 --explain").says("Distance 3: the two routes tie");
    hanoi("distance 12 12 --explain").says("ta:0,0,0").says("Distance 0");
    hanoi("distance 1 3 -n 128 --explain").says("2^128 or more").says("direct route wins");
}

#[test]
fn each_shown_form_reads_back() {
    for form in ["rollcall", "list", "sa", "ta"] {
        let written = print(&format!("show cABaba --as {form}"));
        assert_eq!(print(&format!("show {} --as rollcall", written.trim())), "312121\n");
        assert!(print("show 312121").contains(&written));
    }
}

#[test]
fn random_positions_have_the_par_asked_for() {
    let positions = print("random -n 100 --par 1e20 --count 5");
    assert_eq!(feed("distance -", positions).out, "100000000000000000000\n".repeat(5));
    hanoi("random -n 3 --par 8").refuses("0 to 7");
}

#[test]
fn a_seed_means_the_same_to_every_command() {
    let position = print("random -n 7 --seed 9");
    assert_eq!(print("solve -n 7 --seed 9"), print(&format!("solve --from {}", position.trim())));
    hanoi("-n 7 --seed 9").says(&format!("--from {position}"));
}

#[test]
fn the_version_is_the_packages() {
    hanoi("--version").says(env!("CARGO_PKG_VERSION"));
}
