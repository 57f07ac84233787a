//! Esc, and the sequences that begin with the same byte.

use std::thread;
use std::time::{Duration, Instant};

use crate::pty::{ESC, Pty, eventually};

const GAP: Duration = Duration::from_millis(5);

/// Starts a game of three discs, and sends it `pieces` a moment apart, as a slow link would.
fn game_after(pieces: &[&str]) -> Pty {
    // A busy machine can stretch a gap until the Esc before it is rightly taken for a key.
    eventually("every gap is short", || {
        let mut pty = Pty::hanoi("--classic -n 3");
        pty.sees("Distance 7");
        let mut before_last_piece = Instant::now();
        for piece in pieces {
            thread::sleep(GAP);
            let before_this_piece = Instant::now();
            pty.press(piece);
            if before_last_piece.elapsed() > 4 * GAP {
                return None;
            }
            before_last_piece = before_this_piece;
        }
        Some(pty)
    })
}

#[test]
fn an_arrow_split_after_its_esc_is_still_an_arrow() {
    for rest in ["[C", "OC", "[1;5C"] {
        game_after(&["\r", ESC, rest, ESC, rest]).press("\r").sees("Distance 6");
    }
}

#[test]
fn an_arrow_with_the_option_key_is_an_arrow_wherever_it_is_split() {
    for up in [&["\x1b\x1b[A"][..], &[ESC, "\x1b[A"], &[ESC, ESC, "[", "A"]] {
        game_after(up).press("3").sees("Distance 6");
    }
}

#[test]
fn option_with_left_or_right_steps_through_the_review_and_leaves_it_open() {
    for [left, right] in
        [["\x1bb", "\x1bf"], ["\x1b[1;3D", "\x1b[1;3C"], ["\x1b[1;9D", "\x1b[1;9C"]]
    {
        let mut pty = Pty::hanoi("--classic -n 3");
        pty.sees("Distance 7").press("131232v").sees("close").press("\x1b[H").sees("Distance 7");
        pty.press(&right.repeat(2)).sees("Distance 5").press(left).sees("Distance 6");
    }
}

#[test]
fn option_with_an_arrow_changes_a_setting() {
    let mut pty = Pty::hanoi("--classic");
    pty.sees("Distance 31").press("os").sees("Animation").press(&"\x1bf".repeat(9)).sees(" 14 ");
    pty.press("\x1bb").sees(" 13 ").press("\x1b[1;3D").sees(" 12 ");
}

#[test]
fn the_digits_of_a_split_sequence_are_not_played() {
    for rest in ["[<0;12;12m", "[M#12", "[12~"] {
        // A busy machine may read the pieces as one, so the joined sequence must do nothing too.
        for pieces in [&[ESC, rest][..], &[&format!("{ESC}{rest}")]] {
            // If the `12` in the sequence had been played as a move, the distance would be 7.
            game_after(pieces).press("1312").sees("Moves 2").sees("Distance 5");
        }
    }
}

#[test]
fn esc_still_closes_and_then_quits() {
    let mut pty = Pty::hanoi("--classic");
    pty.sees("Distance 31").press("?").sees("How to play").press(ESC);
    pty.until("the board", |screen| !screen.contents().contains("How to play"));
    assert_eq!(pty.press(ESC).status(), 0);
}

/// crossterm takes two Escs in one read for a single Esc, so the test must wait until the first has
/// been read. Only Linux can tell when that is.
#[test]
#[cfg(target_os = "linux")]
fn two_escs_in_a_row_count_as_two() {
    let mut pty = Pty::hanoi("--classic --no-save");
    pty.sees("Distance 31").press("?").sees("How to play");
    assert_eq!(pty.press_until_read(ESC).press(ESC).status(), 0);
}

/// The two sequences in this test are keypad 5, and Alt with `[`.
#[test]
#[cfg(target_os = "linux")]
fn a_resize_is_drawn_after_a_key_that_means_nothing() {
    for key in ["\x1b[E", "\x1b["] {
        let mut pty = Pty::hanoi("--classic -n 20 --no-save");
        pty.sees("Distance").press("12").sees("Moves 1");
        pty.press_until_read(key).resize(50, 10).sees("75x23").resize(80, 24).sees("Moves 1");
    }
}
