//! The full screen: launch, reply to a key, wake-ups and memory.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, thread};

use tempfile::tempdir;

use crate::process::{MIB, peak_memory, sleeps};
use crate::table::{Unit, compare, interleave, missing, within};
use crate::window::Window;
use crate::{HANOI, rush};

pub const USUAL: (u16, u16) = (80, 24);
/// Each program's first screen is complete once it has written this.
pub const HANOI_READY: &str = "quit";
const NUDOKU_READY: &str = "Delete number";
/// Without animation, every byte that follows a key is the reply to that key.
pub const TWENTY: &str = "--from 12312312312312312321 --no-animation";

/// Most of these have twenty discs.
const RUSH_ANSWERS: usize = 300;

pub fn run() {
    let data = tempdir().unwrap();
    match nudoku() {
        Some(nudoku) => beside_nudoku(&nudoku, data.path()),
        None => missing("launch and key, beside nudoku", "apt install nudoku"),
    }

    let mut large = playing(TWENTY, (250, 70), data.path());
    // The solver leaves a long trail for the map to draw.
    large.press("ms]]]]]]]]");
    thread::sleep(Duration::from_secs(2));
    large.press("s");
    let [times] = interleave(600, [&mut typing(&mut large, "huy")]);
    within("key, 250×70 with the map, 99th percentile", Unit::Seconds, times.percentile(99), 4e-3);

    within("bytes of an animated move", Unit::Bytes, animated_move(data.path()), 48e3);

    let mut usual = playing(TWENTY, USUAL, data.path());
    within("wake-ups a second, idle", Unit::Count, wake_ups(&mut usual), 0.1);
    within("peak memory in play", Unit::Bytes, peak_memory(usual.id()), 8.0 * MIB);
    within("peak memory, 250×70 with the map", Unit::Bytes, peak_memory(large.id()), 12.0 * MIB);
    usual.press(&"1221".repeat(50_000));
    usual.press("?");
    usual.until("How to play");
    within("peak memory after 100,000 moves", Unit::Bytes, peak_memory(usual.id()), 12.0 * MIB);

    fs::write(data.path().join("settings.txt"), "clock = on").unwrap();
    let mut clocked = playing(TWENTY, USUAL, data.path());
    within("wake-ups a second, with the clock", Unit::Count, wake_ups(&mut clocked), 1.0);
}

pub fn playing(arguments: &str, size: (u16, u16), data: &Path) -> Window {
    let mut window = Window::launch(HANOI, arguments, size, data);
    window.until(HANOI_READY);
    window
}

/// Times the reply to each of some keys in turn, round and round.
pub fn typing(window: &mut Window, keys: &str) -> impl FnMut() -> f64 {
    let mut keys = keys.chars().cycle();
    move || window.reply_time(keys.next().unwrap())
}

fn beside_nudoku(nudoku: &Path, data: &Path) {
    let [ours, theirs] = interleave(
        200,
        [&mut || Window::launch(HANOI, "", USUAL, data).until(HANOI_READY), &mut || {
            Window::launch(nudoku, "", USUAL, data).until(NUDOKU_READY)
        }],
    );
    compare(
        "launch to first screen",
        Unit::Seconds,
        ours.median(),
        ("nudoku", theirs.median()),
        1.0,
    );

    let mut peer = Window::launch(nudoku, "", USUAL, data);
    peer.until(NUDOKU_READY);
    let mut window = playing(TWENTY, USUAL, data);
    let [ours, theirs] =
        interleave(600, [&mut typing(&mut window, "1221"), &mut typing(&mut peer, "lh")]);
    compare(
        "key to first byte, 20 discs at 80×24",
        Unit::Seconds,
        ours.median(),
        ("nudoku", theirs.median()),
        1.0,
    );

    let answers = rush::answers(RUSH_ANSWERS);
    rush::save_earlier_run(&answers, data);
    let mut window = playing(&format!("{} --no-animation", rush::ARGUMENTS), USUAL, data);
    let keys: String = answers.concat().into_iter().collect();
    let mut key = typing(&mut window, &keys);
    let [ours, theirs] = interleave(RUSH_ANSWERS, [&mut key, &mut typing(&mut peer, "lh")]);
    let against = ("nudoku", theirs.median());
    compare("key to first byte, in a rush", Unit::Seconds, ours.median(), against, 1.0);

    // The second key of two judges the answer, saves it and shows the next position.
    let mut answer = || [key(), key()][1];
    let [ours, theirs] = interleave(RUSH_ANSWERS / 2, [&mut answer, &mut typing(&mut peer, "lh")]);
    let against = ("nudoku", theirs.median());
    compare("the same, for the key that answers", Unit::Seconds, ours.median(), against, 1.0);
}

/// The most that one move sends, from the lift to the landing. Disc 5 goes from end to end.
fn animated_move(data: &Path) -> f64 {
    let mut window = playing("--from 12222", USUAL, data);
    let moves = ["13", "31"].into_iter().cycle().take(6);
    let bytes = moves.map(|keys| window.bytes_after(&keys[..1]) + window.bytes_after(&keys[1..]));
    bytes.fold(0.0, f64::max)
}

fn wake_ups(window: &mut Window) -> f64 {
    const SECONDS: u32 = 5;
    window.press("1221");
    thread::sleep(Duration::from_millis(500));
    let before = sleeps(window.id());
    thread::sleep(Duration::from_secs(SECONDS.into()));
    (sleeps(window.id()) - before) / f64::from(SECONDS)
}

fn nudoku() -> Option<PathBuf> {
    let path = env::var_os("PATH").unwrap_or_default();
    let folders = env::split_paths(&path).chain(["/usr/games".into()]);
    folders.map(|folder| folder.join("nudoku")).find(|program| program.is_file())
}
