//! Each level of colour, as bytes on the wire.

use crate::pty::{ESC, Pty};

/// Plays a short game with `environment` and `options`, and returns everything that it writes.
fn output(environment: &str, options: &str) -> String {
    let mut pty = Pty::script(&format!("exec env {environment} \"$HANOI\" --from 33311 {options}"));
    pty.sees("Distance").press("?").sees("How to play").press("?1212").sees("Illegal move");
    pty.press("1323").sees("Solved").press(ESC).status();
    String::from_utf8(pty.bytes.clone()).unwrap()
}

#[test]
fn each_terminal_gets_the_colours_it_understands() {
    let kinds = ["[48;2;", "[48;5;", "[46m"];
    for (environment, options, expected) in [
        ("COLORTERM=truecolor", "", Some(kinds[0])),
        ("", "", Some(kinds[1])),
        ("COLORTERM=truecolor STY=1.pts-0", "", Some(kinds[1])),
        ("WT_SESSION=0f3a", "", Some(kinds[0])),
        ("TERM=linux", "", Some(kinds[2])),
        ("NO_COLOR=1", "", None),
        ("NO_COLOR=", "", Some(kinds[1])),
        ("NO_COLOR=1", "--color always", Some(kinds[1])),
        ("COLORTERM=truecolor", "--color never", None),
    ] {
        let output = output(environment, options);
        let found: Vec<_> = kinds.into_iter().filter(|kind| output.contains(kind)).collect();
        assert_eq!(found, Vec::from_iter(expected), "{environment} {options}");
        assert_eq!(output.contains("\x1b[30m"), expected == Some(kinds[2]), "basic black ink");
        assert!(output.contains("\x1b[1m"), "bold survives");
    }
}

#[test]
fn ascii_and_old_locales_get_ascii_alone() {
    assert!(!output("", "").is_ascii());
    assert!(output("", "--ascii").is_ascii());
    assert!(output("LC_ALL=C", "").is_ascii());
}

#[test]
fn the_linux_console_gets_only_characters_that_its_fonts_have() {
    let mut rush = Pty::script("TERM=linux exec \"$HANOI\" rush");
    rush.sees("Lives 3 ♦♦♦").press("o").sees("Settings").press("\x03").status();
    let mut twenty = Pty::script("TERM=linux exec \"$HANOI\" --classic -n 20");
    twenty.sees("Distance").press("12").sees("Moves 1").press("\x03").status();
    let [rush, twenty] = [rush, twenty].map(|pty| String::from_utf8(pty.bytes.clone()).unwrap());
    for text in [output("TERM=linux", ""), output("TERM=linux", "--color never"), rush, twenty] {
        let is_in_fonts = |c: char| c.is_ascii() || "♦↑↓→←▲▼░▒│┤┐└┴┬├─┼═┘┌█·■".contains(c);
        assert_eq!(text.replace(is_in_fonts, ""), "");
    }
}

/// The Linux console takes a bright colour as bold, and only a reset takes that off again.
#[test]
fn with_sixteen_colours_a_bright_colour_is_reset_before_any_other_is_set() {
    let output = output("TERM=linux", "");
    let after_white: Vec<_> = output.split("\x1b[97m").skip(1).collect();
    assert!(!after_white.is_empty());
    for text in after_white {
        assert!(!text[..text.find("\x1b[0m").unwrap()].contains("\x1b[3"), "{text:?}");
    }
}

#[test]
fn a_repaint_clears_the_screen_inside_the_synchronized_update() {
    let mut pty = Pty::script("exec \"$HANOI\" --from 33311");
    pty.sees("Distance").press("\x0c12").sees("Moves 1").press(ESC).status();
    let output = String::from_utf8(pty.bytes.clone()).unwrap();
    assert_eq!(output.matches("\x1b[2J").count(), 2);
    assert_eq!(output.matches("\x1b[?2026h\x1b[2J").count(), 2);
}
