//! The animations, which catch up with the game.

use super::player::{animated, player};

#[test]
fn a_disc_rises_travels_and_lands_within_a_quarter_of_a_second() {
    let mut player = animated("211");
    player.press("13").wait(1000);
    let mut places = vec![player.press("u").sees("Moves 0").find_disc(1)];
    places.extend((0..24).map(|_| player.wait(10).find_disc(1)));
    let (first, last) = (places[0], places[24]);
    assert!(first.0 > 60 && last.0 < 20);
    assert!(places.is_sorted_by(|a, b| a.0 >= b.0));
    assert!(places.iter().any(|place| (30..50).contains(&place.0) && place.1 < last.1));
    assert_eq!(player.app.next_change(), None);
}

#[test]
fn keys_never_wait_for_the_picture() {
    let mut player = animated("111");
    player.press("13123213").sees("Moves 4");
    assert_eq!(player.rollcall(), "322");
}

#[test]
fn a_refused_disc_shakes_and_returns() {
    let mut player = animated("12");
    let home = player.find_disc(2);
    player.press("1").wait(250).press("2").sees("Illegal move");
    let columns: Vec<_> = (0..24).map(|_| player.wait(10).find_disc(2).0).collect();
    assert!(columns.iter().any(|&x| x < home.0) && columns.iter().any(|&x| x > home.0));
    assert_eq!(player.find_disc(2), home);
}

#[test]
fn a_celebration_ends_by_itself_or_at_any_key() {
    let mut player = animated("31");
    player.press("13").wait(700).sees("■");
    assert_eq!(player.press("x").sees_no("■").sees("Solved").app.next_change(), None);
    assert_eq!(animated("31").press("13").wait(1500).app.next_change(), None);
}

#[test]
fn without_animation_nothing_ever_moves() {
    assert_eq!(player("31").press("13").app.next_change(), None);
}
