//! The review.

use super::player::{ESC, player, player_to};
use crate::app::Action::{Retry, Review, Solver};

#[test]
fn each_step_is_graded_and_a_mistake_shows_the_better_move() {
    let mut player = player("111");
    player
        .moves("13 32 23 12 32")
        .does(Review)
        .sees("Distance by step")
        .sees("1 mistake, marked x");
    player.sees("Step 1 of 5: disc 1 from 1 to 3. Best.").sees("Moves 0");
    player
        .press("↓")
        .sees("Step 2 of 5: disc 1 from 3 to 2 wasted 2 moves.")
        .sees("Try again")
        .sees_no("┆");
    player
        .press("h")
        .sees("Better: disc 2 from 1 to 2.")
        .sees("┆")
        .press("↓")
        .sees("No more mistakes")
        .press("⇥")
        .sees("The end, after 1 mistake.");
    player.press("→←").sees("Step 5").press("↑").sees("Step 2").press("⇤←").sees("Step 1");
}

#[test]
fn both_routes_of_a_tie_are_best() {
    for keys in ["231231", "132132"] {
        player_to("12", "21").press(keys).sees("Perfect").press("v").sees("No mistakes");
    }
}

#[test]
fn a_tower_move_can_waste_many() {
    player("11111").press("1t2v").sees("discs 1 to 5 from 1 to 2 wasted 31 moves");
}

#[test]
fn it_covers_the_solvers_moves_too() {
    player("111")
        .press("v")
        .sees("no move to review")
        .moves("12")
        .does(Retry)
        .moves("13")
        .does(Solver)
        .press("→→")
        .does(Solver)
        .does(Review)
        .sees("of 2")
        .press("→")
        .sees("solver's 2 moves. Best");
}

#[test]
fn a_look_before_the_end_is_help_and_a_look_after_is_not() {
    let mut player = player("11");
    assert!(!player.press("12v").press(ESC).has_quit());
    assert!(player.press("1323").sees("assisted").game().is_solved());
    assert!(super::player::player("11").press("121323vv").game().is_perfect());
}

#[test]
fn a_new_assisted_game_starts_from_any_point() {
    let mut player = player("11");
    player
        .moves("13 32 13 23")
        .does(Review)
        .press("⇥\n")
        .sees("solved")
        .press("⇤→→\n")
        .sees("Par 2")
        .sees("assisted");
    assert_eq!(player.rollcall(), "12");
    player.press("u").sees("previous game").sees("Moves 4");
}

#[test]
fn with_twenty_discs_the_chart_takes_turns_with_the_board() {
    player(&"1".repeat(20))
        .press("1213v")
        .sees("[3] goal")
        .sees("m map/chart")
        .press("m")
        .sees("Distance by step");
}

#[test]
fn the_cure_for_a_bad_tower_move_is_a_tower_move() {
    player("1111").sized(120, 24).press("1t2vh").sees("discs 1-4 go to 3 at once");
}

#[test]
fn a_mistake_can_be_tried_again_before_it_is_explained() {
    let reviewing = || {
        let mut player = player("111");
        player.press("1332v↓");
        player
    };
    reviewing().press("12").sees("Right: disc 2 from 1 to 2.").sees("Disc 3 must get to post 3");
    reviewing().press("31").sees("That wastes 2 moves. Better: disc 2 from 1 to 2.");
    for explained in ["31", "h"] {
        reviewing().press(explained).press("12").sees("Right: disc 2 from 1 to 2.");
    }
    reviewing().press("13").sees("Illegal move").press("x→←").sees("Try again");
    assert_eq!(reviewing().press("12").press(ESC).rollcall(), "112");
}

#[test]
fn a_mistake_is_marked_where_it_led() {
    let mut player = player("111");
    let screen = player.moves("13 32").does(Review).screen();
    let mut chart = screen.lines().skip_while(|line| !line.contains("by step")).skip(1);
    assert!(chart.next().unwrap().ends_with('x'), "{screen}");
}

#[test]
fn a_perfect_tower_on_the_wrong_post_is_one_mistake() {
    const CAUSE: &str = "Moves 1 to 7 built a tower of three on post 3, and it belonged on post 2.";
    let mut player = player("1111");
    player.moves("13 12 32 13 21 23 13 31").does(Review).sees(CAUSE).sees("Try again");
    player
        .press("→")
        .sees(CAUSE)
        .sees("Step 2 of 8: disc 2 from 1 to 2 wasted")
        .sees_no("Try again");
    player
        .press("↓")
        .sees("Step 8 of 8")
        .sees_no(CAUSE)
        .sees("Try again")
        .press("↑")
        .sees("Moves 0");
    player.press("h").sees("Better: disc 1 from 1 to 2.");
}

#[test]
fn a_wrong_tower_is_named_wherever_it_starts_and_only_if_it_was_built_well() {
    let reviewed = |start: &str, moves: &str| player(start).moves(moves).does(Review).screen();
    let later = player("111").moves("13 12 32 13 23 21 31").does(Review).press("↓").screen();
    assert!(
        later.contains("Moves 5 to 7 built a tower of two on post 1, and it belonged on post 3.")
    );
    assert!(
        reviewed("111", "12 13 23 12 31 32 12")
            .contains("tower of three on post 2, and it belonged on post 3")
    );
    assert!(!reviewed("111", "12 13").contains("built"), "the tower is not finished");
    assert!(!reviewed("11", "12 23 32 13").contains("built"), "no tower was begun");
}
