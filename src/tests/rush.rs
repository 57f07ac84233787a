//! The rush.

use crossterm::event::KeyModifiers;
use hanoi::{Move, Post, Rules};
use jiff::civil::date;

use super::player::{ESC, PRESS, Player, player, puzzle};
use crate::app::screens::{MenuItem, Phase, Screen};
use crate::app::{Action, Launch, Settings};
use crate::deal::{daily_rush, random_rush};
use crate::game::{Answer, Origin, Rush, RushSetup};
use crate::records::RushKind;

pub fn rusher(setup: RushSetup) -> Player {
    Player::launch(Launch::Rush(setup)).start()
}

impl Player {
    pub fn rush(&self) -> &Rush {
        self.app.rush_screen().unwrap().rush()
    }

    /// Returns a legal move in the position on the board: a right one if `is_right`, and otherwise
    /// a wrong one.
    pub fn move_that_is(&self, is_right: bool) -> Move {
        let Screen::Rush(screen) = self.app.screen() else { panic!("no rush") };
        let puzzle = screen.question().game().puzzle();
        let mut moves = puzzle.rules().legal_moves(puzzle.start());
        moves
            .find(|step| Answer::new(puzzle, step.from, step.to).unwrap().is_right() == is_right)
            .unwrap()
    }

    pub fn answer(&mut self, is_right: bool) -> &mut Self {
        let step = self.move_that_is(is_right);
        self.type_ahead(&format!("{}{}", step.from, step.to))
    }

    /// Gives `more` right answers, at two seconds each, and dismisses any lesson on the way.
    pub fn score(&mut self, more: u32) -> &mut Self {
        for _ in 0..more {
            self.answer(true).wait(2000);
            if let Phase::Teaching = self.app.rush_screen().unwrap().phase() {
                self.type_ahead(" ");
            }
        }
        self
    }

    /// Gives `score` right answers, and then misses until every life is lost.
    pub fn run_to(&mut self, score: u32) -> &mut Self {
        self.score(score);
        for _ in 0..3 {
            self.answer(false).wait(1000).type_ahead(" ").wait(2000);
            if let Phase::Teaching = self.app.rush_screen().unwrap().phase() {
                self.type_ahead(" ");
            }
        }
        self
    }
}

#[test]
fn a_right_move_scores_and_the_next_position_comes_at_once() {
    let mut player = rusher(random_rush(1));
    let first =
        player.sees("Score 0").sees("Lives 3").sees_no("Distance").sees_no("to go").rush().puzzle();
    assert_ne!(player.answer(true).sees("Score 1").sees("Right.").rush().puzzle(), first);
}

#[test]
fn both_routes_of_a_tie_are_right() {
    for from in [Post::One, Post::Two] {
        assert!(Answer::new(puzzle("12", "21"), from, Post::Three).unwrap().is_right());
    }
}

#[test]
fn an_illegal_move_only_warns() {
    let mut player = rusher(random_rush(1));
    let start = player.rush().puzzle().start();
    let small = start.post_of(hanoi::Disc::MIN).unwrap();
    let other =
        Post::ALL.into_iter().find(|&post| post != small && start.top(post).is_some()).unwrap();
    player
        .press(&format!("{other}{small}"))
        .sees("Illegal move")
        .sees("Lives 3")
        .wait(9000)
        .sees("Time 3:00");
}

#[test]
fn the_mouse_answers_too() {
    let mut player = rusher(random_rush(2));
    let step = player.move_that_is(true);
    for post in [step.from, step.to] {
        player.click(player.find(&format!("[{post}]")));
    }
    player.sees("Score 1");
}

#[test]
fn a_miss_stops_the_clock_and_explains_until_a_key() {
    let mut player = rusher(random_rush(1));
    let best = player.answer(true).wait(5000).move_that_is(true);
    player.answer(false).sees("Lives 2").sees(&format!("Best: {best}.")).sees("must get to post");
    player.wait(60_000).sees("Time 2:55");
    assert_eq!(player.app.next_change(), None);
    player.press("x").sees_no("Missed").sees_no("does nothing").wait(1000).sees("Time 2:54");
}

#[test]
fn keys_typed_ahead_neither_dismiss_a_miss_nor_answer_the_next_position() {
    let mut player = rusher(random_rush(1));
    player.answer(false).type_ahead("13 \n21");
    for _ in 0..10 {
        player.wait(200).press("1").sees("Missed");
    }
    player
        .wait(1000)
        .type_ahead("1213212332")
        .sees_no("Missed")
        .sees_no("lifted")
        .sees("Lives 2")
        .sees("Score 0");
}

#[test]
fn the_run_ends_after_three_minutes_from_the_first_move_even_in_the_help() {
    let mut player = rusher(random_rush(1));
    player
        .wait(500_000)
        .answer(true)
        .wait(179_000)
        .sees("Time 0:01")
        .press("?")
        .wait(1000)
        .press("?");
    player.sees("time is up");
    assert!(player.disk.saved_rush(player.rush()).is_over());
    rusher(RushSetup { is_timed: false, ..random_rush(1) })
        .answer(true)
        .wait(500_000)
        .sees("Score 1")
        .sees_no("Time");
}

#[test]
fn the_end_shows_the_score_the_pace_and_the_misses_to_try_again() {
    let mut player = rusher(random_rush(1));
    player
        .run_to(4)
        .sees("out of lives")
        .sees("Score 4.")
        .sees("Missed 3 of 7 positions, at 2.0 s an answer");
    player.sees("3  position 7       missed");
    player.press("2").sees("Try again, with no clock.").sees("[3] goal");
    player.answer(true).sees("Right: disc").wait(1000).press(" ").wait(1000);
    let first_miss =
        player.sees("Score 4.").sees("► 2  position 6    now right").find("position 5");
    player.click(first_miss).sees("► 1  position 5").click(first_miss);
    player.sees("Try again, with no clock.").press(ESC).sees("out of lives");
    player.press("1").answer(false).sees("Esc back").press(ESC).sees("out of lives");
    player.sees("1  position 5       missed");
    assert!(!player.has_quit() && player.disk.saved_rush(player.rush()).answers() == 7);
}

#[test]
fn enter_starts_another_run_which_is_held_against_the_best() {
    let mut player = rusher(random_rush(1));
    player.run_to(2).sees("the score to beat").press("\n").sees("Score 0").sees("Lives 3");
    player
        .run_to(1)
        .sees("Your best is 2.")
        .press("\n")
        .run_to(3)
        .sees("New record! Your best was 2.");
    player
        .press("o")
        .sees("best 3")
        .press("b")
        .sees("Rush scores")
        .sees("best rush")
        .sees_no("Best rush");
    assert_eq!(player.disk.summary().records().played, 0, "a rush is no game");
}

#[test]
fn only_a_new_best_gets_confetti() {
    let launch = Launch::Rush(random_rush(1));
    let mut player = Player::with(launch, Settings::default()).start();
    for (score, is_record) in [(2, false), (2, false), (3, true)] {
        player.score(score).wait(180_000).type_ahead("13").wait(700);
        assert_eq!(player.screen().contains("★ New record! Your best was 2. ★"), is_record);
        assert_eq!(player.screen().contains('■'), is_record);
        player.wait(2000).press(" ").answer(true).wait(1000).press(" ").wait(700).sees_no("■");
        assert_eq!(player.app.next_change(), None);
        player.press("\n");
    }
}

#[test]
fn a_daily_has_its_date_in_the_title_and_its_results_write_the_score_once() {
    let mut player = rusher(daily_rush(date(2026, 12, 25)));
    let results = player.sees("· daily rush 2026-12-25 ·").run_to(4).screen().to_lowercase();
    assert_eq!(
        ["score 4", "4 of", "an answer"].map(|text| results.matches(text).count()),
        [1, 0, 1]
    );
}

#[test]
fn runs_are_ranked_apart_and_a_chosen_seed_is_not_ranked() {
    let mut all = rusher(random_rush(1));
    for (setup, score) in [
        (random_rush(2), 1),
        (RushSetup { origin: Origin::Chosen, ..random_rush(3) }, 9),
        (RushSetup { is_timed: false, ..random_rush(4) }, 5),
        (RushSetup { rules: Rules::CLOCKWISE, ..random_rush(5) }, 3),
    ] {
        all = all.with_saved([rusher(setup).run_to(score)]);
    }
    let runs = all.disk.summary().runs().clone();
    assert_eq!(
        (runs.all().len(), runs.bests().into_values().collect::<Vec<_>>()),
        (4, vec![1, 5, 3])
    );
    assert_eq!(runs.recent_scores(RushKind::USUAL), [1]);
}

#[test]
fn only_the_first_run_of_a_day_counts() {
    let mut player = player("11");
    player
        .press("od")
        .run_to(1)
        .sees("Hanoi rush 2026-12-25: score 1, 2.0 s an answer")
        .sees_no("retry");
    player.press("o").sees("score 1").press("d").run_to(4).sees("first run counts").sees(", retry");
    assert_eq!(player.disk.summary().runs().bests()[&RushKind::USUAL], 1);
}

#[test]
fn a_date_keeps_its_run() {
    let mut player = rusher(daily_rush(date(2026, 12, 25)));
    let mut starts = Vec::new();
    for _ in 0..6 {
        starts.push(player.rush().puzzle().start().to_string());
        player.answer(true);
    }
    assert_eq!(starts.join(" "), "122 211 1331 2121 1332 22322");
}

#[test]
fn esc_in_a_run_earns_a_heckle_about_the_rush() {
    let mut player = rusher(random_rush(7));
    assert!(player.answer(true).press(ESC).has_quit());
    let words = player.farewell();
    assert_eq!(
        super::farewells::heading(super::farewells::HECKLES, &words.lines()).unwrap(),
        "[rush]"
    );
    assert_eq!(words.scene_lines, ["Score 1. Challenge a friend: hanoi rush --seed 7"]);
    assert!(!rusher(random_rush(7)).run_to(1).farewell().is_heckle);
}

#[test]
fn a_game_that_was_left_for_a_rush_can_be_resumed() {
    let mut player = player("111");
    player.press("13or").run_to(1).press("og\n").sees("Moves 1").press("12").sees("Moves 2");
    assert_eq!(player.disk.saved(player.game()).history().moves(), 2);
}

#[test]
fn a_look_at_the_next_run_or_game_does_not_take_the_line_to_share_away() {
    let mut player = rusher(daily_rush(date(2026, 12, 25)));
    let finished = player.run_to(2).farewell().scene_lines;
    assert!(finished[1].starts_with("Hanoi rush 2026-12-25: score 2"));
    assert_eq!(player.does(Action::NextPuzzle).press("?").farewell().scene_lines, finished);
    assert_eq!(player.press(ESC).opens(MenuItem::Daily).farewell().scene_lines, finished);
    assert!(
        player.moves("12").opens(MenuItem::Rush).farewell().scene_lines[0].starts_with("Score 0")
    );
}

#[test]
fn two_clicks_outside_the_help_close_only_the_help() {
    let mut player = rusher(random_rush(1)).sized(140, 45);
    let outside = Player::mouse_event(PRESS, (0, 0));
    player.answer(false).wait(1000).press(" ").press("?").send(&outside).handle(&outside);
    player.sees("Lives 2").answer(true).sees("Score 1");
}

#[test]
fn the_clock_waits_while_the_window_is_too_small() {
    let mut player = rusher(random_rush(1));
    player.answer(true).resize(20, 4).answer(true).wait(500_000);
    player.resize(80, 24).sees("Time 3:00").sees("Score 1");
}

#[test]
fn only_the_first_daily_run_asks_before_esc_ends_it() {
    let mut player = rusher(daily_rush(date(2026, 12, 25)));
    let post = player.answer(true).move_that_is(true).from;
    player.press(&post.to_string()).sees("is lifted").press(ESC);
    assert!(!player.sees("Only the day's first run counts. Press Esc again").has_quit());
    assert!(!player.answer(true).sees("Score 2").press(ESC).has_quit());
    assert!(player.press(ESC).has_quit());

    let daily = || Launch::Rush(daily_rush(date(2026, 12, 25)));
    assert!(player.second_window(daily()).answer(true).press(ESC).has_quit(), "a second run");
    assert!(Player::launch(daily()).press(ESC).has_quit(), "no answer yet");
    assert!(Player::launch(daily()).run_to(1).press(ESC).has_quit(), "the run is over");
    assert!(Player::launch(daily()).answer(true).chord(KeyModifiers::CONTROL, 'c').has_quit());
}
