use std::time::Duration;

use jiff::civil::date;

use super::*;
use crate::game::{Event, Origin};

const SAMPLE: &str = include_str!("../../../tests/samples/format-1.hanoi");

fn read(text: impl AsRef<[u8]>) -> Result<Saved, String> {
    Saved::read(GameId("a".into()), text.as_ref()).map_err(|fault| fault.to_string())
}

fn describe(Saved { game, opened_on, .. }: &Saved) -> String {
    format!("{game:?} {opened_on}")
}

#[test]
fn format_1_opens_whole() {
    let Saved { mut game, opened_on, end } = read(SAMPLE).unwrap();
    assert_eq!((opened_on, end), (date(2026, 12, 25), End::Clean));
    assert_eq!((game.setup().origin, game.setup().blind), (Origin::Chosen, true));
    assert_eq!((game.position().to_string(), game.history().moves()), ("32231".into(), 10));
    assert_eq!(game.time(), Duration::from_millis(83_400));
    assert!(game.is_assisted() && game.take_unsaved().is_none());
    game.apply(Event::Redo).unwrap();
    assert_eq!(game.position().to_string(), "32233");
}

#[test]
fn what_is_read_is_written_the_same() {
    let mut text = format::heading(
        read(SAMPLE).unwrap().game.setup(),
        &date(2026, 12, 25)
            .at(23, 30, 11, 0)
            .to_zoned_datetime(jiff::tz::TimeZone::fixed(jiff::tz::offset(-5)))
            .unwrap(),
    );
    for line in SAMPLE.lines().skip(6) {
        format::write_entry(&mut text, format::read_entry(line).unwrap());
    }
    assert_eq!(text, SAMPLE);
}

#[test]
fn every_origin_is_read() {
    let daily = Origin::Daily(date(2026, 1, 2));
    for (text, origin) in
        [("dealt", Origin::Dealt), ("ladder", Origin::Ladder), ("daily 2026-01-02", daily)]
    {
        let setup = read(SAMPLE.replace("chosen", text)).unwrap().game.setup();
        assert_eq!(setup.origin, origin);
        assert!(
            format::heading(setup, &jiff::ZonedDateTime::default())
                .contains(&format!("origin {text}\n"))
        );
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
fn a_fault_is_named() {
    for (text, fault) in [
        (String::new(), "empty"),
        ("\0\0\0".into(), "not a saved game"),
        (SAMPLE.replace("game 1", "game 0"), "not a saved game"),
        (SAMPLE.replace("game 1", "game 2"), "format 2, from a newer version"),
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
