//! Watching the solver.

use std::time::Duration;

use super::player::{player, watcher};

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
    player.press("s ").sees("Space play").sees("Paused").wait(5000).sees("Moves 0");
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
fn s_hands_control_back_and_undo_takes_back_all_its_moves() {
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
fn a_watcher_goes_on_watching_new_puzzles() {
    let mut player = watcher("111");
    player.press("+").wait(1000).sees("Moves 2").sees("Par 15");
}
