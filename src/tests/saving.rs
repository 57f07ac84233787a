//! What the app asks to have saved.

use std::mem;

use super::player::{Player, blind, player, watcher};
use crate::app::{Request, StoreRequest};
use crate::game::{Event, Journal};

/// The journals that have been saved since the last call.
fn journals(player: &mut Player) -> Vec<Journal> {
    let requests = mem::take(&mut player.requests).into_iter();
    let saves = requests.filter_map(|request| {
        let Request::Store(request) = request else { return None };
        if let StoreRequest::Save(journal) = *request { Some(journal) } else { None }
    });
    saves.collect()
}

fn events(player: &mut Player) -> Vec<Event> {
    journals(player)
        .into_iter()
        .flat_map(|journal| journal.entries)
        .map(|entry| entry.event)
        .collect()
}

#[test]
fn nothing_is_saved_before_the_first_move_and_the_setup_only_once() {
    let mut player = player("111");
    assert_eq!(journals(player.press("hoo")), []);
    let first = journals(player.press("13"));
    assert_eq!((first[0].is_first, first[0].entries.len()), (true, 2));
    let second = journals(player.press("12"));
    assert!(!second[0].is_first && second[0].header.id == *player.game().id());
    assert_eq!(journals(player.press("1")), []);
}

#[test]
fn leaving_a_game_records_its_time() {
    for key in ["o", "n"] {
        let mut player = player("111");
        journals(player.press("13"));
        let entry = journals(player.wait(2500).press(key))[0].entries[0];
        assert_eq!((entry.event, entry.time.as_millis()), (Event::Pause, 2500));
    }
}

#[test]
fn a_watched_game_is_one_entry_and_is_saved_only_once_the_watcher_takes_over() {
    let mut watcher = watcher("111");
    assert_eq!(events(watcher.press("→→→←")), []);
    assert_eq!(events(watcher.press("su")), [Event::Solver, Event::Seek(2), Event::Undo]);
}

#[test]
fn the_solvers_moves_taken_back_to_nothing_leave_no_step() {
    assert_eq!(player("111").press("s→←s").game().history().done(), 0);
}

#[test]
fn a_blind_game_can_be_revealed_for_its_review() {
    let mut game = blind("11").game().clone();
    game.reveal();
    assert!(!game.hides_distance());
}
