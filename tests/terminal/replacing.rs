//! An editor or a sync tool changes the game's file while the game is being played.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::pty::{Pty, shell};
use crate::saving::{files, only_file, play, run};

/// Makes two moves, calls `tamper` on the game's file, makes a third move, and checks that the game
/// resumes with all three. `tamper` gets the file's path and its text after the first move. Returns
/// the data folder.
fn interrupted(tamper: impl FnOnce(&Path, String)) -> TempDir {
    let data = tempdir().unwrap();
    let mut pty = run(&data, "--classic");
    pty.sees("Distance").press("13").sees("Moves 1");
    let earlier = only_file(&data);
    pty.press("12").sees("Moves 2");
    tamper(&files(data.path())[0], earlier);
    assert_eq!(pty.press("32").sees("Moves 3").press("\x03").status(), 0);
    play(&data, "--resume", "", "Moves 3");
    data
}

fn replace(path: &Path, text: &str) {
    fs::write(path.with_extension("new"), text).unwrap();
    fs::rename(path.with_extension("new"), path).unwrap();
}

#[test]
fn an_older_copy_is_brought_up_to_date_and_keeps_its_comments() {
    let data = interrupted(|path, earlier| replace(path, &(earlier + "# my note\n")));
    assert!(only_file(&data).contains("# my note\n"));
    only_file(&interrupted(|path, earlier| {
        fs::write(path, earlier.replace('\n', "\r\n")).unwrap();
    }));
}

#[test]
fn an_equal_copy_or_a_deletion_loses_nothing() {
    only_file(&interrupted(|path, _| replace(path, &fs::read_to_string(path).unwrap())));
    only_file(&interrupted(|path, _| fs::remove_file(path).unwrap()));
}

#[test]
fn a_copy_with_other_moves_is_kept_beside_the_game() {
    let data = interrupted(|path, earlier| replace(path, &(earlier + "move 3 2 at 0.000s\n")));
    let texts: Vec<_> =
        files(data.path()).iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    assert!(texts.len() == 2 && texts.iter().any(|text| text.ends_with("move 3 2 at 0.000s\n")));
}

#[test]
fn a_win_survives_a_replacement_after_the_last_move() {
    let data = tempdir().unwrap();
    let mut pty = run(&data, "--classic -n 1");
    pty.sees("Distance").press("12").sees("Moves 1");
    let earlier = only_file(&data);
    pty.press("23").sees("Solved");
    replace(&files(data.path())[0], &earlier);
    pty.press("\x03").status();
    assert!(only_file(&data).contains("move 2 3"));
}

#[test]
fn the_screen_says_not_saved_until_the_game_can_be_saved_again() {
    let data = tempdir().unwrap();
    let folder = data.path().join("games");
    fs::write(&folder, "in the way").unwrap();
    let mut pty = Pty::spawn(shell("exec \"$HANOI\" --classic", &folder), None);
    pty.sees("Distance")
        .press("13")
        .sees("Cannot save")
        .press("12")
        .sees("Moves 2")
        .sees("Not saved");
    fs::remove_file(&folder).unwrap();
    pty.press("32").until("no warning", |screen| !screen.contents().contains("Not saved"));
    pty.press("\x03").sees("hanoi --resume").status();
    Pty::spawn(shell("exec \"$HANOI\" --resume", &folder), None).sees("Moves 3");
}
