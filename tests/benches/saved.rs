//! What saving costs, with many games and with a long one.

use std::fs;
use std::path::Path;

use tempfile::{TempDir, tempdir};

use crate::HANOI;
use crate::screen::{HANOI_READY, TWENTY, USUAL, playing, typing};
use crate::table::{Unit, compare, interleave, within};
use crate::window::Window;

pub fn run() {
    let (none, many, long) = (tempdir().unwrap(), games(10_000, 60), games(1, 100_000));
    let time = |arguments: &str, data: &Path, text: &str| {
        Window::launch(HANOI, arguments, USUAL, data).until(text)
    };

    let [with, without] = interleave(
        100,
        [&mut || time("", many.path(), HANOI_READY), &mut || time("", none.path(), HANOI_READY)],
    );
    compare(
        "first screen with 10,000 saved games",
        Unit::Seconds,
        with.median(),
        ("with none", without.median()),
        1.1,
    );

    let [records, resume] = interleave(
        9,
        [&mut || time("records", many.path(), "Played 10,000"), &mut || {
            time("--resume", long.path(), "100,000")
        }],
    );
    within("records of 10,000 games of 60 moves", Unit::Seconds, records.median(), 1.0);
    within("resuming a game of 100,000 moves", Unit::Seconds, resume.median(), 0.1);

    let [mut saving, mut not_saving] =
        ["", "--no-save"].map(|option| playing(&format!("{TWENTY} {option}"), USUAL, none.path()));
    // Every undo and every redo is a line in the file.
    for window in [&mut saving, &mut not_saving] {
        window.press("12");
    }
    let [with, without] =
        interleave(300, [&mut typing(&mut saving, "uy"), &mut typing(&mut not_saving, "uy")]);
    compare(
        "a key that is saved",
        Unit::Seconds,
        with.median(),
        ("with --no-save", without.median()),
        2.0,
    );
}

/// A data folder with some unfinished games, of an even number of moves each.
fn games(count: usize, moves: usize) -> TempDir {
    let heading = "hanoi game 1\nstarted 2026-01-01T12:00:00+00:00\norigin dealt\nblind no\nfrom 11111\nto 33333\n";
    let text =
        heading.to_owned() + &"move 1 2 at 123.456s\nmove 2 1 at 123.456s\n".repeat(moves / 2);
    let data = tempdir().unwrap();
    for index in 0..count {
        fs::write(data.path().join(format!("{index}.hanoi")), &text).unwrap();
    }
    data
}
