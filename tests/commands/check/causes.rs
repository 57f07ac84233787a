//! What went wrong in a list, and the options that would read one.

use serde_json::json;

use super::options::check;
use super::verdict;
use super::wordings::{DIGITS, LETTERS, Move, printed, solution};
use crate::run::{feed, print};

pub fn arrows(moves: &[Move]) -> String {
    printed("{from} -> {to}\n", LETTERS, moves)
}

/// The textbook's function, but with the target and the spare of its second call swapped.
pub fn swapped(discs: usize, [from, to, spare]: [usize; 3]) -> Vec<Move> {
    if discs == 0 {
        return Vec::new();
    }
    let [first, second] =
        [[from, spare, to], [spare, from, to]].map(|posts| swapped(discs - 1, posts));
    [first, vec![(discs, from, to)], second].concat()
}

#[test]
fn a_list_for_another_number_of_discs_is_said_to_solve_that_number() {
    for (discs, symptom) in [(1, "Unfinished"), (3, "Unfinished"), (5, "Illegal move on line 16")] {
        let list = arrows(&solution(discs, 0, 2));
        feed("check -n 4", &list)
            .says(symptom)
            .says(&format!("solve {discs} disc"))
            .says(", not 4.");
        assert_eq!(verdict("-n 4", &list)["solves_discs"], discs);
    }
    assert_eq!(verdict("-n 17", print("solve -n 18 --format pairs"))["solves_discs"], 18);
    let ruled = print("solve -n 2 --rules adjacent --zero-based");
    assert_eq!(verdict("-n 3 --rules adjacent", ruled)["solves_discs"], 2);
}

#[test]
fn no_other_list_is() {
    let five = solution(5, 0, 2);
    let more = [&five[..], &[(1, 2, 0)]].concat();
    for moves in [&five[..30], &more, &solution(3, 0, 1), &solution(4, 0, 2), &[]] {
        assert_eq!(verdict("-n 4", arrows(moves)).get("solves_discs"), None, "{moves:?}");
    }
    let wrong_disc = "Move disc 1 from A to B\nMove disc 3 from A to C\nMove disc 1 from B to C";
    assert_eq!(verdict("-n 4", wrong_disc).get("solves_discs"), None);
}

#[test]
fn a_tower_on_another_post_is_named() {
    feed("check -n 3", arrows(&solution(3, 0, 1)))
        .says("These moves build the tower on B, not on C.");
}

#[test]
fn the_first_mistake_gets_the_expected_move_and_the_open_calls() {
    let list = arrows(&swapped(4, [0, 2, 1]));
    feed("check -n 4", &list).says("Illegal move on line 5").says(
        "Expected on line 3: disc 1 from B to C.
  in 4 discs from A to C, at step 1 of 3
  in 3 discs from A to B, at step 1 of 3
  in 2 discs from A to C, at step 3 of 3\n",
    );
    assert_eq!(verdict("-n 4", list)["expected"], json!({"disc": 1, "from": 2, "to": 3}));
    feed("check -n 20", "A -> B\n")
        .says("Expected next: disc 2 from A to C.\n  in 20 discs")
        .says("15 more calls");
    feed("check -n 1", "A -> C\nC -> A\n").says("Expected on line 2: no move");
    assert_eq!(verdict("-n 1", "A -> C").get("expected"), None);
    feed("check --from 12 --to 21", "1 3\n").says("Expected next: disc 1 from 2 to 1.");
}

#[test]
fn the_expected_move_has_the_names_of_the_list() {
    for (posts, option) in [
        (DIGITS, ""),
        (["0", "1", "2"], ""),
        (["a", "b", "c"], ""),
        (["Left", "Centre", "Right"], ""),
        (["src", "aux", "dst"], ""),
        (["P", "Q", "R"], "--posts P,Q,R"),
    ] {
        let list = printed("Move a disk from {from} to {to}\n", posts, &solution(2, 0, 2)[..2]);
        let expected = format!("Expected next: disc 1 from {} to {}.", posts[1], posts[2]);
        feed(&format!("check -n 2 {option}"), list).says(&expected);
    }
}

/// The options that a refusal offers, as a shell would split them.
fn offered(discs: &str, list: &str) -> Vec<String> {
    let error = check(&["-n", discs], list).error;
    let options = error.split_once(", add ").unwrap_or_else(|| panic!("{list}{error}")).1;
    let words = options.trim().replace(r"'\''", "\0");
    let parts = words.split('\'').zip([false, true].into_iter().cycle());
    let split = parts.flat_map(|(part, is_quoted)| part.split(move |c| c == ' ' && !is_quoted));
    split.filter(|word| !word.is_empty()).map(|word| word.replace('\0', "'")).collect()
}

/// The status of a refused list, once it is checked with the options that the refusal offers.
pub fn status_with_cure(discs: &str, list: &str) -> i32 {
    let options = offered(discs, list);
    let options: Vec<_> = options.iter().map(String::as_str).chain(["-n", discs]).collect();
    check(&options, list).status
}

#[test]
fn a_refusal_offers_options_that_read_the_list() {
    let transfer = "transfer disk {disc} from {from} to {to}\n";
    assert_eq!(
        offered("2", &printed(transfer, ["S", "H", "D"], &solution(2, 0, 2))),
        ["--posts", "S,H,D"]
    );
    for (title, template, posts) in [
        ("", transfer, ["S", "H", "D"]),
        ("Hanoi\n", "Lege Scheibe {disc} nach {to} von {from}\n", LETTERS),
        ("", "Paso {step}: de {from} a {to}\n", ["origen", "auxiliar", "destino"]),
        ("", "it's $HOME: {from} {disc} {to}\n", ["X", "Y", "Z"]),
        ("", "{from} {to} {disc}\n", DIGITS),
        ("", "把{disc}从{from}移到{to}\n", ["甲", "乙", "丙"]),
        ("", "{from}->{to}, ", ["P", "Q", "R"]),
    ] {
        let right = solution(3, 0, 2);
        for (moves, status) in [(&right[..], 0), (&right[..6], 1)] {
            let list = format!("{title}{}", printed(template, posts, moves));
            assert_eq!(status_with_cure("3", &list), status, "{list}");
        }
    }
}

#[test]
fn no_option_is_offered_for_a_list_of_positions() {
    for list in ["111\n113\n123\n122\n", "[2, 1] [] []\n[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n"] {
        feed("check -n 2", list).refuses("No option can help");
    }
}
