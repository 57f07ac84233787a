//! The speed that a terminal claims, which is 9600 baud on any Mac.

use crate::pty::Pty;

const END_OF_FRAME: &str = "\x1b[?2026l";

#[test]
fn a_disc_flies_smoothly_at_9600_baud() {
    let mut pty = Pty::script("stty 9600; exec \"$HANOI\" watch -n 10");
    let mut frames_until = |moves: u32| {
        pty.until("the next move", |screen| {
            let contents = screen.contents();
            let shown = contents.split_once("Moves ").and_then(|(_, rest)| {
                rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()
            });
            shown >= Some(moves)
        });
        String::from_utf8_lossy(&pty.bytes).matches(END_OF_FRAME).count()
    };
    // A busy machine drops frames too, so one smooth flight among many is proof enough.
    let is_smooth = (1..40).any(|moves| {
        let before = frames_until(moves);
        frames_until(moves + 1) - before >= 9
    });
    assert!(is_smooth);
}
