//! The lines of a saved game. `assets/manual/saved-games.md` describes them.

use std::fmt::Write;
use std::time::Duration;

use hanoi::Disc;
use jiff::civil::{Date, DateTime};
use jiff::tz::Offset;
use jiff::{Timestamp, ZonedDateTime};

use crate::game::{Entry, Event, Origin, Setup};

/// What the first line says before the version.
pub const SIGNATURE: &str = "hanoi game";
pub const VERSION: u32 = 1;

/// The lines that open a file.
pub fn heading(Setup { puzzle, origin, blind }: Setup, started: &ZonedDateTime) -> String {
    let started = started.strftime("%Y-%m-%dT%H:%M:%S%:z");
    let origin = match origin {
        Origin::Dealt => "dealt".to_owned(),
        Origin::Chosen => "chosen".to_owned(),
        Origin::Daily(date) => format!("daily {date}"),
        Origin::Ladder => "ladder".to_owned(),
    };
    let blind = if blind { "yes" } else { "no" };
    let (start, goal) = (puzzle.start(), puzzle.goal());
    format!(
        "{SIGNATURE} {VERSION}\nstarted {started}\norigin {origin}\nblind {blind}\nfrom {start}\nto {goal}\n"
    )
}

/// A moment, and its date where the player was. Without an offset it is taken to be in UTC.
pub fn read_time(text: &str) -> Option<(Timestamp, Date)> {
    let local: DateTime = text.parse().ok()?;
    let timestamp = text.parse().or_else(|_| Offset::UTC.to_timestamp(local)).ok()?;
    Some((timestamp, local.date()))
}

pub fn read_origin(text: &str) -> Option<Origin> {
    match text {
        "dealt" => Some(Origin::Dealt),
        "chosen" => Some(Origin::Chosen),
        "ladder" => Some(Origin::Ladder),
        _ => text.strip_prefix("daily")?.trim().parse().ok().map(Origin::Daily),
    }
}

/// Adds the line for an entry. It ends in the unit of its time, so no part of it reads as a whole.
pub fn write_entry(text: &mut String, Entry { event, time }: Entry) {
    let _ = match event {
        Event::Move { from, to } => write!(text, "move {from} {to}"),
        Event::Tower { largest, from, to } => write!(text, "tower {from} {to} of {largest}"),
        Event::Undo => write!(text, "undo"),
        Event::Redo => write!(text, "redo"),
        Event::Restart => write!(text, "restart"),
        Event::Hint => write!(text, "hint"),
        Event::Review => write!(text, "review"),
        Event::Solver => write!(text, "solver"),
        Event::Seek(moves) => write!(text, "seek {moves}"),
        Event::Pause => write!(text, "pause"),
    };
    let _ = writeln!(text, " at {}.{:03}s", time.as_secs(), time.subsec_millis());
}

pub fn read_entry(line: &str) -> Option<Entry> {
    let mut words = line.split_whitespace();
    let mut word = || words.next();
    let event = match word()? {
        "move" => Event::Move { from: word()?.parse().ok()?, to: word()?.parse().ok()? },
        "tower" => {
            let (from, to) = (word()?.parse().ok()?, word()?.parse().ok()?);
            word().filter(|&word| word == "of")?;
            Event::Tower { largest: Disc::new(word()?.parse().ok()?)?, from, to }
        }
        "undo" => Event::Undo,
        "redo" => Event::Redo,
        "restart" => Event::Restart,
        "hint" => Event::Hint,
        "review" => Event::Review,
        "solver" => Event::Solver,
        "seek" => Event::Seek(word()?.parse().ok()?),
        "pause" => Event::Pause,
        _ => return None,
    };
    let (Some("at"), Some(time), None) = (word(), word(), word()) else { return None };
    let seconds = time
        .strip_suffix('s')?
        .parse::<f64>()
        .ok()
        .filter(|seconds| (0.0..1e12).contains(seconds))?;
    Some(Entry { event, time: Duration::from_millis((seconds * 1000.0).round() as u64) })
}
