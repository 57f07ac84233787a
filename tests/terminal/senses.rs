//! The mouse, and each level of colour, as bytes on the wire.

use vt100::{MouseProtocolMode, Screen};

use crate::pty::{ESC, Pty};

#[test]
fn the_mouse_clicks_and_drags() {
    let mut pty = Pty::hanoi("--classic -n 3");
    pty.sees("Distance 7");
    assert_eq!(pty.screen().mouse_protocol_mode(), MouseProtocolMode::ButtonMotion);
    pty.press("\x1b[<0;10;5M\x1b[<0;10;5m\x1b[<0;70;5M\x1b[<0;70;5m").sees("Distance 6");
    pty.press("\x1b[<0;10;15M\x1b[<32;34;7M");
    let follows = |screen: &Screen| screen.cell(6, 33).is_some_and(|cell| cell.contents() == "2");
    pty.until("the disc under the mouse", follows).press("\x1b[<0;34;7m").sees("Distance 5");
}

#[test]
fn no_mouse_leaves_the_selection_alone() {
    let mut pty = Pty::hanoi("--no-mouse");
    assert_eq!(pty.sees("Distance").screen().mouse_protocol_mode(), MouseProtocolMode::None);
}

#[test]
fn arrows_enter_and_a_french_keyboard_make_moves() {
    let mut pty = Pty::hanoi("--classic -n 3");
    pty.sees("Distance 7")
        .press("\r\x1b[C\x1bOC\n")
        .sees("Distance 6")
        .press("&é")
        .sees("Distance 5");
}

/// All that a short game writes.
fn output(environment: &str, options: &str) -> String {
    let mut pty = Pty::script(&format!("exec env {environment} \"$HANOI\" --from 33311 {options}"));
    pty.sees("Distance").press("?").sees("How to play").press("?1212").sees("Illegal move");
    pty.press("1323").sees("Solved").press(ESC).status();
    String::from_utf8(pty.bytes.clone()).unwrap()
}

#[test]
fn each_terminal_gets_the_colours_it_understands() {
    let kinds = [";48;2;", ";48;5;", ";46m"];
    for (environment, options, expected) in [
        ("COLORTERM=truecolor", "", Some(kinds[0])),
        ("", "", Some(kinds[1])),
        ("TERM=linux", "", Some(kinds[2])),
        ("NO_COLOR=1", "", None),
        ("NO_COLOR=", "", Some(kinds[1])),
        ("NO_COLOR=1", "--color always", Some(kinds[1])),
        ("COLORTERM=truecolor", "--color never", None),
    ] {
        let output = output(environment, options);
        let found: Vec<_> = kinds.into_iter().filter(|kind| output.contains(kind)).collect();
        assert_eq!(found, Vec::from_iter(expected), "{environment} {options}");
        assert!(output.contains("\x1b[0;1"), "bold survives");
    }
}

#[test]
fn ascii_and_old_locales_get_ascii_alone() {
    assert!(!output("", "").is_ascii());
    assert!(output("", "--ascii").is_ascii());
    assert!(output("LC_ALL=C", "").is_ascii());
}
