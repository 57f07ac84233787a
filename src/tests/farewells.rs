//! The farewell that stays on the terminal after quitting.

use super::player::{Player, farewell, player, player_to};
use crate::records::Summary;
use crate::wording::Farewell;

pub const HECKLES: &str = include_str!("../../assets/heckles.txt");
const CHEERS: &str = include_str!("../../assets/cheers.txt");

fn lines_left(player: &Player) -> Vec<String> {
    player.app.farewell(&Summary::default()).unwrap().lines()
}

/// The heading of the section of `file` that the first line of `farewell` comes from, if any.
pub fn heading(file: &str, farewell: &[String]) -> Option<String> {
    let section = file
        .split("\n\n")
        .find(|section| section.lines().any(|line| is_filled_from(line, &farewell[0])))?;
    section.lines().next().map(String::from)
}

/// Whether `text` could be the template `line` with its `{placeholders}` filled in.
fn is_filled_from(line: &str, text: &str) -> bool {
    let mut fixed_parts = line.split(['{', '}']).step_by(2);
    !line.is_empty() && fixed_parts.all(|part| text.contains(part))
}

#[test]
fn the_heckle_fits_the_situation() {
    for (start, keys, situation) in [
        ("111", "", "[untouched]"),
        ("1", "", "[untouched]"),
        ("111", "1", "[in the air]"),
        ("111", "131232uuu", "[undos]"),
        ("111", "131232uuu13", "[any]"),
        ("11", "1213", "[one away]"),
        ("311", "1221", "[any]"),
        ("3321", "1231", "[further]"),
        ("111", "2323", "[illegal]"),
        ("111", "232", "[untouched]"),
        ("111", "1312", "[perfect]"),
        ("111", "13", "[any]"),
        ("111", "h13", "[assisted]"),
        ("111", "1312uy", "[any]"),
        (&"1".repeat(18), "12", "[epic]"),
        (&"1".repeat(17), "", "[untouched]"),
    ] {
        let farewell = lines_left(player(start).press(keys));
        assert_eq!(heading(HECKLES, &farewell).as_deref(), Some(situation), "{start} {keys}");
    }
}

#[test]
fn a_winner_is_cheered_even_after_a_glance_at_the_next_deal() {
    for (start, keys, situation) in [
        ("11", "121323", "[perfect]"),
        ("11111", "", "none"),
        ("33311", "121323n", "[perfect]"),
        ("11", "13321323", "[any]"),
        ("11", "122112211221121323", "[scenic]"),
        ("1111", "122112211221121323123132121323213123121323", "[any]"),
        ("33", "", "[lucky]"),
        ("1", "h13", "[assisted]"),
        ("111", "t3", "[towers]"),
    ] {
        let heading = heading(CHEERS, &lines_left(player(start).press(keys)));
        assert_eq!(heading.as_deref().unwrap_or("none"), situation, "{start} {keys}");
    }
}

#[test]
fn the_farewell_gives_the_distance_and_the_way_back() {
    let lines = lines_left(player("12321").press("13"));
    assert_eq!(
        lines[1..],
        ["Distance 22 left, after 1 move.", "Play it again: hanoi --from 12321"]
    );
    assert_eq!(
        lines_left(&player_to("111", "222"))[2],
        "Play it again: hanoi --classic -n 3 --to 2"
    );
    assert_eq!(lines_left(&player_to("2", "3"))[2], "Play it again: hanoi --from 2 -n 1");
    assert_eq!(lines_left(&player_to("12", "21"))[2], "Play it again: hanoi --from 12 --to 21");
}

#[test]
fn only_a_puzzle_too_large_for_the_screen_is_replayed_line_by_line() {
    let is_plain = |discs| lines_left(&player(&"1".repeat(discs)))[2].ends_with("--plain");
    assert_eq!([20, 21, 22].map(is_plain), [false, true, true]);
}

#[test]
fn a_quitter_is_told_of_resume_and_a_winner_is_not() {
    let last = |moves| {
        let mut player = player("11").with_saved([player("11").moves("12")]);
        player.press("oo").moves(moves).farewell().lines().pop().unwrap()
    };
    assert_eq!(
        ["", "12"].map(last),
        ["Your unfinished game: hanoi --resume", "Go on with it: hanoi --resume"]
    );
    assert!(!last("12 13 23").contains("--resume"));
}

#[test]
fn a_winner_is_told_the_time_if_any_was_kept() {
    let result = |milliseconds| {
        lines_left(player("11").press("12").wait(milliseconds).press("1323")).swap_remove(1)
    };
    assert!(result(4200).ends_with("Perfect! Time 0:04.2.") && result(0).ends_with("Perfect!"));
}

#[test]
fn heckles_use_the_players_own_figures() {
    let all = |player: &Player| -> String {
        (0..20)
            .map(|seed| farewell(player.game(), &Summary::default(), seed).remove(0) + "\n")
            .collect()
    };
    let mut slow = player(&"1".repeat(20));
    let heckles = all(slow.press("12").wait(6000).press("1323"));
    // Three moves took six seconds, so the other 1,048,572 take 24 days and some hours.
    for figure in ["on 18 January 2027", "Only 1,048,572 moves to go", "Another 24 days"] {
        assert!(heckles.contains(figure), "{heckles}");
    }
    assert!(all(player("111").press("22222")).contains("5 illegal moves"));
    assert!(all(player("111").press("12").wait(180_000)).contains("took 3 minutes"));
    assert!(!(heckles + &all(&player("111"))).contains(['{', '}']));
}

#[test]
fn the_last_heckle_is_passed_over() {
    let (mut player, now) = (player("111"), jiff::ZonedDateTime::default());
    player.press("12");
    for seed in 0..20 {
        let first = Farewell::of_game(player.game(), None, &Summary::default(), &now, seed);
        let summary = Summary::default().with_last_heckle(first.note.map(|note| note.number));
        // The full screen adds the games just played before it bids farewell.
        let summary = summary.with(&[]);
        assert_ne!(Farewell::of_game(player.game(), None, &summary, &now, seed).quip, first.quip);
    }
}

#[test]
fn no_heckle_speaks_of_effort_that_was_not_made() {
    let all = |player: &Player| -> String {
        (0..30).map(|seed| farewell(player.game(), &Summary::default(), seed).remove(0)).collect()
    };
    let brief = all(player("11").moves("12").wait(5000).moves("13"));
    assert!(!brief.contains("marathon") && !brief.contains("You found"), "{brief}");
    let long = all(player("11").moves(&"12 21 ".repeat(5)).wait(60_000).moves("12 13"));
    assert!(long.contains("A marathon of 12 moves") && long.contains("You found 60 seconds"));
}
