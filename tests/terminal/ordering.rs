//! Records and `--resume` follow from what was played, not from the times of the files.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, SystemTime};

use tempfile::{TempDir, tempdir};

use crate::pty::HANOI;
use crate::saving::{files, play, run};

fn printed(data: &TempDir, arguments: &[&str]) -> String {
    let output = Command::new(HANOI).args(arguments).env("HANOI_DATA_DIR", data.path()).output();
    let output = output.unwrap();
    String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
}

fn date_in_the_future(path: &Path) {
    let next_year = SystemTime::now() + Duration::from_secs(365 * 24 * 60 * 60);
    File::options().write(true).open(path).unwrap().set_modified(next_year).unwrap();
}

#[test]
fn resume_takes_the_game_played_last() {
    let data = tempdir().unwrap();
    play(&data, "--classic -n 3", "13", "Moves 1");
    let first = files(data.path()).remove(0);
    play(&data, "--classic -n 4", "12", "Moves 1");
    assert!(printed(&data, &["review", first.to_str().unwrap()]).contains("Par 7"));
    date_in_the_future(&first);
    play(&data, "--resume", "", "Par 15");

    // Resuming the older game makes it the last one played.
    let mut pty = run(&data, "");
    pty.sees("Distance").press("og").sees("to go").press("j\r").sees("Par 7");
    pty.press("12").sees("Moves 2").press("\x03").status();
    play(&data, "--resume", "", "Par 7 ");
}

#[test]
fn a_game_from_a_clock_that_ran_ahead_does_not_stay_the_last() {
    let data = tempdir().unwrap();
    let sample = include_str!("../samples/format-1.hanoi");
    fs::write(data.path().join("a.hanoi"), sample.replace("2026", "2999")).unwrap();
    play(&data, "--classic -n 4", "12", "Moves 1");
    play(&data, "--resume", "", "Par 15");
}

#[test]
fn a_second_try_at_a_daily_sets_no_bests_whatever_is_reviewed() {
    let data = tempdir().unwrap();
    let route = printed(&data, &["solve", "--daily", "2026-12-20", "--format", "pairs"]);
    let keys = route.replace([' ', '\n'], "");
    play(&data, "--daily 2026-12-20", &keys[..2], "Moves 1");
    let first = files(data.path()).remove(0);
    // Asking for it blind starts a second try, where the first would otherwise go on.
    play(&data, "--daily 2026-12-20 --blind", &keys, "Solved");
    printed(&data, &["review", first.to_str().unwrap()]);
    date_in_the_future(&first);
    assert!(printed(&data, &["records", "--json"]).contains(r#""bests":[]"#));
}

#[test]
fn a_copy_of_the_folder_has_the_same_records() {
    let (data, copy) = (tempdir().unwrap(), tempdir().unwrap());
    for keys in ["1223", "13", "122113"] {
        play(&data, "--classic -n 1", keys, "Solved");
    }
    let mut paths = files(data.path());
    paths.sort();
    for (path, name) in paths.iter().rev().zip(["a.hanoi", "b.hanoi", "c.hanoi"]) {
        fs::copy(path, copy.path().join(name)).unwrap();
    }
    assert!(printed(&copy, &["records", "--json"]).contains(r#""recent_wasted":[1,0,2]"#));
}

#[test]
fn a_review_through_a_pipe_counts_as_help() {
    let data = tempdir().unwrap();
    play(&data, "--classic -n 2 --blind", "12", "Moves 1");
    assert!(printed(&data, &["review"]).contains("Distance 2 left"));
    play(&data, "--resume", "1323", ", assisted");
    assert!(printed(&data, &["records", "--json"]).contains(r#""bests":[]"#));
}

#[test]
fn a_blind_game_keeps_its_secret_where_the_look_cannot_be_recorded() {
    let data = tempdir().unwrap();
    let mut pty = run(&data, "--classic -n 2 --blind");
    pty.sees("Distance").press("12").sees("Moves 1");
    let is_refused = |text: String| text.contains("blind game") && !text.contains("Par");
    assert!(is_refused(printed(&data, &["review"])));
    pty.press("\x03").status();
    assert!(is_refused(printed(&data, &["review", "--no-save"])));
}

#[test]
fn an_attempt_that_was_played_on_after_its_replacement_can_be_resumed() {
    let data = tempdir().unwrap();
    let heading = |second| {
        format!(
            "hanoi game 2\nstarted 2026-01-01T12:00:{second}+00:00\norigin dealt\nblind no\n\
             from 111\nto 333\n"
        )
    };
    let first = heading("00")
        + "clock 2026-01-01T12:00:01Z at 0.000s\nmove 1 3 at 0.000s\nmove 1 2 at 1.000s\n\
           clock 2026-01-01T12:00:20Z at 2.000s\nmove 3 2 at 2.000s\n";
    let second = heading("10")
        + "replaces 2026-01-01T12:00:00Z\nclock 2026-01-01T12:00:11Z at 0.000s\nmove 1 3 at 0.000s\n";
    fs::write(data.path().join("first.hanoi"), first).unwrap();
    fs::write(data.path().join("second.hanoi"), second).unwrap();
    play(&data, "--resume", "", "Moves 3").sees("Go on with it");
    assert!(printed(&data, &["records"]).contains("Unfinished 2"));
}

#[test]
fn a_hint_before_the_first_move_of_a_daily_is_there_at_the_next_launch() {
    let data = tempdir().unwrap();
    play(&data, "--daily 2026-12-20", "h", "assisted");
    play(&data, "--daily 2026-12-20", "", "assisted");
}

#[test]
fn a_game_in_another_window_is_neither_offered_nor_silently_started_afresh() {
    let data = tempdir().unwrap();
    let mut other = run(&data, "--daily 2026-12-20");
    other.sees("Distance").press("h").sees("assisted");
    let second = play(&data, "--daily 2026-12-20", "", "open in another window");
    assert!(!second.screen().contents().contains("--resume"));
    play(&data, "", "g", "open in another window");
}
