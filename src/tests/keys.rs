//! The key map, and keyboards other than the American one.

use crossterm::event::KeyModifiers;
use hanoi::Post;

use super::player::{ESC, Player, player};
use crate::ui::Charset;

fn rebound(start: &str, bindings: &[(&str, &str)]) -> Player {
    let mut player = player(start);
    for (action, keys) in bindings {
        player.keymap.rebind(action, &keys.split(' ').collect::<Vec<_>>()).unwrap();
    }
    player
}

#[test]
fn a_rebound_key_replaces_the_old_one_in_play_the_legend_the_help_and_the_messages() {
    let mut player = rebound("111", &[("undo", "z г"), ("redo", "x")]);
    player.sees("z undo").press("13u").sees("u does nothing").sees("Moves 1");
    player.press("Г").sees("Moves 0").sees("Press x to redo").press("?").sees("z           undo");
}

#[test]
fn rebound_posts_are_named_by_their_keys() {
    let mut player = rebound("111", &[("post1", "j"), ("post2", "k"), ("post3", "l")]);
    player.sees("j, k or l").press("j").sees("Press k or l to drop it, or j to put it back.");
    assert_eq!(player.press("l").rollcall(), "113");
    // The menu is another scope, so there `j` and `k` still move the selection.
    player.press("ojjjjk").sees("► p");
}

#[test]
fn a_key_is_taken_from_the_other_action_on_its_screen() {
    let mut player = rebound("111", &[("undo", "h"), ("post1", "n"), ("post2", "n")]);
    assert_eq!(player.sees("h undo").sees_no("h hint").press("1").held(), None);
    player.press("n").sees("post 2 is empty").press("h").sees("nothing to undo");
}

#[test]
fn the_game_can_always_be_quit() {
    let mut player = rebound("111", &[("undo", "esc q")]);
    assert!(!player.sees("Ctrl-C quit").press(ESC).press("qq").has_quit());
    assert!(player.chord(KeyModifiers::CONTROL, 'c').has_quit());
    assert!(rebound("111", &[]).chord(KeyModifiers::CONTROL, '\u{441}').has_quit());
}

#[test]
fn a_key_that_does_nothing_says_so_on_every_screen() {
    for screen in ["", "s", "13v", "o", "on", "o⇥\n"] {
        player("111").press(screen).press("ж").sees("ж does nothing here. Press ? for help.");
    }
    player("111").press("?ж").sees("ж does nothing here");
    let mut player = player("111");
    player.theme.charset = Charset::Ascii;
    player.press("ě").sees("U+011B does nothing");
}

#[test]
fn a_wide_character_does_not_shift_the_row() {
    let mut player = player(&"1".repeat(20)).sized(80, 23);
    let quit = player.find("Esc quit");
    assert_eq!(player.press("界").find("Esc quit"), quit);
}

#[test]
fn full_width_digits_choose_posts() {
    assert_eq!(player("111").press("１３１").held(), Some(Post::One));
}

#[test]
fn the_manual_lists_every_action() {
    let manual = concat!(
        include_str!("../../assets/manual/keys.md"),
        include_str!("../../assets/manual/saved-games.md")
    );
    for name in crate::input::action_names() {
        assert!(manual.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn the_help_leaves_out_an_action_that_has_no_key() {
    let mut player = rebound("111", &[("undo", "h"), ("redo", "-")]);
    player.press("?").sees_no("hint; again").sees_no("fewer").sees("+           more-discs");
}

#[test]
fn a_key_that_the_screen_cannot_show_goes_by_another_key_or_by_its_number() {
    for charset in [Charset::Ascii, Charset::Console, Charset::Console] {
        let bindings = [("undo", "г"), ("redo", "н y"), ("post1", "ф")];
        let mut player = rebound("111", &bindings);
        player.theme.charset = charset;
        player.sees("U+0433 undo").sees("1 [U+0444]").press("ф3г").sees("Press y to redo");
        player.press("?").sees("U+0433      undo");
    }
    rebound("111", &[("undo", "\u{202e}")]).sees("U+202E undo");
}
