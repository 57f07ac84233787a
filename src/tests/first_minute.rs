//! What a new player is told, and when it stops.

use super::player::{ESC, Player, animated, blind, play, player, player_to, ruled};
use crate::app::Action::{Ladder, Menu, Resume};
use crate::app::Launch;
use crate::deal::LADDER;
use crate::game::Game;

#[test]
fn the_opening_gives_the_goal_the_rule_and_the_keys_at_every_usual_size() {
    player("12321")
        .sees("Stack every disc on post 3. Never put a larger disc on a smaller.")
        .sees("1, 2 or 3 for a post");
    player_to("12321", "21123").sees("Move every disc to its goal. Never put a larger");
    for (start, columns, rows) in [("12321", 40, 12), (&"12".repeat(10), 80, 23)] {
        player(start).sized(columns, rows).sees("All to post 3. Keys: 1 2 3. Never larger");
    }
}

fn winner(start: &str) -> Player {
    let launched = Player::launch(play(start));
    launched.with_saved([player("1").moves("13")]).start()
}

#[test]
fn a_new_player_is_pointed_to_the_ladder_until_a_rung_or_five_discs_are_solved_unaided() {
    let mut newcomer = player("12321");
    newcomer.sees("l opens a ladder").moves("13").sees("l lessons").does(Menu).sees("► l  Ladder");
    let after = |earlier: &mut Player| Player::launch(play("12321")).with_saved([earlier]).start();
    after(player("2333").solve()).sees("l opens a ladder");
    after(player("23333").press("h").solve()).sees("l opens a ladder");
    after(player("23333").solve()).sees_no("lessons").does(Menu).sees("► r  Rush");
    after(Player::new(LADDER[0].setup()).solve()).sees_no("lessons");
}

#[test]
fn one_key_opens_the_present_rung_and_keeps_the_game() {
    let mut player = player("12321");
    player.moves("13").does(Ladder).sees("rung 1").sees("Your game is kept").solve();
    player
        .does(Ladder)
        .sees("rung 2")
        .does(Ladder)
        .sees("A whole tower")
        .sees("Any start")
        .press(ESC);
    assert_eq!(player.does(Resume).rollcall(), "12323");
}

#[test]
fn an_unfinished_game_is_offered_by_a_key_until_the_player_starts_on_this_one() {
    for (start, rows) in [("12321", 24), (&"12".repeat(10), 23)] {
        let launch = || {
            let launched = Player::launch(play(start));
            launched.with_saved([player("11").press("12")]).sized(80, rows)
        };
        launch().start().sees("g go on").sees_no("--resume").press("n").sees_no("g go on");
        let mut hasty = launch();
        hasty.disk.is_slow = true;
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
fn until_five_discs_are_solved_going_in_circles_earns_an_offer_that_stays_until_a_good_move() {
    const OFFER: &str = "Press h for a hint, or l for a short lesson.";
    let mut player = player("111");
    player.moves("12 21").sees_no(OFFER);
    for keys in ["12", "2", "1", "2", "12"] {
        player.press(keys).sees(OFFER);
    }
    player
        .moves("23")
        .sees_no(OFFER)
        .moves("32")
        .sees(OFFER)
        .resize(28, 6)
        .sees("h hint, l lesson");
    blind("111").moves("12 21 12").sees_no(OFFER);
    winner("111").moves("12 21 12").sees(OFFER);
}

#[test]
fn after_five_discs_are_solved_only_the_rungs_offer_help() {
    let expert = |game: &Game| {
        Player::launch(Launch::Play(game.clone().into()))
            .with_saved([player("23333").solve()])
            .start()
    };
    expert(player("111").game()).moves("12 21 12 21").sees_no("for a hint");
    expert(Player::new(LADDER[11].setup()).game()).moves("13 31 13").sees("Press h for a hint.");
}

#[test]
fn a_tower_on_the_wrong_post_is_told_where_the_goal_is() {
    const WORDS: &str = "You have built the tower on post 2, but the goal is post 3.";
    player("111").moves("12 13 23 12 31 32 12").sees(WORDS).moves("23").sees_no(WORDS);
    player("111").moves("12 21").sees_no("You have built");
    ruled("1", "adjacent").moves("12").sees_no("You have built");
}

#[test]
fn a_deal_with_no_seed_has_to_move_one_of_its_two_largest_discs() {
    let mut player = player("12321");
    for _ in 0..100 {
        assert!(!player.type_ahead("n").rollcall().starts_with("33"));
    }
}

#[test]
fn the_help_explains_the_screen_on_show() {
    for (keys, words) in [
        ("m", "Rollcall: the post of each disc"),
        ("s", "The solver moves a tower"),
        ("13v", "an x marks"),
        ("hh", "A tag such as"),
        ("ol", "Each rung"),
        ("og", "last played"),
        ("ob", "The streak counts"),
        ("or", "costs a life"),
    ] {
        player("111").press(keys).press("?").sees(words);
    }
}

#[test]
fn the_legend_keeps_still_through_a_small_game() {
    let mut player = winner("111");
    let legend = |player: &Player| player.screen().lines().last().unwrap().to_owned();
    let first = legend(&player);
    for step in ["13", "12", "32", "13"] {
        assert_eq!(legend(player.moves(step)), first);
    }
}

#[test]
fn a_stray_post_key_after_the_win_is_not_scolded_and_spares_the_confetti() {
    animated("31").moves("13").wait(700).press("12").sees_no("does nothing").sees("■");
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

#[test]
fn the_help_after_a_win_lists_the_keys_that_work_then() {
    let mut player = player("11");
    player.press("?").sees("hint").sees("undo").press("?");
    player.solve().press("?").sees("Enter").sees_no("hint").sees_no("undo");
}
