//! The mouse.

use vt100::{MouseProtocolMode, Screen};

use crate::pty::Pty;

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
