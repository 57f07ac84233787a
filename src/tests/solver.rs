//! Watching the solver.

use std::time::Duration;

use super::player::{player, player_to, watcher};

#[test]
fn the_solver_makes_two_moves_a_second_and_sleeps_between() {
    let mut player = player("111");
    player.press("s").wait(499).sees("Moves 0").wait(1).sees("Moves 1").wait(1100).sees("Moves 3");
    assert_eq!(
        player.app.next_change().map(|wait| (wait + Duration::from_micros(1)).as_millis()),
        Some(400)
    );
    assert_eq!(
        player.wait(9000).sees("Solved in 7 moves, exactly par, assisted").app.next_change(),
        None
    );
}

#[test]
fn it_pauses_steps_and_jumps() {
    let mut player = player("111");
    player.press("s ").sees("Space play").sees("Home End").wait(5000).sees("Moves 0");
    assert_eq!(player.press("←→→→←").sees("Moves 2").rollcall(), "123");
    player.press("⇥→").sees("Moves 7").press("←").sees("Moves 6").press("⇤").sees("Moves 0");
    player.press(" ").wait(500).sees("Moves 1");
}

#[test]
fn its_speed_runs_from_one_a_second_to_a_million_in_a_few() {
    let mut player = player(&"1".repeat(20));
    player
        .press("s[[[")
        .wait(3000)
        .sees("Moves 3")
        .press(&"]".repeat(20))
        .wait(4000)
        .sees("Solved");
    assert_eq!(player.game().history().done(), 1);
}

#[test]
fn s_hands_control_back_and_undo_takes_back_the_whole_run() {
    let mut player = player("1111");
    player.press("12s").wait(2000).press("s").wait(2000).sees("Moves 5").sees("u undo");
    assert_eq!(player.press("u").sees("Moves 1").rollcall(), "1112");
    player.press("y").sees("Moves 5").press("s⇥su").sees("Moves 5");
    player
        .press("s→→u")
        .sees("Moves 5")
        .press("su")
        .sees("Moves 5")
        .press("s→←sy")
        .sees("nothing to redo");
}

#[test]
fn help_holds_the_solver_still() {
    player("111").press("s?").sees("slower").wait(5000).press("?").sees("Moves 0");
}

#[test]
fn the_recursion_unfolds_beside_the_board() {
    let mut player = player("11111");
    player.press("s").sees("5 discs to post 3").sees("4 discs to post 2").sees("1 disc to post 3");
    player.press("→").sees("2 discs to post 2").sees_no("1 disc to").sees("► disc 2 from 1 to 2");
    player_to("122", "211").press("s").sees("disc 3 to 2 via 3");
    player_to("111", "221").press("s").sees("disc 3 to post 2").sees("2 discs to post 3");
    super::player::player(&"1".repeat(20))
        .sized(110, 23)
        .press("s")
        .sees("20 discs to post 3")
        .sees("► disc 1");
}

#[test]
fn a_watcher_goes_on_watching_new_puzzles() {
    let mut player = watcher("111");
    player.press("+").wait(1000).sees("Moves 2").sees("Par 15");
}

#[test]
fn the_stack_marks_the_move_that_is_in_the_air() {
    let mut player = super::player::animated("111");
    player.press("s").wait(500).wait(100).sees("Moves 1").sees("► disc 1 from 1 to 3");
    player.wait(200).sees("► disc 2 from 1 to 2");
    player.press("←").wait(100).sees("► disc 1 from 1 to 3");
}
