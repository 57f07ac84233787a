//! The clock, the records and the daily puzzle.

use std::time::Duration;

use jiff::civil::{Date, date};

use super::farewells::heading;
use super::player::{Player, blind, player, puzzle};
use crate::app::{Reply, Request, Settings};
use crate::game::{
    Archive, Bests, Game, Grade, LADDER, Origin, Plan, Records, Setup, farewell, share,
};

const DAY: Date = date(2026, 12, 25);

/// The players' games as if they had been saved, in files named by their places.
pub fn archive<const N: usize>(players: [&mut Player; N]) -> Archive {
    let mut archive = Archive::default();
    for (index, player) in players.into_iter().enumerate() {
        archive.add(index.to_string().into(), player.game(), DAY, false);
    }
    archive
}

fn finish(player: &mut Player) -> &mut Player {
    while let Some(plan) = Plan::new(player.game().history()) {
        player.press(&format!("{}{}", plan.step.from, plan.step.to)).wait(1000);
    }
    player
}

#[test]
fn time_runs_from_the_first_move_to_the_win_but_not_in_the_menu() {
    let mut player = player("11");
    player.wait(9000).press("12").wait(1500).press("o").wait(9000).press("o13").wait(60_000);
    player.sees_no("Time").press("23").wait(9000).sees("Time 1:01.5");
}

#[test]
fn a_clock_on_show_wakes_the_game_once_a_second() {
    let settings = Settings { clock: true, animation: false, ..Settings::default() };
    let mut player = Player::with(player("11").game().clone(), settings);
    assert_eq!(player.app.next_change(), None);
    assert_eq!(
        player.press("12").wait(1250).sees("Time 0:01").app.next_change(),
        Some(Duration::from_millis(750))
    );
    assert_eq!(player.press("1323").app.next_change(), None);
}

#[test]
fn the_totals_count_every_game() {
    let records = archive([
        player("11").press("121323"),
        player("11").press("13321323"),
        player("11").press("12"),
        player("11").press("h121323"),
    ])
    .records;
    assert_eq!(
        (records.played, records.solved, records.perfect, records.abandoned()),
        (4, 3, 1, 1)
    );
    assert_eq!(records.recent_wasted, [0, 1, 0]);
    assert!(archive([player("11").press("s⇥")]).records.recent_wasted.is_empty());
}

#[test]
fn the_chart_looks_back_over_thirty_games() {
    let mut records = Records::default();
    records.add(player("11").press("13321323").game(), DAY);
    for games in 2..=31 {
        records.add(player("1").press("13").game(), DAY);
        assert_eq!(records.recent_wasted[0], u128::from(games <= 30));
    }
}

#[test]
fn a_best_falls_only_to_a_better_game() {
    let mut records = Records::default();
    let mut add = |player: &mut Player| records.add(player.game(), DAY);
    assert_eq!(
        add(player("11").press("13").wait(5000).press("321323")),
        ["classic time, 0:05.0", "fewest wasted, 1"]
    );
    assert!(add(player("11").press("13").wait(5000).press("321323")).is_empty());
    assert_eq!(
        add(player("12").press("1323")),
        ["longest perfect game, 2 moves", "fewest wasted, 0"]
    );
    assert!(add(player("21").press("2313")).is_empty());
    assert_eq!(
        add(player("11").press("12").wait(4000).press("1323")),
        ["classic time, 0:04.0", "longest perfect game, 3 moves"]
    );
    let bests = Bests {
        fewest_wasted: Some(0),
        longest_perfect: Some(3),
        classic_time: Some(Duration::from_secs(4)),
    };
    assert_eq!(records.bests, [(2, bests)].into());
}

#[test]
fn help_undo_and_choice_set_no_bests() {
    let mut chosen = Player::new(Setup::new(puzzle("11", "33"), Origin::Chosen));
    let mut rung = Player::new(LADDER[0].into());
    let records = archive([
        player("11").press("h121323"),
        player("11").press("12uy1323"),
        player("11").press("12r121323"),
        player("12").press("1323r1323"),
        chosen.press("121323"),
        rung.press("121323"),
    ])
    .records;
    assert_eq!((records.solved, records.bests.len()), (6, 0));
    assert_eq!(
        player("11").press("121323r").game().setup().origin,
        Origin::Dealt,
        "everyone has seen the classic"
    );
}

#[test]
fn a_win_asks_for_the_records_and_says_which_fell() {
    let mut player = player("11");
    assert_eq!(player.press("121323").app.take_requests().last(), Some(&Request::Survey));
    let mut archive = Archive::default();
    archive.add("0".into(), player.game(), DAY, true);
    assert!(farewell(player.game(), &archive, 0).contains(&"New record: fewest wasted, 0.".into()));
    player.app.receive(Reply::Surveyed(Box::new(archive)));
    player.sees("New record: longest perfect game, 3 moves.").resize(40, 5);
    player.sees("New record").resize(80, 24);
    player.press("rs⇥s").sees("Solved").sees_no("New record");
}

#[test]
fn the_daily_puzzles_are_pinned_and_take_a_few_minutes() {
    assert_eq!(Setup::daily(DAY).puzzle, puzzle("1231321", "3333333"));
    for day in DAY.series(jiff::Span::new().days(1)).take(400) {
        assert!((64..=100).contains(&Setup::daily(day).puzzle.par()));
    }
}

#[test]
fn a_streak_counts_dailies_solved_on_their_own_days() {
    let mut records = Records::default();
    let december = |day| date(2026, 12, day);
    for (day, begun_on) in [(18, 18), (19, 19), (20, 20), (21, 22), (22, 22), (23, 23)] {
        records
            .add(finish(&mut Player::new(Setup::daily(december(day)))).game(), december(begun_on));
    }
    records.add(Player::new(Setup::daily(december(24))).press("s⇥").game(), december(24));
    assert_eq!([23, 24, 25].map(|day| records.streak(december(day))), [2, 2, 0]);
    assert_eq!(records.longest_streak(), 3);
}

#[test]
fn only_the_first_try_at_a_daily_sets_bests() {
    let daily = || Player::new(Setup::daily(DAY));
    assert_eq!(archive([finish(&mut daily())]).records.bests.len(), 1);
    assert_eq!(archive([daily().press("s→"), finish(&mut daily())]).records.bests.len(), 0);
}

#[test]
fn a_rung_keeps_its_best_grade() {
    let rung = |index: usize| Player::new(LADDER[index].into());
    let records = archive([
        rung(0).press("121323"),
        rung(0).press("12"),
        finish(rung(1).press("12")),
        rung(2).press("s⇥"),
        rung(17).press("2t31t3t2"),
    ])
    .records;
    let grades: Vec<_> = records.rungs.values().copied().collect();
    assert_eq!(grades[..3], [Grade::InPar, Grade::Solved, Grade::Tried]);
    assert_eq!([Grade::Solved, Grade::InPar].map(|grade| records.rungs_at(grade)), [2, 1]);
}

#[test]
fn the_result_to_share_shows_where_the_mistakes_fell_and_no_move() {
    let shared = |keys: &str| {
        let mut player = Player::new(Setup::new(puzzle("11", "33"), Origin::Daily(DAY)));
        share(player.press(&keys[..2]).wait(151_000).press(&keys[2..]).game(), false)
            .map(|lines| lines.join(" "))
    };
    assert_eq!([shared("12"), shared("12s⇥")], [None, None]);
    assert_eq!(
        shared("121323").unwrap(),
        "Hanoi daily 2026-12-25: perfect in 2:31 [====================]"
    );
    assert_eq!(
        shared("12132113").unwrap(),
        "Hanoi daily 2026-12-25: par +1 in 2:31 [==========x=========]"
    );
    assert!(shared("12uy1323").unwrap().contains("par in 2:31, with undo ["));
    assert!(shared("12huy1323").unwrap().contains("par in 2:31, assisted ["));
}

#[test]
fn a_second_try_at_a_daily_says_so() {
    let daily = || Player::new(Setup::daily(DAY));
    let (mut archive, game) = (archive([daily().press("12")]), finish(&mut daily()).game().clone());
    archive.add("1".into(), &game, DAY, true);
    assert!(
        farewell(&game, &archive, 0)
            .contains(&"Hanoi daily 2026-12-25: perfect in 1:24, retry".into())
    );
}

#[test]
fn a_blind_game_that_can_be_resumed_keeps_its_secret() {
    let mut player = blind("11");
    let saved = archive([player.press("1213")]);
    let lines = farewell(player.game(), &saved, 0);
    assert_eq!(heading(include_str!("../../assets/heckles.txt"), &lines).unwrap(), "[any]");
    assert_eq!(
        lines[1..3],
        ["Distance hidden, after 2 moves.", "Play it again: hanoi --classic -n 2 --blind"]
    );
    assert_eq!(
        farewell(player.game(), &Archive::default(), 0)[1],
        "Distance 1 left, after 2 moves."
    );
}

#[test]
fn heckles_know_the_players_history() {
    let situation = |game: &Game, archive: Archive| {
        heading(include_str!("../../assets/heckles.txt"), &farewell(game, &archive, 0)).unwrap()
    };
    let game = player("111").press("13").game().clone();
    assert_eq!(situation(&game, archive([player("1").press("13")])), "[champion]");
    assert_eq!(situation(&game, archive([player("1").press("12")])), "[any]");
    assert_eq!(
        situation(&game, archive([player("1").press("12"), player("1").press("12")])),
        "[habit]"
    );
    assert_eq!(
        situation(
            &game,
            archive([player("1").press("12"), player("1").press("1223"), player("1").press("12")])
        ),
        "[any]"
    );
    assert_eq!(
        situation(Player::new(Setup::daily(DAY)).press("s→").game(), Archive::default()),
        "[daily]"
    );
}

#[test]
fn the_opening_line_offers_an_unfinished_game_until_the_player_settles_on_this_one() {
    for (start, rows) in [("12321", 24), (&"12".repeat(10), 23)] {
        let mut player = player(start).sized(80, rows);
        player.sees_no("--resume").app.receive(Reply::Unfinished);
        player.sees("hanoi --resume").sees("1, 2 or 3").press("n").sees_no("--resume");
    }
}
