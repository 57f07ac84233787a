//! Line-by-line play.

use crate::run::{feed, savings};

#[test]
fn moves_are_taken_in_halves_or_whole_and_a_win_ends_the_game() {
    for file in savings("1\n2\n13\n2 3\nnever read\n") {
        let outcome = feed("--classic -n 2", file);
        outcome
            .says("From which post? \nTo which post? ")
            .says("Distance 1   Moves 2")
            .says("Perfect!");
        assert!(outcome.status == 0 && !outcome.out.contains("never") && outcome.out.is_ascii());
    }
}

#[test]
fn mistakes_change_nothing() {
    let outcome = feed("--from 12", "12\n3\n11\nwhat\x1b[2J\n4\n\nhelp\n");
    outcome
        .says("Illegal move: disc 2 cannot go on disc 1.")
        .says("Illegal move: post 3 is empty.");
    outcome.says(r"Sorry, 'what\u{1b}[2J'?").says("Sorry, '4'?").says("undo").says("after 0 moves");
}

#[test]
fn undo_redo_and_restart_work() {
    feed("--classic", "13\nundo\nu\nY\n12\nr\nq\n13\n")
        .says("nothing to undo")
        .says("Distance 31 left, after 0");
}

fn is_heckle(text: &str) -> bool {
    let mut lines =
        include_str!("../../assets/heckles.txt").lines().filter(|line| !line.is_empty());
    lines.any(|line| line.split(['{', '}']).step_by(2).all(|fixed| text.contains(fixed)))
}

#[test]
fn quitting_and_the_end_of_input_are_heckled() {
    for input in ["q\n", "1\nQUIT\n", ""] {
        let outcome = feed("--plain --classic", input);
        let heckle = outcome.out.lines().nth_back(2).unwrap();
        assert!(is_heckle(heckle), "{heckle}");
        assert_eq!(outcome.status, 0);
    }
}

#[test]
fn discs_can_be_named_in_place_of_posts() {
    let outcome = feed("--input discs --classic -n 3", "2\n1\n3\n1\np3\n2 1\n9\n2 p2\n1 2\n");
    outcome
        .says("Illegal move: disc 2 is buried under disc 1.")
        .says("disc 3 is buried under disc 2.");
    outcome.says("disc 2 cannot go on disc 1").says("Sorry, '9'").says("Distance 4   Moves 3");
}

#[test]
fn the_largest_puzzle_counts_without_overflow() {
    feed("--classic -n 128", "13\n31\n").says("Wasted 2").says("-n 128 --plain");
}

#[test]
fn a_scattered_goal_is_drawn() {
    feed("--from 11 --to 23", "").says("Reach this goal").says("   |    ==2==   =1=");
}

#[test]
fn a_hint_gives_a_move_and_marks_the_game() {
    feed("--from 31", "h\n13\n").says("Hint: disc 1 from 1 to 3.").says("exactly par, assisted");
}

#[test]
fn a_blind_game_counts_only_moves_until_the_end() {
    let outcome = feed("--classic -n 2 --blind", "12\n13\n23\n");
    assert_eq!(outcome.says("Moves 2\n").out.matches("Distance").count(), 1);
}

#[test]
fn show_says_the_position_in_words() {
    feed("--from 12111", "show\n")
        .says("Post 1 has discs 1, 2, 3 and 5, from the top.\nPost 2 has disc 4.\nPost 3 is empty.")
        .says("The goal is every disc on post 3.\nDistance");
    feed("--from 11 --to 23", "show\n").says("In the goal:\nPost 1 is empty.\nPost 2 has disc 2.");
}

#[test]
fn an_empty_line_draws_the_towers_again() {
    assert_eq!(feed("--from 11", "\n").out.matches("==2==").count(), 2);
}

#[test]
fn several_moves_may_share_a_line() {
    for line in ["12 13 23", "1 2, 1 3, 2 3", "１２　１３　２３", "A->B; A->C; B->C"] {
        feed("--from 11", line).says("Perfect!");
    }
    feed("--from 11 --input discs", "1 p2 2 p3 1 2").says("Perfect!");
    feed("--from 11", "1 21 3").says("Sorry").says("after 0 moves");
}

#[test]
fn a_line_of_moves_stops_at_the_first_that_is_illegal() {
    feed("--from 111", "13 13 12 32\n")
        .says("Moves 1 ")
        .says("Illegal move: disc 2 cannot go on disc 1.\nNot played: 2 further moves")
        .says("after 1 move.");
}

#[test]
fn a_disc_that_goes_nowhere_is_spoken_of_as_a_disc() {
    feed("--from 11 --input discs", "1 1\n1 p1\n")
        .says("Illegal move: disc 1 cannot go on itself.")
        .says("Illegal move: disc 1 is on post 1 already.");
}
