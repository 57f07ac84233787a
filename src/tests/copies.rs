//! The copies of a file that a synced folder leaves.

use std::fs;
use std::path::PathBuf;

use super::player::{Player, play, player};
use crate::app::Action::{Menu, Resume, Retry};
use crate::app::screens::MenuItem;

/// Copies the oldest file of `player` to `a.hanoi`, with `more` lines at its end.
fn copy(player: &Player, more: &str) -> PathBuf {
    let path = player.disk.path().join("a.hanoi");
    fs::write(&path, fs::read_to_string(&player.disk.files()[0]).unwrap() + more).unwrap();
    path
}

fn unfinished_rollcalls(player: &Player) -> Vec<String> {
    let summary = player.disk.summary();
    let games = summary.unfinished(player.app.shared().now.timestamp());
    games.map(|game| game.position.to_string()).collect()
}

#[test]
fn a_fresh_attempt_replaces_only_the_copy_that_was_given_up() {
    let mut player = player("111");
    copy(player.moves("13"), "move 3 2 at 0.000s\n");
    player.moves("12").wait(5000).does(Retry).moves("13").does(Menu).sees("2 games");
    assert_eq!(unfinished_rollcalls(&player), ["113", "112"]);

    // Playing on in the other copy does not bring back the one that was given up.
    player.press("g↓\n").moves("21").wait(5000).does(Menu);
    assert_eq!(unfinished_rollcalls(&player), ["111", "113"]);
    assert_eq!(player.disk.summary().records().played, 2);
}

#[test]
fn a_game_in_play_cannot_be_resumed_through_a_copy() {
    for more in ["", "move 1 2 at 0.000s\n"] {
        let mut first = player("111");
        copy(first.moves("13"), more);
        first.second_window(play("1")).sees_no("g go on").does(Resume).sees("in another window");
    }
}

#[test]
fn of_equal_copies_the_original_goes_on() {
    let mut first = player("111");
    let path = copy(first.moves("13"), "");
    let (before, mut second) = (fs::read(&path).unwrap(), first.second_window(play("1")));
    drop(first);
    second.does(Resume).moves("12").sees("Moves 2");
    assert_eq!(fs::read(path).unwrap(), before);
}

#[test]
fn the_menu_counts_a_game_and_its_fuller_copy_once() {
    let mut player = player("111");
    copy(player.moves("13"), "move 1 2 at 0.000s\n");
    player.opens(MenuItem::Records);
    let records = player.app.shared().saved_games.summary().records();
    assert_eq!((records.played, records), (1, player.disk.summary().records()));
}

#[test]
fn a_hint_that_only_one_copy_holds_still_counts() {
    let mut won = player("11");
    copy(won.moves("12"), "hint at 0.000s\n");
    let records = won.moves("13 23").disk.summary().records().clone();
    assert_eq!((records.solved, records.perfect, records.bests.len()), (1, 0, 0));

    let mut scanned = player("11");
    copy(scanned.moves("12"), "hint at 0.000s\n");
    scanned.does(Menu).does(Menu).sees("assisted").moves("13 23").sees_no("Perfect");

    let mut left = player("11");
    let path = copy(left.moves("12"), "hint at 0.000s\n");
    let mut later = left.moves("13").second_window(play("1"));
    drop(left);
    later.does(Resume).sees("Moves 2").sees("assisted");
    fs::remove_file(path).unwrap();
    assert_eq!(later.moves("23").sees_no("Perfect").disk.summary().records().perfect, 0);
}

#[test]
fn a_review_of_an_old_copy_does_not_spoil_the_won_game() {
    let mut player = player("11");
    let path = copy(player.moves("12"), "");
    let summary = player.moves("13 23").disk.summary();
    player.disk.second_window().store.review(&path, &summary).unwrap();
    assert_eq!(player.disk.summary().records().perfect, 1);
}
