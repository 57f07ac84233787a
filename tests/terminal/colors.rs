//! Each level of colour, as bytes on the wire.

use crate::pty::{ESC, Pty};

/// All that a short game writes.
fn output(environment: &str, options: &str) -> String {
    let mut pty = Pty::script(&format!("exec env {environment} \"$HANOI\" --from 33311 {options}"));
    pty.sees("Distance").press("?").sees("How to play").press("?1212").sees("Illegal move");
    pty.press("1323").sees("Solved").press(ESC).status();
    String::from_utf8(pty.bytes.clone()).unwrap()
}

#[test]
fn each_terminal_gets_the_colours_it_understands() {
    let kinds = [";48;2;", ";48;5;", "[30;46m"];
    for (environment, options, expected) in [
        ("COLORTERM=truecolor", "", Some(kinds[0])),
        ("", "", Some(kinds[1])),
        ("COLORTERM=truecolor STY=1.pts-0", "", Some(kinds[1])),
        ("TERM=linux", "", Some(kinds[2])),
        ("NO_COLOR=1", "", None),
        ("NO_COLOR=", "", Some(kinds[1])),
        ("NO_COLOR=1", "--color always", Some(kinds[1])),
        ("COLORTERM=truecolor", "--color never", None),
    ] {
        let output = output(environment, options);
        let found: Vec<_> = kinds.into_iter().filter(|kind| output.contains(kind)).collect();
        assert_eq!(found, Vec::from_iter(expected), "{environment} {options}");
        assert!(output.contains("\x1b[1m"), "bold survives");
    }
}

#[test]
fn ascii_and_old_locales_get_ascii_alone() {
    assert!(!output("", "").is_ascii());
    assert!(output("", "--ascii").is_ascii());
    assert!(output("LC_ALL=C", "").is_ascii());
}
