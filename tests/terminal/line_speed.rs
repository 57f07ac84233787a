//! The speed that a terminal claims, which is 9600 baud on any Mac.

use crate::pty::{Pty, eventually};

const END_OF_FRAME: &str = "\x1b[?2026l";

/// The number of frames that the solver has drawn by its third move.
fn frames(mut pty: Pty) -> usize {
    pty.until("the third move", |screen| {
        let contents = screen.contents();
        let shown = contents.split_once("Moves ").and_then(|(_, rest)| {
            rest.split(|c: char| !c.is_ascii_digit()).next()?.parse::<u32>().ok()
        });
        shown >= Some(3)
    });
    String::from_utf8_lossy(&pty.bytes).matches(END_OF_FRAME).count()
}

/// The machine's timers and its load decide the number of frames, so two games run side by side.
#[test]
fn a_disc_flies_as_smoothly_at_9600_baud_as_on_a_fast_line() {
    eventually("the slow line gets about as many frames as the fast one", || {
        let watch = |baud| Pty::script(&format!("stty {baud}; exec \"$HANOI\" watch -n 10"));
        let [slow, fast] = [9600, 230_400].map(watch).map(frames);
        (4 * slow >= 3 * fast).then_some(())
    });
}
