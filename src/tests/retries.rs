//! Fresh attempts, and the classic tower against the clock.

use jiff::civil::date;

use super::player::{Player, player};
use crate::app::Action::{Hint, Menu, Retry};
use crate::deal::daily;

#[test]
fn a_fresh_attempt_starts_the_clock_again_and_can_be_perfect() {
    let mut player = player("11");
    player
        .does(Hint)
        .moves("13")
        .wait(9000)
        .does(Retry)
        .sees("Moves 0")
        .sees("Time 0:00")
        .sees_no("assisted");
    assert!(player.press("12").wait(1000).press("1323").sees("Time 0:01.0").game().is_perfect());
}

#[test]
fn undo_straight_afterwards_brings_the_old_attempt_back() {
    let mut player = player("111");
    player.press("1312").wait(9000).press("rr").sees("the start already");
    assert_eq!(player.press("u").sees("Moves 2").sees("Time 0:09").rollcall(), "123");
    assert_eq!(player.press("32").disk.files().len(), 1);
}

#[test]
fn retries_do_not_pile_up_and_a_replayed_deal_sets_no_best() {
    let mut player = player("12");
    player.moves("13").does(Retry).moves("13").does(Retry);
    player.does(Hint).does(Retry);
    player.moves("13").does(Retry).moves("13").does(Menu);
    assert_eq!((player.app.shared().unfinished().games.len(), player.disk.files().len()), (1, 4));
    let records = player.does(Menu).moves("23").disk.summary().records().clone();
    assert_eq!((records.played, records.perfect, records.bests.len()), (1, 1, 0));
}

#[test]
fn a_fresh_attempt_at_the_daily_is_a_retry_even_after_a_hint_alone() {
    let mut player = Player::new(daily(date(2026, 12, 25)));
    player.does(Hint).does(Hint).does(Retry).solve().sees(", retry");
    assert!(player.disk.summary().records().bests.is_empty());
}

#[test]
fn the_classic_win_gives_the_speed_and_the_difference_from_the_best() {
    let mut player = player("11");
    player
        .sees("Time 0:00")
        .press("12")
        .wait(2000)
        .press("1323")
        .sees("1.5 moves a second")
        .sees_no("your best");
    player
        .does(Retry)
        .moves("12")
        .wait(3250)
        .press("1323")
        .sees("1.25 s over your best")
        .sees_no("record");
    player
        .does(Retry)
        .moves("12")
        .wait(1500)
        .press("1323")
        .sees("0.50 s under your best")
        .sees("New record");
    super::player::player("12").sees_no("Time");
}
