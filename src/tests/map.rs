//! The map.

use insta::assert_snapshot;

use super::player::{Player, blind, player};
use crate::ui::{Charset, ColorDepth};

/// The column and row of `sign` in the map's triangle, ignoring the key that explains the signs.
fn mark(player: &Player, sign: &str) -> (u16, u16) {
    let screen = player.screen().replace("● you", "").replace("◆ goal", "");
    let place =
        |(line, row): (&str, u16)| Some((line[..line.find(sign)?].chars().count() as u16, row));
    screen.lines().zip(0..).find_map(place).unwrap()
}

#[test]
fn it_stands_beside_the_board_in_a_wide_window() {
    for start in ["12321", &"12".repeat(10)] {
        player(start).sized(119, 40).press("m").sees("Sierpinski").sees_no("[3] goal");
        let mut player = player(start).sized(120, 40);
        player.sees_no("Sierpinski").press("m").sees("Sierpinski").sees("[3] goal");
        player.press("m").sees_no("Sierpinski");
    }
}

#[test]
fn otherwise_it_takes_the_place_of_the_board_while_play_goes_on() {
    let mut player = player("312121");
    player
        .press("m")
        .sees_no("[3] goal")
        .sees("312121")
        .sees("Sierpinski  121321")
        .sees("Ternary     22,45,59");
    assert_eq!(player.sees("m back to board").drawn_discs(), [1, 2, 3, 4, 5, 6]);
    player.press("12").sees("312122").press("m").sees("[3] goal");
}

#[test]
fn the_towers_are_in_the_corners_that_bear_their_posts() {
    for discs in [3, 4] {
        for (post, label) in [("1", "1 ●"), ("3", "● 3")] {
            player(&post.repeat(discs)).press("m").sees(label);
        }
        let mut apex = player(&"2".repeat(discs));
        let (column, row) = mark(apex.press("m"), "●");
        assert_eq!(apex.buffer()[(column + 3, row)].symbol(), "2");
        let mut player = player(&"1".repeat(discs));
        assert!(mark(player.press("m"), "●").0 < mark(&player, "◆").0);
    }
}

#[test]
fn with_many_discs_it_zooms_so_that_every_move_shows() {
    let mut player = player(&"12".repeat(10));
    player.press("ms ").sees("Zoom 16 deep").sees("◇ exit");
    let mut before = mark(&player, "●");
    for _ in 0..super::cases(32, 200) {
        let after = mark(player.type_ahead("→"), "●");
        assert_ne!(after, before);
        before = after;
    }
}

#[test]
fn the_trail_and_the_way_show_without_colour() {
    let mut player = player("1111");
    player.theme.depth = ColorDepth::None;
    player.press("m").sees_no("**").press("121323").sees("**").sees_no("++").press("hh").sees("++");
}

#[test]
fn the_look_is_unchanged() {
    assert_snapshot!("map", player("12321").press("m").screen());
    let mut ascii = player("1231");
    ascii.theme.charset = Charset::Ascii;
    assert_snapshot!("ascii_map", ascii.press("m1312hh").screen());
}

#[test]
fn a_blind_game_does_not_offer_the_map() {
    player("123").sized(120, 24).sees("m map");
    blind("123").sized(120, 24).sees_no("m map");
}
