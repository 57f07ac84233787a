use hanoi::Post;
use insta::assert_snapshot;

use super::*;
use crate::ui::board::testing::{PLAIN, RICH, position, themes};

const QUIP: &str = "We will tell the discs you went to live on a farm.";
const LONG_QUIP: &str = "At your pace the last disc would have landed on 14 September 2291. \
    We will tell the discs you went to a farm.";
const NOTE: &str = "Distance 15 left, after 6 moves. Go on with it: hanoi --resume";

fn scene(rollcall: &str, quip: &str, lines: &[&str], theme: Theme, columns: u16) -> String {
    let position = position(rollcall);
    let goal = Position::tower(position.discs(), Post::Three).unwrap();
    let lines: Vec<String> = lines.iter().map(ToString::to_string).collect();
    Scene { position, goal, quip, lines: &lines, is_win: false, theme }.to_ansi(columns)
}

fn without_codes(text: &str) -> String {
    let mut parts = text.split('\x1b');
    let first = parts.next();
    first.into_iter().chain(parts.map(|part| part.split_once('m').unwrap().1)).collect()
}

#[test]
fn the_bubble_is_beside_the_towers_or_below_them() {
    let unicode = Theme { depth: ColorDepth::None, ..RICH };
    assert_snapshot!(
        scene("32213", QUIP, &[NOTE], unicode, 80) + &scene("32213", QUIP, &[NOTE], PLAIN, 40)
    );
}

#[test]
fn it_keeps_to_twelve_rows_and_to_the_width_with_quip_and_command_whole() {
    let lines = [NOTE, "The game could not be saved, because the disk is full."];
    for (theme, discs) in themes().flat_map(|theme| [1, 5, 20, 128].map(|discs| (theme, discs))) {
        for columns in (20..=64).step_by(crate::tests::cases(11, 1)).chain([80, 250]) {
            let text = without_codes(&scene(&"1".repeat(discs), LONG_QUIP, &lines, theme, columns));
            assert!(text.lines().count() <= 12, "{text}");
            assert!(text.lines().all(|line| Span::raw(line).width() <= columns.into()), "{text}");
            assert!(text.contains("hanoi --resume\n"), "{text}");
            assert!(LONG_QUIP.split(' ').all(|word| text.contains(word)), "{text}");
        }
    }
}

#[test]
fn a_command_wider_than_the_window_is_not_broken() {
    let command = "hanoi --from 21321213323132123213 --rules adjacent";
    let text = scene("32213", QUIP, &[&format!("Try again: {command}")], PLAIN, 30);
    assert!(text.ends_with(&format!("Try again:\n{command}\n")), "{text}");
}

#[test]
fn without_colour_there_are_no_codes_and_no_trailing_blanks() {
    for theme in themes().filter(|theme| theme.depth == ColorDepth::None) {
        let text = scene("32213", QUIP, &[NOTE], theme, 80);
        assert!(!text.contains('\x1b') && !text.contains(" \n"), "{text}");
    }
}

#[test]
fn sixteen_colours_use_the_basic_codes() {
    let text = scene("21", "Bye.", &[NOTE], Theme { depth: ColorDepth::Sixteen, ..RICH }, 64);
    assert!(!text.contains("8;5;"));
    assert_snapshot!(text.replace('\x1b', "^"));
}

#[test]
fn no_colour_runs_on_past_its_line() {
    for line in scene("32213", QUIP, &[NOTE], RICH, 80).lines() {
        let mut terminal = vt100::Parser::default();
        terminal.process(line.as_bytes());
        let screen = terminal.screen();
        assert_eq!([screen.fgcolor(), screen.bgcolor()], [vt100::Color::Default; 2], "{line:?}");
        assert!(!screen.bold() && !screen.inverse(), "{line:?}");
    }
}

#[test]
fn even_a_width_of_nothing_keeps_the_command() {
    for columns in 0..20 {
        assert!(scene("32213", QUIP, &[NOTE], PLAIN, columns).ends_with("hanoi --resume\n"));
    }
}
