//! The full screen: launch, reply to a key, wake-ups and memory.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, thread};

use tempfile::tempdir;

use crate::process::{MIB, peak_memory, sleeps};
use crate::table::{Limit, Unit, compare, medians, missing};
use crate::window::Window;
use crate::{HANOI, rush};

/// The text that `hanoi` has written once its first screen is complete.
pub const HANOI_READY: &str = "quit";
/// The text that `nudoku` has written once its first screen is complete.
const NUDOKU_READY: &str = "Delete number";
const KEY_LIMIT: Limit = Limit::Ratio(4.0);
/// How many answers of a rush are timed. Most of them are in positions of twenty discs.
const RUSH_ANSWERS: usize = 300;

pub fn run() {
    let data = tempdir().unwrap();
    match nudoku() {
        Some(nudoku) => beside_nudoku(&nudoku, data.path()),
        None => missing("launch, keys and memory", "apt install nudoku"),
    }
}

/// Starts the game without animation, so that every byte that follows a key is the reply to it.
fn playing(arguments: &str, data: &Path) -> Window {
    let mut window = Window::launch(HANOI, &format!("{arguments} --no-animation"), data);
    window.until(HANOI_READY);
    window
}

/// Returns a function that presses the next of `keys`, cycling through them, and returns the
/// seconds until the reply.
fn typing(window: &mut Window, keys: &str) -> impl FnMut() -> f64 {
    let mut keys = keys.chars().cycle();
    move || window.reply_time(keys.next().unwrap())
}

fn beside_nudoku(nudoku: &Path, data: &Path) {
    let row = |what, unit, figures, limit| compare(what, "nudoku", unit, figures, limit);
    let times = medians(
        200,
        || Window::launch(HANOI, "", data).until(HANOI_READY),
        || Window::launch(nudoku, "", data).until(NUDOKU_READY),
    );
    row("launch to first screen", Unit::Seconds, times, Limit::Ratio(2.0));

    let mut peer = Window::launch(nudoku, "", data);
    peer.until(NUDOKU_READY);
    let mut game = playing("--from 12312312312312312321", data);
    let times = medians(600, typing(&mut game, "1221"), typing(&mut peer, "lh"));
    row("a key, with 20 discs", Unit::Seconds, times, KEY_LIMIT);

    let answers = rush::answers(RUSH_ANSWERS);
    rush::save_earlier_run(&answers, data);
    let mut run = playing(rush::ARGUMENTS, data);
    let keys: String = answers.concat().into_iter().collect();
    let mut key = typing(&mut run, &keys);
    // The second of a move's two keys judges the answer, saves it and shows the next position.
    let times = medians(RUSH_ANSWERS, || [key(), key()][1], typing(&mut peer, "lh"));
    row("the key that answers in a rush", Unit::Seconds, times, KEY_LIMIT);

    let processes = [game.id(), peer.id()];
    row("peak memory in play", Unit::Bytes, processes.map(peak_memory), Limit::Amount(10.0 * MIB));
    // The last move is forced to the disk a moment after it is made. Idling begins after that.
    thread::sleep(Duration::from_secs(1));
    let before = processes.map(sleeps);
    thread::sleep(Duration::from_secs(5));
    let wake_ups = [0, 1].map(|index| sleeps(processes[index]) - before[index]);
    row("wake-ups in five idle seconds", Unit::Count, wake_ups, Limit::Amount(0.0));
}

fn nudoku() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(["/usr/games".into()]);
    folders.map(|folder| folder.join("nudoku")).find(|program| program.is_file())
}
