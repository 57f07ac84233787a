//! The lines of a saved game. `assets/manual/saved-games.md` describes them.

use std::fmt::Write;
use std::str::{FromStr, SplitWhitespace};
use std::time::Duration;

use hanoi::{Disc, Rules};
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::{Offset, TimeZone};

use super::text::{TextError, TextReader};
use crate::game::{Entry, Event, EventName, Header, Origin, RushSetup, Setup};

/// The version of the file format that this program writes. So far, each version only adds kinds of
/// line to the version before it.
pub const VERSION: u32 = 2;

/// Whether a saved file holds a game or a rush.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileKind {
    Game,
    Rush,
}

impl FileKind {
    /// The words that start a file's first line, before the version number.
    fn signature(self) -> &'static str {
        match self {
            Self::Game => "hanoi game",
            Self::Rush => "hanoi rush",
        }
    }
}

/// A line of a saved file that comes after the heading.
#[derive(Clone, Copy)]
pub enum SavedLine {
    Entry(Entry),
    Clock(Clock),
    /// The player quit, and got the heckle with this number.
    Heckle {
        number: u16,
        time: Duration,
    },
}

/// Ties a playing time to the wall-clock time `now`. The wall-clock times of the entries after a
/// `clock` line are worked out from it.
#[derive(Clone, Copy)]
pub struct Clock {
    pub now: Timestamp,
    pub playing_time: Duration,
}

impl Clock {
    /// The wall-clock time at `playing_time`, if play went on without a break from this clock.
    pub fn time_of(self, playing_time: Duration) -> Timestamp {
        self.now
            .checked_add(playing_time.saturating_sub(self.playing_time))
            .unwrap_or(Timestamp::MAX)
    }
}

/// Formats the heading of a saved game: the lines before its first entry.
pub fn heading(header: &Header, zone: &TimeZone) -> String {
    let Setup { puzzle, origin, blind, replaces } = header.setup;
    let mut text = first_lines(FileKind::Game, header.opened, origin, zone);
    let _ =
        writeln!(text, "blind {}\nfrom {}\nto {}", yes_or_no(blind), puzzle.start(), puzzle.goal());
    if puzzle.rules() != Rules::STANDARD {
        let _ = writeln!(text, "rules {}", puzzle.rules());
    }
    if let Some(opened) = replaces {
        let _ = writeln!(text, "replaces {opened}");
    }
    text
}

/// Formats the heading of a saved rush: the lines before its first entry.
pub fn rush_heading(header: &Header<RushSetup>, zone: &TimeZone) -> String {
    let RushSetup { seed, origin, rules, is_timed } = header.setup;
    let first = first_lines(FileKind::Rush, header.opened, origin, zone);
    format!("{first}seed {seed}\nrules {rules}\ntimed {}\n", yes_or_no(is_timed))
}

fn first_lines(kind: FileKind, opened: Timestamp, origin: Origin, zone: &TimeZone) -> String {
    let started = opened.to_zoned_datetime(zone.clone());
    let origin = match origin {
        Origin::Dealt => "dealt".to_owned(),
        Origin::Chosen => "chosen".to_owned(),
        Origin::Daily(date) => format!("daily {date}"),
        Origin::Ladder => "ladder".to_owned(),
    };
    let started = started.strftime("%Y-%m-%dT%H:%M:%S%.f%:z");
    format!("{} {VERSION}\nstarted {started}\norigin {origin}\n", kind.signature())
}

fn yes_or_no(answer: bool) -> &'static str {
    if answer { "yes" } else { "no" }
}

/// Parses a file's first line, which must be in lower case, into the file's kind and its format
/// version.
pub fn read_version(line: &str) -> Option<(FileKind, u32)> {
    let words = line.split_whitespace().collect::<Vec<_>>().join(" ");
    let version = |kind: FileKind| words.strip_prefix(kind.signature())?.trim().parse().ok();
    [FileKind::Game, FileKind::Rush].into_iter().find_map(|kind| Some((kind, version(kind)?)))
}

/// Parses a date and time into a timestamp and the player's local date. A time without an offset is
/// taken to be in UTC.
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

pub fn read_yes_or_no(text: &str) -> Option<bool> {
    matches!(text, "yes" | "no").then_some(text == "yes")
}

/// Appends `line` to `text`. Every line ends in the unit `s` of its time, so that a line that was
/// cut short fails to parse.
pub fn write_line(text: &mut String, line: SavedLine) {
    let (words, time) = match line {
        SavedLine::Clock(Clock { now, playing_time }) => (format!("clock {now}"), playing_time),
        SavedLine::Heckle { number, time } => (format!("heckle {number}"), time),
        SavedLine::Entry(Entry { event, time }) => (event_words(event), time),
    };
    let _ = writeln!(text, "{words} at {}.{:03}s", time.as_secs(), time.subsec_millis());
}

fn event_words(event: Event) -> String {
    let name: &str = EventName::from(event).into();
    match event {
        Event::Move { from, to } => format!("{name} {from} {to}"),
        Event::Tower { largest, from, to } => format!("{name} {from} {to} of {largest}"),
        Event::Seek(moves) => format!("{name} {moves}"),
        Event::Undo
        | Event::Redo
        | Event::Restart
        | Event::Hint
        | Event::Review
        | Event::Solver
        | Event::Pause => name.to_owned(),
    }
}

/// Parses a line that comes after the heading, or returns `None` if it is not valid. `line` must be
/// in lower case.
pub fn read_line(line: &str) -> Option<SavedLine> {
    let mut words = line.split_whitespace();
    let time = read_seconds(words.next_back()?)?;
    words.next_back().filter(|&word| word == "at")?;
    let line = match words.next()? {
        "clock" => SavedLine::Clock(Clock { now: parse_next(&mut words)?, playing_time: time }),
        "heckle" => SavedLine::Heckle { number: parse_next(&mut words)?, time },
        name => {
            SavedLine::Entry(Entry { event: read_event(name.parse().ok()?, &mut words)?, time })
        }
    };
    words.next().is_none().then_some(line)
}

/// Builds the event called `name`, taking its arguments from `words`.
fn read_event(name: EventName, words: &mut SplitWhitespace) -> Option<Event> {
    Some(match name {
        EventName::Move => Event::Move { from: parse_next(words)?, to: parse_next(words)? },
        EventName::Tower => {
            let (from, to) = (parse_next(words)?, parse_next(words)?);
            words.next().filter(|&word| word == "of")?;
            Event::Tower { largest: Disc::new(parse_next(words)?)?, from, to }
        }
        EventName::Undo => Event::Undo,
        EventName::Redo => Event::Redo,
        EventName::Restart => Event::Restart,
        EventName::Hint => Event::Hint,
        EventName::Review => Event::Review,
        EventName::Solver => Event::Solver,
        EventName::Seek => Event::Seek(parse_next(words)?),
        EventName::Pause => Event::Pause,
    })
}

fn parse_next<T: FromStr>(words: &mut SplitWhitespace) -> Option<T> {
    words.next()?.parse().ok()
}

fn read_seconds(word: &str) -> Option<Duration> {
    let seconds: f64 = word.strip_suffix('s')?.parse().ok()?;
    (0.0..1e12).contains(&seconds).then(|| Duration::from_millis((seconds * 1000.0).round() as u64))
}

/// Whether `line` is neither blank nor a comment.
pub fn has_content(line: &str) -> bool {
    !line.trim().is_empty() && !line.trim_start().starts_with('#')
}

/// Converts the `bytes` of a saved file to UTF-8 text in the current format version. A last line
/// that was cut off is dropped.
pub fn upgraded(bytes: &[u8]) -> Result<String, TextError> {
    let mut input = TextReader::new(bytes);
    let mut text = String::with_capacity(bytes.len());
    let mut is_first = true;
    while let Some((_, line)) = input.line_of_saved_file()? {
        let mut line = line.into_owned();
        if is_first && has_content(&line) {
            is_first = false;
            if let Some((kind, ..VERSION)) = read_version(&line.to_lowercase()) {
                line = format!("{} {VERSION}", kind.signature());
            }
        }
        let is_whole = || !has_content(&line) || read_line(&line.to_lowercase()).is_some();
        if input.is_line_ended() || is_whole() {
            text.extend([&line, "\n"]);
        }
    }
    Ok(text)
}

/// If `earlier` is an earlier state of the saved game in `whole`, returns `earlier` with the
/// missing lines appended and its own comments kept. Otherwise returns `None`.
pub fn append_missing(mut earlier: String, whole: &str) -> Option<String> {
    let mut missing = whole.lines().filter(|line| has_content(line));
    for line in earlier.lines().filter(|line| has_content(line)) {
        missing.next().filter(|expected| expected.trim().eq_ignore_ascii_case(line.trim()))?;
    }
    earlier.extend(missing.flat_map(|line| [line, "\n"]));
    Some(earlier)
}
