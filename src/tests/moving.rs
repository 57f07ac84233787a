//! Every way to make a move.

use crossterm::event::KeyModifiers;
use hanoi::Post;

use super::player::{DRAG, PRESS, RELEASE, player};

#[test]
fn arrows_steer_a_cursor_from_the_last_post_used() {
    let mut player = player("111");
    assert_eq!(player.sees_no("▼").press("→").find("▼").0, player.find("[2]").0 + 1);
    player.press("←");
    assert_eq!(player.press(" →→→\n").sees("[3]").rollcall(), "113");
    assert_eq!(player.press("12→↑←↓").rollcall(), "122");
}

#[test]
fn french_digits_and_capitals_work() {
    let mut player = player("111");
    assert_eq!(player.press("&\"&É").rollcall(), "123");
    assert_eq!(player.chord(KeyModifiers::SHIFT, 'U').rollcall(), "113");
}

#[test]
fn a_line_feed_is_enter_and_byte_eight_is_backspace() {
    let mut player = player("111");
    assert_eq!(player.chord(KeyModifiers::CONTROL, 'j').held(), Some(Post::One));
    assert_eq!(player.chord(KeyModifiers::CONTROL, 'h').held(), None);
}

#[test]
fn a_click_anywhere_in_a_column_chooses_its_post() {
    let mut player = player("111");
    assert_eq!(player.click((2, 0)).held(), Some(Post::One));
    assert_eq!(player.click((78, 17)).rollcall(), "113");
    assert_eq!(player.click((10, 5)).click((10, 9)).held(), None);
}

#[test]
fn a_dragged_disc_follows_the_mouse_and_drops_where_it_is_let_go() {
    let mut player = player("111");
    player.mouse(PRESS, player.find_disc(1)).mouse(DRAG, (33, 8));
    assert_eq!(player.find_disc(1), (33, 8));
    assert_eq!(player.mouse(RELEASE, (33, 8)).rollcall(), "112");
}

#[test]
fn letting_go_off_the_board_puts_the_disc_back() {
    let mut player = player("111");
    player.mouse(PRESS, (13, 12)).mouse(DRAG, (40, 22)).mouse(RELEASE, (40, 22));
    assert_eq!((player.rollcall(), player.held()), ("111".into(), None));
}

#[test]
fn a_click_that_wobbles_still_lifts() {
    let mut player = player("111");
    player.mouse(PRESS, (13, 12)).mouse(DRAG, (14, 12)).mouse(RELEASE, (14, 12));
    assert_eq!(player.held(), Some(Post::One));
}

#[test]
fn an_illegal_click_keeps_its_warning_after_the_button_is_up() {
    player("12").click((13, 9)).click((40, 9)).sees("Illegal move");
}
