//! The ladder.

use std::fs;

use super::disk::Disk;
use super::player::{Player, launch_of, player, summary};
use crate::app::{Launch, Settings};
use crate::deal::{LADDER, Rung};
use crate::records::Grade;

fn rung(index: usize) -> Player {
    Player::new(LADDER[index].setup())
}

#[test]
fn the_list_opens_at_the_first_rung_left_or_at_the_one_in_play() {
    let mut player = player("123").with_saved([rung(0).solve()]);
    player.press("o").sees("1 of 28").press("l").sees("in par, unaided").sees("►  2  Three discs");
    player.press("jjj\n").sees("rung 5").press("ol").sees("►  5  Two shortcuts");
}

#[test]
fn the_lesson_stays_in_sight_and_enter_climbs() {
    let mut player = rung(0);
    for keys in ["", "1", "2", "h", "h", "13", "23"] {
        player.press(keys).reads(LADDER[0].lesson);
    }
    player.sees("Enter for the next rung").press("\n").sees("rung 2");
    rung(19).sized(80, 23).sees(LADDER[19].lesson).press("12").press("x⌫").sees(LADDER[19].lesson);
}

#[test]
fn a_rung_keeps_its_best_grade() {
    let records = summary([
        rung(0).solve(),
        rung(0).press("12"),
        rung(1).press("12").solve(),
        rung(2).press("s⇥"),
        rung(3).press("h").solve(),
        rung(4).press("t3"),
    ])
    .records()
    .clone();
    let grades: Vec<_> = records.rungs.values().copied().collect();
    assert_eq!(grades, [Grade::Unaided, Grade::Solved, Grade::Tried, Grade::InPar, Grade::InPar]);
    assert_eq!(Grade::of(rung(17).press("t312t2").game()), Grade::Unaided);
}

#[test]
fn tower_moves_are_not_advertised_before_their_rung() {
    rung(4).sees_no("t tower  ").press("hh").sees_no("With t");
    rung(17).sees("t tower").press("hh").sees("With t");
}

#[test]
fn the_top_of_a_part_is_the_biggest_celebration() {
    let celebrating = |index: usize| {
        let mut player =
            Player::with(launch_of(LADDER[index].setup()), Settings::default()).start();
        player.solve().wait(1000);
        player
    };
    assert!(celebrating(26).sees_no("Master").app.next_change().is_none());
    assert!(celebrating(27).sees("Master of all rules").app.next_change().is_some());
    rung(27).press("s⇥s").sees_no("Master");
}

#[test]
fn the_end_of_the_first_part_points_to_the_other_rules() {
    let mut player = rung(19);
    let posts = player.rollcall().chars().rev().chain(['3']).collect::<Vec<_>>();
    for pair in posts.windows(2).filter(|pair| pair[0] != pair[1]) {
        player.press(&format!("{}t{}", pair[0], pair[1]));
    }
    player.sees("Master of the tower").sees("rules.").sees("Enter for the next rung");
}

#[test]
fn the_last_rung_left_in_a_part_finishes_it_too() {
    let mut player = rung(20);
    for _ in 21..28 {
        player.press("n").solve();
    }
    player.press("ol").press(&"k".repeat(7)).press("\n").solve().sees("Master of all rules");
    player.press("r").solve().sees_no("Master");
}

#[test]
fn every_lesson_is_whole_on_the_board_and_in_the_list() {
    let mut list = player("1");
    list.press("ol");
    for (index, Rung { lesson, .. }) in LADDER.iter().enumerate() {
        for screen in [rung(index).screen(), list.screen().replace(['│', '┃', '▼'], "")] {
            let words = screen.split_whitespace().collect::<Vec<_>>().join(" ");
            assert!(words.contains(lesson), "{screen}");
        }
        list.press("↓");
    }
}

#[test]
fn a_rung_that_was_begun_goes_on_by_every_way_in() {
    for way_in in ["l", "ol\n"] {
        let mut player = player("123").with_saved([rung(0).moves("12")]);
        player.press(way_in).sees("rung 1").sees("Moves 1").solve();
        assert_eq!(player.disk.files().len(), 1);
    }
    let mut player = rung(0).with_saved([rung(1).moves("13 12")]);
    player.solve().press("\n").sees("rung 2").sees("Moves 2").press("r").sees("Moves 0");
}

#[test]
fn a_player_who_leaves_a_game_for_a_rung_is_promised_only_a_way_back_that_works() {
    let mut saving = player("11111");
    saving.press("1312l").sees("u now, or g later").press("12g").sees("Moves 2");

    let game = player("11111").game().clone();
    let not_saving = Player::on_disk(Launch::Play(game.into()), Disk::new(false)).start();
    let failing = player("11111");
    fs::remove_dir(failing.disk.path()).unwrap();
    fs::write(failing.disk.path(), "in the way").unwrap();
    for mut player in [not_saving, failing] {
        player.press("1312l").sees("Your game is not saved. u goes back to it, until you move.");
        player.sees_no("g later").press("u").sees("Moves 2");
        let _ = fs::remove_file(player.disk.path());
    }
}

#[test]
fn the_ladder_remembers_a_solved_rung_until_the_end_even_if_nothing_is_saved() {
    let game = rung(0).game().clone();
    let mut player = Player::on_disk(Launch::Play(game.into()), Disk::new(false)).start();
    player.solve();
    player.press("+l").sees("rung 2").sees("Now: disc 1 from 1 to 3.");
}
