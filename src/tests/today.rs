//! What a player of the dailies is told about today.

use super::player::{ESC, Player, player};

const DAY: u64 = 24 * 3_600_000;

/// A player on a fresh puzzle, who solved the daily puzzles of the two days before.
fn regular() -> Player {
    let mut player = player("12321");
    for _ in 0..2 {
        player.press("op").solve().wait(DAY);
    }
    player.press("n");
    player
}

#[test]
fn the_opening_line_gives_the_streak_and_the_dailies_that_are_waiting() {
    let mut player = regular();
    player.sees("2-day streak. Today's puzzle (o then p) and rush (o then d) are waiting.");
    player.sees_no("Never put").resize(60, 20).sees("2-day streak.").sees("rush (o then d)");
    player.resize(80, 24).press("op").sees_no("Today").solve().press("n");
    player.sees("3-day streak. Today's rush (o then d) is waiting.");
    player
        .press("od")
        .run_to(1)
        .press("on\n")
        .sees("3-day streak. Today's puzzle and rush are done.");
    player.wait(2 * DAY).sees(" Today's puzzle (o then p) and rush").sees_no("streak");
}

#[test]
fn the_daily_rush_alone_is_enough_for_the_opening_line() {
    let mut player = player("12321");
    player.sees_no("Today").press("od").run_to(1).press("on\n");
    player.sees("Today's puzzle (o then p) is waiting.").sees("l opens a ladder");
}

#[test]
fn the_menu_shows_the_state_of_both_dailies() {
    let mut player = regular();
    player.press("o").sees("waiting, 2-day streak");
    assert_eq!(player.screen().matches("waiting").count(), 2);
    player.press(ESC).press("op").solve().press("od").run_to(1).press("o");
    player.sees("in par, 3-day streak").sees("score 1").sees_no("waiting");
}

#[test]
fn the_win_and_the_farewell_of_a_daily_name_the_streak() {
    let mut player = regular();
    player.solve().sees_no("streak").press("op").solve();
    for (columns, rows) in [(80, 24), (60, 20), (40, 12)] {
        player.resize(columns, rows).sees("3-day streak!");
    }
    assert!(player.farewell().scene_lines.contains(&"3-day streak!".to_owned()));
}
