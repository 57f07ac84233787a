//! Two apps on one data folder.

use std::collections::BTreeMap;

use jiff::civil::date;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::cases;
use super::player::{ESC, Player, launch_of, play, player};
use super::random_input::check_that_it_is_saved;
use crate::app::screens::MenuItem;
use crate::deal::daily;
use crate::game::{Game, GameId, Setup};

/// Two windows: the solver has finished the daily puzzle in the first, and the second has a blind
/// game under way, and has just opened the review of that daily.
fn looking_at_the_other_windows_daily() -> [Player; 2] {
    let mut first = Player::new(daily(date(2026, 12, 25)));
    let blind = Setup { blind: true, ..player("1111").game().setup() };
    let mut second = first.press("s⇥").second_window(launch_of(blind));
    second.moves("12").opens(MenuItem::Records).press("\n\n").sees("review");
    [first, second]
}

#[test]
fn a_look_at_a_saved_game_does_not_change_where_moves_go() {
    let [mut first, mut second] = looking_at_the_other_windows_daily();
    let daily = first.press("u").game().clone();
    drop(first);
    second.press(ESC).press("\n").press(ESC).press("o").moves("13 23").sees("Moves 3");
    assert_eq!(second.disk.saved(second.game()).history().moves(), 3);
    assert_eq!(second.disk.saved(&daily).saved_play(), daily.saved_play());
}

#[test]
fn the_map_asks_the_game_on_show_whether_it_is_blind() {
    let [_first, mut second] = looking_at_the_other_windows_daily();
    second.press("m").sees_no("give the distance away").sees("Sierpinski");
    second.press(ESC).press("om").sees("give the distance away");
}

#[test]
fn each_file_holds_its_own_game_whatever_two_windows_do() {
    // Moves, undo, help, the solver, other games, the lists, past dailies and the rush.
    let phrases = [
        "12",
        "13",
        "23",
        "21",
        "31",
        "32",
        "12",
        "13",
        "23",
        "u",
        "u",
        "y",
        "h",
        "s⇥",
        "s→→s",
        "s",
        "r",
        "n",
        "g",
        "l",
        "v\n",
        "op",
        "op",
        "og\n",
        "og↓\n",
        "ob\n\n",
        "ob\n↓\n",
        "\n",
        "o",
        "⌫",
        "or",
        "od",
    ];
    for seed in 0..cases(6, 60) {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let first = Player::new(daily(date(2026, 12, 25)));
        let mut windows = [first.second_window(play("111")), first];
        // Each game as it stood when a window last played it.
        let mut played: BTreeMap<GameId, Game> = BTreeMap::new();
        for _ in 0..150 {
            let window = &mut windows[random.random_range(0..2)];
            if random.random_ratio(1, 30) {
                *window = window.second_window(play("111"));
            }
            for key in phrases[random.random_range(0..phrases.len())].chars() {
                window.type_ahead(&key.to_string());
                check_that_it_is_saved(window);
                let game = window.app.game_in_play().filter(|game| game.is_worth_saving());
                played.extend(game.map(|game| (game.id().clone(), game.clone())));
            }
        }
        let disk = &windows[0].disk;
        for game in played.values() {
            assert_eq!(disk.saved(game).saved_play(), game.saved_play(), "seed {seed}");
        }
        assert_eq!(disk.files().len(), played.len() + disk.summary().runs().all().len());
        assert!(windows.iter().all(|window| window.disk.store.warnings().is_empty()));
    }
}
