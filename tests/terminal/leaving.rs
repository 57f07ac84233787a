//! Every way out leaves the terminal as it was found.

use rustix::process::Signal;

use crate::pty::{ESC, Pty, eventually, open};

#[test]
fn each_key_that_quits_earns_a_heckle() {
    for keys in [ESC, "\x03", "qq", "?\x03"] {
        let mut pty = Pty::script("echo before; exec \"$HANOI\" --classic");
        pty.sees("Distance 31").press("13").sees("Moves 1").press(keys);
        assert_eq!(pty.status(), 0);
        pty.assert_restored();
        let screen = pty.screen().contents();
        let lines: Vec<_> = screen.lines().collect();
        assert_eq!(lines[0], "before");
        assert!(lines.len() <= 13 && screen.contains("╭─"), "a scene of at most 12 rows: {screen}");
        assert_eq!(
            lines.last(),
            Some(&"Distance 30 left, after 1 move. Go on with it: hanoi --resume")
        );
    }
}

#[test]
fn each_signal_restores_the_terminal() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP, Signal::QUIT] {
        let mut pty = Pty::hanoi("");
        assert_eq!(pty.sees("Distance").signal(signal).status(), 128 + signal.as_raw() as u32);
        pty.assert_restored();
    }
}

/// The test sends a mouse report on which crossterm's parser overflows. That panics only in a debug
/// build.
#[test]
#[cfg(debug_assertions)]
fn a_panic_is_reported_on_a_restored_terminal() {
    let mut pty = Pty::hanoi("");
    assert_eq!(pty.sees("Distance").press("\x1b[<0;0;0M").status(), 1);
    pty.sees("panicked").assert_restored();
}

#[test]
fn an_error_is_reported_on_a_restored_terminal() {
    let other = open();
    let mut pty =
        Pty::hanoi(&format!("--classic > {}", other.master.tty_name().unwrap().display()));
    eventually("raw mode is on", || (!pty.has_its_settings_back()).then_some(()));
    drop(other);
    assert_eq!(pty.press("12").status(), 1);
    pty.sees("the terminal failed").assert_restored();
}

#[test]
#[cfg(target_os = "linux")]
fn closing_the_terminal_ends_the_program_even_without_sighup() {
    use std::io::Read;

    for controls in [true, false] {
        let data = tempfile::tempdir().unwrap();
        let mut command = crate::pty::shell("exec \"$HANOI\"", data.path());
        command.set_controlling_tty(controls);
        let pair = open();
        let mut child = pair.slave.spawn_command(command).unwrap();
        pair.master.try_clone_reader().unwrap().read_exact(&mut [0; 500]).unwrap();
        drop(pair);
        assert_eq!(eventually("it ends", || child.try_wait().unwrap()).exit_code(), 129);
    }
}

#[test]
fn ctrl_z_gives_the_shell_its_terminal_and_fg_takes_it_back() {
    let mut pty = Pty::script("set -m; \"$HANOI\" --classic; echo stopped; read go; fg");
    pty.sees("Distance")
        .press("13")
        .sees("Moves 1")
        .press("\x1a")
        .sees("stopped")
        .assert_restored();
    pty.press("\n").sees("Moves 1").press("12").sees("Moves 2").press(ESC);
    assert_eq!(pty.status(), 0);
    pty.assert_restored();
}

#[test]
fn a_suspended_game_can_be_killed() {
    let mut pty = Pty::script("set -m; \"$HANOI\"; kill %1; bg; wait %1; echo status $?");
    pty.sees("Distance").press("\x1a").sees("status 143").assert_restored();
}
