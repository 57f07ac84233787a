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

#[test]
fn j_and_k_move_in_the_menu() {
    Pty::hanoi("--seed 1").sees("Distance").press("ojjjjk").sees("► p");
}

#[test]
fn line_by_line_play_takes_several_moves_and_says_the_position() {
    let mut pty = Pty::hanoi("--plain --classic -n 3");
    pty.press("13 12 32\n").sees("Moves 3").press("show\n").sees("Post 2 has discs 1 and 2");
}
