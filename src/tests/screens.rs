//! The stack of screens.

use jiff::civil::date;

use super::player::{ESC, PRESS, Player, play, player, watcher};
use crate::app::{Action, Launch, Request};
use crate::deal::daily;

#[test]
fn a_watched_game_stays_unsaved_whatever_is_opened_over_it() {
    for keys in ["o\x1b", "oo", "os\x1b\x1b", "v\x1b", "vv", "?\x1b"] {
        let mut watcher = watcher("11111");
        watcher.wait(1000).press(keys).sees("Space pause").wait(500).sees("Moves 3");
        assert!(watcher.press(ESC).has_quit());
        assert!(
            watcher.disk.files().is_empty() && watcher.app.game_in_play().is_none(),
            "{keys:?}"
        );
    }
}

#[test]
fn a_watched_game_is_dropped_when_another_is_chosen() {
    for keys in ["op", "on\n", "v\n"] {
        let mut watcher = watcher("11111");
        watcher.wait(1000).press(keys).press("u").sees("nothing to undo");
        assert!(
            watcher.disk.files().is_empty() && watcher.app.game_in_play().is_some(),
            "{keys:?}"
        );
    }
}

#[test]
fn closing_a_screen_gives_back_the_solver_as_it_was() {
    for keys in ["o\x1b", "v\x1b", "?\x1b"] {
        player("11111").press("13s→→").press(keys).sees("Paused").press("⇤").sees("Moves 1");
    }
}

#[test]
fn closing_the_review_that_the_program_opened_with_quits() {
    let game = player("111").press("1312").game().clone();
    let mut reviewer = Player::launch(Launch::Review(Box::new(game))).start();
    assert!(!reviewer.press("?\x1b").has_quit());
    assert!(reviewer.press(ESC).has_quit() && reviewer.disk.files().is_empty());
}

#[test]
fn keys_typed_before_the_saved_games_are_read_mean_the_same_as_after() {
    let mut begun = Player::new(daily(date(2026, 12, 25)));
    let mut rung = Player::new(crate::deal::LADDER[0].setup());
    let (begun, rung) = (begun.press("12"), rung.press("121323"));
    for (keys, text) in [("op", "Moves 1"), ("og\n", "Moves 1"), ("ol\n", "rung 2")] {
        let mut player = Player::launch(play("123"));
        player.disk.is_slow = true;
        player.with_saved([&mut *rung, &mut *begun]).start().type_ahead(keys).sees(text);
    }
}

#[test]
fn the_legend_can_be_clicked_where_it_shares_a_row() {
    let mut player = player(&"1".repeat(20)).sized(80, 23);
    player.click(player.find("? help")).sees("How to play");
    player.click(player.find("Esc close")).press("s");
    player.click(player.find("→ step")).sees("Moves 1").sees("Paused");
    player.press(" ").sees_no("Paused");
    player.click(player.find("Space pause")).sees("Paused");
    assert!(player.click(player.find("Esc quit")).has_quit());
}

#[test]
fn the_farewell_is_never_about_a_puzzle_that_was_thrown_away() {
    let mut player = player("3");
    player.press(&"n".repeat(20)).press("+++++");
    assert_eq!(player.farewell().position.discs(), 6);
}

#[test]
fn a_win_learns_its_records_without_a_scan() {
    let mut player = player("11");
    player.moves("13").wait(9000).moves("32 13 23").does(Action::Retry).disk.is_slow = true;
    player.requests.clear();
    player.press("121323").sees("New record: classic time");
    assert!(!player.requests.is_empty());
    assert!(player.requests.iter().all(|request| matches!(request, Request::Store(_))));
}

#[test]
fn a_click_that_was_meant_for_a_screen_that_has_gone_does_nothing() {
    let mut player = player("111").sized(140, 45);
    let outside = Player::mouse_event(PRESS, (0, 0));
    player.does(Action::Menu).press("?").send(&outside).handle(&outside).sees("Ladder");
    let settings = Player::mouse_event(PRESS, player.find("Settings"));
    player.press(ESC).handle(&settings).sees("Distance");
    assert_eq!(player.held(), None);
}

#[test]
fn moves_and_clocks_wait_while_the_window_is_too_small() {
    let mut player = player("1111");
    player.moves("12").wait(1000).resize(20, 4).moves("13").does(Action::Undo).wait(60_000);
    assert_eq!(player.app.next_change(), None);
    player.resize(80, 24).sees("Moves 1").sees("Time 0:01");
    player.does(Action::Solver).resize(20, 4).wait(60_000).resize(80, 24).sees("Moves 1");
    assert!(player.resize(20, 4).press(ESC).has_quit());
}

#[test]
fn keys_typed_ahead_do_not_play_a_new_puzzle_that_does_not_fit() {
    let mut player = player("111").sized(28, 6);
    assert!(!player.type_ahead("+12").game().is_begun());
    player.does(Action::FewerDiscs).moves("13").sees("Distance 6");
}
