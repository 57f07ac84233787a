//! Keys, as terminals and keyboards really send them.

use crate::pty::Pty;

#[test]
fn arrows_enter_and_a_french_keyboard_make_moves() {
    let mut pty = Pty::hanoi("--classic -n 3");
    pty.sees("Distance 7")
        .press("\r\x1b[C\x1bOC\n")
        .sees("Distance 6")
        .press("&é")
        .sees("Distance 5");
}
