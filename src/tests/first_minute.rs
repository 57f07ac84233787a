//! What a new player is told, and when it stops.

use super::player::{Player, blind, player, player_to};
use crate::app::Launch;

#[test]
fn the_opening_gives_the_goal_the_rule_and_the_keys_at_every_usual_size() {
    player("12321")
        .sees("Stack every disc on post 3. Never put a larger disc on a smaller.")
        .sees("1, 2 or 3 for a post");
    player_to("12321", "21123").sees("Move every disc to its goal. Never put a larger");
    for (start, columns, rows) in [("12321", 40, 12), (&"12".repeat(10), 80, 23)] {
        player(start)
            .sized(columns, rows)
            .sees("Stack all on 3, never larger on smaller.")
            .sees("1 2 3");
    }
}

#[test]
fn only_a_player_with_no_games_is_pointed_to_the_ladder() {
    player("12321").sees("o then 3 opens a ladder").press("o3").sees("Two discs");
    let launched = Player::launch(Launch::Play, player("12321").game().clone());
    launched.with_saved([player("1").press("13")]).start().sees_no("ladder");
}

#[test]
fn an_unfinished_game_is_offered_by_a_key_until_the_player_starts_on_this_one() {
    for (start, rows) in [("12321", 24), (&"12".repeat(10), 23)] {
        let launch = || {
            let launched = Player::launch(Launch::Play, player(start).game().clone());
            launched.with_saved([player("11").press("12")]).sized(80, rows)
        };
        launch().start().sees("g go on").sees_no("--resume").press("n").sees_no("g go on");
        let mut hasty = launch();
        hasty.store.is_slow = true;
        assert_eq!(hasty.start().type_ahead("g13").rollcall(), "32");
    }
    player("11").press("12g").sees("no other unfinished game");
}

#[test]
fn the_keys_are_told_only_for_the_first_few_moves() {
    let mut player = player("1111");
    player
        .press("121323")
        .sees("Closer. Press 1, 2 or 3")
        .press("12")
        .sees("Closer.")
        .sees_no("Press");
}

#[test]
fn a_cancelled_lift_does_not_repeat_the_verdict() {
    player("111").press("12").sees("Sideways: 1 move wasted.").press("22").sees_no("Sideways");
}

#[test]
fn a_player_who_keeps_wasting_moves_is_offered_a_hint_once() {
    let mut player = player("111");
    player.press("1221").sees_no("for a hint").press("12").sees("Press h for a hint");
    for keys in ["21", "12", "21", "12", "21"] {
        player.press(keys).sees_no("for a hint");
    }
    blind("111").press("122112").sees_no("for a hint");
}

#[test]
fn repeated_illegal_moves_earn_ever_drier_remarks() {
    let mut player = player("111");
    player.press("2").sees("Illegal move: post 2 is empty.").sees_no("The rules");
    player
        .press("2")
        .sees("is empty. The rules are the same as before.")
        .press("2")
        .sees("is empty. Still no.");
    player.press(&"2".repeat(20)).sees("is empty. No.");
}

#[test]
fn the_card_gives_the_result_the_time_and_the_next_key() {
    let mut player = player("33311");
    player
        .press("12")
        .wait(2500)
        .press("1323")
        .sees("Solved in 3 moves, exactly par")
        .sees("Time 0:02.5");
    player.sees("Enter for the next puzzle").sees_no("record").press("\n").sees("Moves 0");
}
