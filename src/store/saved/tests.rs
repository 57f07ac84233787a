use std::time::Duration;

use jiff::civil::date;

use super::*;
use crate::game::{Event, Origin};

const SAMPLE: &str = include_str!("../../../tests/samples/format-1.hanoi");

fn read(text: impl AsRef<[u8]>) -> Result<Saved, String> {
    match SavedFile::read(GameId("a".into()), text.as_ref()) {
        Ok(SavedFile::Game(saved)) => Ok(*saved),
        Ok(SavedFile::Rush(..)) => Err("a rush".to_owned()),
        Err(error) => Err(error.to_string()),
    }
}

fn describe(Saved { game, opened_on, .. }: &Saved) -> String {
    format!("{game:?} {opened_on}")
}

fn heading(game: &Game) -> String {
    let header = Header { id: game.id().clone(), opened: game.opened(), setup: game.setup() };
    format::heading(&header, &jiff::tz::TimeZone::fixed(jiff::tz::offset(-5)))
}

#[test]
fn format_1_opens_whole() {
    let Saved { mut game, opened_on, timeline } = read(SAMPLE).unwrap();
    assert_eq!(opened_on, date(2026, 12, 25));
    assert_eq!(timeline.last_played.to_string(), "2026-12-26T04:31:34.4Z");
    assert_eq!((game.setup().origin, game.setup().blind), (Origin::Chosen, true));
    assert_eq!((game.position().to_string(), game.history().moves()), ("32231".into(), 10));
    assert_eq!(game.time(), Duration::from_millis(83_400));
    assert!(game.is_assisted() && game.take_unsaved().is_none());
    game.apply(Event::Redo).unwrap();
    assert_eq!(game.position().to_string(), "32233");
}

#[test]
fn what_is_read_is_written_the_same() {
    let mut text = heading(&read(SAMPLE).unwrap().game);
    for line in SAMPLE.lines().skip(6) {
        format::write_line(&mut text, format::read_line(line).unwrap());
    }
    assert_eq!(text, SAMPLE.replace("game 1", "game 2"));
}

#[test]
fn format_1_is_upgraded_by_its_first_line_alone() {
    let upgraded = format::upgraded(SAMPLE.as_bytes()).unwrap();
    assert_eq!(upgraded, SAMPLE.replace("game 1", "game 2"));
    assert_eq!(describe(&read(upgraded).unwrap()), describe(&read(SAMPLE).unwrap()));
}

#[test]
fn a_game_was_last_played_at_its_last_entry_but_for_a_review() {
    let more = "clock 2027-01-01T10:00:00Z at 90.000s\nredo at 92.000s\nreview at 99.000s\n";
    let last_played = read(SAMPLE.replace("game 1", "game 2") + more).unwrap().timeline.last_played;
    assert_eq!(last_played.to_string(), "2027-01-01T10:00:02Z");
}

#[test]
fn every_origin_is_read() {
    let daily = Origin::Daily(date(2026, 1, 2));
    for (text, origin) in
        [("dealt", Origin::Dealt), ("ladder", Origin::Ladder), ("daily 2026-01-02", daily)]
    {
        let game = read(SAMPLE.replace("chosen", text)).unwrap().game;
        assert_eq!(game.setup().origin, origin);
        assert!(heading(&game).contains(&format!("origin {text}\n")));
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved_again() {
    let windows = format!("\u{feff}{}", SAMPLE.replace('\n', "\r\n"));
    for text in [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>(),
        windows.into(),
        SAMPLE.trim_end().into(),
        SAMPLE.to_uppercase().into(),
        SAMPLE.replace(' ', "\t ").replace('\n', " \n\n# a note\n").into(),
        SAMPLE.replace(' ', "\u{a0}").into(),
    ] {
        assert_eq!(describe(&read(text).unwrap()), describe(&read(SAMPLE).unwrap()));
    }
}

#[test]
fn a_file_cut_anywhere_opens_up_to_its_last_whole_line() {
    for length in SAMPLE.find("move").unwrap()..SAMPLE.len() {
        let whole = &SAMPLE[..=SAMPLE[..=length].rfind('\n').unwrap()];
        assert_eq!(describe(&read(&SAMPLE[..length]).unwrap()), describe(&read(whole).unwrap()));
    }
}

#[test]
fn the_zeros_that_a_power_cut_leaves_are_a_torn_line() {
    for length in SAMPLE.find("move").unwrap()..=SAMPLE.len() {
        let (cut, zeros) = (&SAMPLE[..length], "\0".repeat(4096));
        let text = format!("{cut}{zeros}");
        assert_eq!(describe(&read(&text).unwrap()), describe(&read(cut).unwrap()));
        let upgraded = format::upgraded(text.as_bytes()).unwrap();
        assert_eq!(upgraded.trim_end(), format::upgraded(cut.as_bytes()).unwrap().trim_end());
    }
}

#[test]
fn a_fault_is_named() {
    for (text, fault) in [
        (String::new(), "empty"),
        ("\0\0\0".into(), "empty"),
        ("\0\0\0x".into(), "not a saved game"),
        (format!("{SAMPLE}\0\0redo at 90.000s\n"), "line 20 holds binary data"),
        (SAMPLE.replace("game 1", "game 0"), "not a saved game"),
        (SAMPLE.replace("game 1", "game 3"), "format 3, from a newer version"),
        ("hanoi game 1\n".into(), "ends before its 'started' line"),
        (SAMPLE.replace("to 33333", "to 333"), "line 6: expected a valid 'to' line"),
        (SAMPLE.replace("move 1 3", "move 3 1"), "line 7: illegal move: post 3 is empty"),
        (SAMPLE.replace("hint", "\x1b[2J"), r"line 8: cannot read '\u{1b}[2j at"),
        (SAMPLE.replace("of 3", "of 4"), "line 12: the game has no such step"),
        (SAMPLE.replace("1 2 of", "1 1 of"), "line 12: the game has no such step"),
        (SAMPLE.replace("solver", "hint"), "line 15: the game has no such step"),
        (SAMPLE.replace("seek 3", "seek 99"), "line 16: the game has no such step"),
        (SAMPLE.replace("83.400", "-1"), "line 19: cannot read"),
    ] {
        let found = read(text).err().unwrap_or_default();
        assert!(found.contains(fault), "{found:?} is not {fault:?}");
    }
}

#[test]
fn format_2_opens_whole() {
    const GAME: &str = include_str!("../../../tests/samples/format-2.hanoi");
    let Saved { game, opened_on, timeline } = read(GAME).unwrap();
    assert_eq!((game.position().to_string(), game.history().moves()), ("2233".into(), 9));
    assert_eq!((game.puzzle().rules(), opened_on), (Rules::ADJACENT, date(2026, 12, 25)));
    assert_eq!(timeline.last_played.to_string(), "2026-12-28T09:00:02Z");
    assert_eq!(timeline.heckle.map(|(_, number)| number), Some(41));
    assert!(GAME.starts_with(&heading(&game)) && heading(&game).contains("replaces"));
    let forbidden = read(GAME.replace("move 1 2 at 0", "move 1 3 at 0")).err().unwrap();
    assert!(forbidden.contains("line 10: illegal move: the adjacent rules"), "{forbidden}");
}

#[test]
fn a_rush_of_format_2_opens_whole() {
    const RUSH: &str = include_str!("../../../tests/samples/format-2-rush.hanoi");
    let Ok(SavedFile::Rush(rush, _)) = SavedFile::read(GameId("a".into()), RUSH.as_bytes()) else {
        panic!("the sample is a rush");
    };
    assert_eq!((rush.score(), rush.lives(), rush.is_over()), (3, 2, true));
    let zone = jiff::tz::TimeZone::fixed(jiff::tz::offset(1));
    assert!(RUSH.starts_with(&format::rush_heading(rush.header(), &zone)));
    assert!(read(format!("{RUSH}move 1 2 at 181.000s\n")).err().unwrap().contains("no such step"));
}
