//! Opening past runs and daily puzzles again.

use jiff::civil::date;

use super::player::{ESC, Player, player};
use super::rush::rusher;
use crate::app::Action;
use crate::app::screens::MenuItem;
use crate::deal::{daily, daily_rush, random_rush};

const SHARED_PUZZLE: &str = "Hanoi daily 2026-12-25: perfect";
const SHARED_RUN: &str = "Hanoi rush 2026-12-25: score 2";

/// A player two moves into a game, who played a run, the daily puzzle and the daily rush before it.
fn regular() -> Player {
    let today = date(2026, 12, 25);
    let mut player = player("111").with_saved([
        rusher(random_rush(1)).run_to(4),
        Player::new(daily(today)).solve(),
        rusher(daily_rush(today)).run_to(2),
    ]);
    player.moves("13 12");
    player
}

#[test]
fn the_records_lead_to_the_runs_and_dailies_newest_first() {
    let mut player = regular();
    player.opens(MenuItem::Records).press("\n").sees("2026-12-25 08:01  Daily rush");
    let rows = ["score 2", "Daily puzzle", "score 4"].map(|text| player.find(text).1);
    assert!(rows.is_sorted(), "{rows:?}");
    player.sees(SHARED_RUN).press("↓").sees(SHARED_PUZZLE).press("↓").sees("hanoi rush --seed 1");
}

#[test]
fn a_past_run_or_daily_opens_and_closes_without_touching_the_game_in_play() {
    let mut player = regular();
    player.opens(MenuItem::Records).press("\n\n").sees("out of lives").sees(SHARED_RUN);
    player.wait(1000).press(" ").sees("Try again").answer(true).wait(1000).press(ESC);
    player.press(ESC).sees("Newest first").press("↓\n").sees("review").sees(SHARED_PUZZLE);
    player.press("⇤").sees("Step 1 of").press(ESC).sees("Newest first").does(Action::Menu);
    assert_eq!(player.sees("Moves 2").sees_no("assisted").rollcall(), "123");
    assert_eq!(player.disk.files().len(), 4);
}

#[test]
fn a_daily_that_was_played_shows_its_line_to_share_when_it_is_opened_again() {
    regular().opens(MenuItem::Daily).sees(SHARED_PUZZLE).sees("[====================]");
    regular().opens(MenuItem::DailyRush).sees(SHARED_RUN);
}

#[test]
fn an_empty_list_says_so() {
    player("11")
        .opens(MenuItem::Records)
        .press("\n\n")
        .sees("no saved run")
        .press(ESC)
        .sees("No records yet");
}
