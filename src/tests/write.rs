//! The player writes the function.

use super::player::{ESC, Player, animated, player};
use crate::app::screens::MenuItem;
use crate::app::{Launch, Settings};
use crate::ui::{Charset, ColorDepth, Theme};
use crate::wording::{BLANK_WORDS, PYTHON_PROGRAM};

/// The keys that fill in the right function.
const RIGHT: &str = "121232231";

pub fn writer() -> Player {
    Player::launch(Launch::Write).start()
}

impl Player {
    /// Lets `seconds` pass, a frame at a time.
    fn watches(&mut self, seconds: u64) -> &mut Self {
        for _ in 0..seconds * 20 {
            self.wait(50);
        }
        self
    }

    /// Asserts that the screen shows `text`, wherever its rows break.
    #[track_caller]
    pub fn reads(&mut self, text: &str) -> &mut Self {
        let words = self.screen().split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(words.contains(text), "no {text:?} in\n{}", self.screen());
        self
    }
}

#[test]
fn each_blank_has_its_question_and_a_posts_key_writes_its_name() {
    let mut player = writer();
    for (words, key) in BLANK_WORDS.iter().zip(RIGHT.chars()) {
        player.sees(words.situation).sees(words.question).press("h").reads(words.reason);
        player.sees_no("Press").press("h").sees(&format!("Press {key}.")).press(&key.to_string());
    }
    player.sees("if n == 1: move(from, to); return").sees("Press Enter to run it.");
    player.reads("hanoi(n-1, from, spare, to) 2 [1] [2] [3]");
    player.reads("hanoi(n-1, spare, to, from) 2 [2] [3] [1]");
}

#[test]
fn a_wrong_answer_gets_no_comment_and_an_impossible_one_is_asked_again() {
    let mut player = writer();
    player.press("3").sees("does not fit").sees("Blank 1 of 9").press("0").sees("if n == 0");
    player.press("1").sees("Press one of 2, 3.").press("33").sees("hanoi(n, to,  ? , ___)");
    let question = BLANK_WORDS[3].question;
    player.sees(question).press("\n").sees("Blank 4 of 9").sees(question);
}

#[test]
fn the_arrows_and_the_mouse_fill_in_the_blanks_too() {
    let mut player = writer();
    player.press("↓↓\n").sees("if n == 1").press("↓↑↑→").sees("hanoi(n-1,  ? ,");
    player.click(player.find("[1] from")).sees("hanoi(n-1, from,  ? ,");
    player.click(player.find("2 is spare")).sees("hanoi(n-1, from, spare,  ? )");
    player.click(player.find("hanoi(___")).sees("Blank 5");
    let (x, y) = player.find("hanoi(___");
    player.click((x + 6, y)).sees("Blank 6").press("←←").sees("Blank 4");
}

#[test]
fn each_kind_of_mistake_stops_the_run_at_its_line() {
    for (keys, line, words) in [
        ("121322231", "✗ move(from, to)", "Illegal move: disc 2 cannot go on disc 1."),
        (
            "121232213",
            "✗ hanoi(n-1, spare, from, to)",
            "its last line took disc 1 to its \"from\", post 1.",
        ),
        ("121233231", "✗ hanoi(n, spare, to, from)", "The ✗ line calls for 2 discs again"),
        ("221232231", "✗ if n == 2", "the base case moves only one disc."),
        ("131232231", "✗ hanoi(n, from, spare, to)", "These calls never end."),
    ] {
        let mut player = writer();
        player.press(keys).press("\n").watches(8).sees("Stopped").sees(line).reads(words);
        assert_eq!(player.app.next_change(), None);
        player.press("←").sees_no("✗").press("→").sees(line).press("\n").sees("Blank");
    }
}

#[test]
fn the_stack_of_calls_that_never_end_is_seen_to_grow() {
    let mut player = writer();
    player.press("131232231\n ");
    for calls in 2..=5 {
        let screen = player.sees("Moves 0").screen();
        let in_tree = screen.lines().take(19).filter(|row| row.contains("3 discs from"));
        assert_eq!(in_tree.count(), calls, "{screen}");
        player.press("→");
    }
    player.sees("These calls never end.");
}

#[test]
fn after_a_stop_the_hint_gives_a_reason_and_only_then_the_answer() {
    let mut player = writer();
    player.press("121232213\n⇥h").sees("Blank 8").reads(BLANK_WORDS[7].reason).sees_no("Press 3");
    player.press("h").sees("Post 3, which this call knows as \"to\". Press 3.");
    player.press("31\n⇥").sees("Solved 3 discs in 7 moves.");
}

#[test]
fn the_solvers_keys_step_through_the_players_function() {
    let mut player = writer();
    player
        .press(RIGHT)
        .press("\n ")
        .sees("The base case")
        .press("↑")
        .sees("To move 2 discs from 1 to 2");
    player.press("t").sees("Moves 3").sees("✓ 2 discs from 1 to 2").press("t").sees("Moves 4");
    player.press("t").sees("Solved 3 discs").press("⌫").sees("Moves 4").press("⌫⌫").sees("Moves 0");
    player.press("⇥→").sees("✓ 3 discs").sees("► 4 discs").sees("4 discs from 1 to 3");
}

#[test]
fn the_right_function_solves_three_four_and_twenty_discs_and_nothing_is_saved() {
    for (columns, rows) in [(80, 24), (64, 18)] {
        let mut player =
            Player::with(Launch::Write, Settings::default()).sized(columns, rows).start();
        player.press(RIGHT).press("\n").watches(5).sees("Solved 3 discs in 7 moves.");
        player.watches(7).sees("Solved 4 discs in 15 moves.").watches(3).sees("Now 20 discs.");
        assert!(!player.app.shared().has_written_function);
        player.watches(7).sees("Moves 1,048,575").sees("You wrote it!");
        assert!(player.app.shared().motion.is_celebration_grand());
        assert!(player.press(ESC).has_quit() && player.app.shared().has_written_function);
        assert_eq!(player.disk.path().read_dir().unwrap().count(), 0);
    }
}

#[test]
fn the_menu_opens_it_and_the_game_waits_beneath() {
    let mut player = player("111");
    player.moves("13").opens(MenuItem::Write).sees("Blank 1").press(RIGHT).press("\n").watches(2);
    player.press(ESC).sees("Press Enter to run").press(ESC).press(ESC).sees("Moves 1");
    player.sees("Time 0:00").sees_no("assisted");
}

#[test]
fn the_games_clock_stands_still_under_the_function() {
    for key in ["w", "f"] {
        let mut player = player("111");
        player.moves("13").press("s ").wait(2000).press(key).wait(60_000).press(ESC);
        player.press("s").sees("Time 0:02");
    }
}

#[test]
fn the_wait_before_the_first_move_does_not_grow_when_the_speed_is_lowered() {
    let mut player = writer();
    player.press(RIGHT).press("\n]]]]]]\n\n[[[[[[").watches(2).sees("Moves 1");
}

#[test]
fn discs_that_are_flying_when_it_closes_do_not_fly_on_the_board_beneath() {
    let mut player = animated("111");
    player.press("s w").press(RIGHT).press("\n⇥⇥⇥⇥⇥").sees("Moves 1,048,575");
    assert!(player.press(ESC).sees("Moves 0").app.shared().motion.flights().is_empty());
}

#[test]
fn it_reads_the_same_in_ascii_without_colour() {
    let mut player = writer();
    player.theme = Theme { depth: ColorDepth::None, charset: Charset::Ascii };
    player.press("121232213\n⇥").sees("X hanoi(n-1, spare, from, to)").sees("v move(from, to)");
    assert!(player.sees("(3)").sees("[2] to").screen().is_ascii());
}

#[test]
fn the_python_program_and_the_manual_have_the_lines_of_the_screen() {
    let screen = writer().press(RIGHT).screen();
    let body = PYTHON_PROGRAM.lines().skip(2).take(4);
    assert!(
        body.map(|line| line.trim().replace("from_", "from")).all(|line| screen.contains(&line))
    );
    assert!(include_str!("../../assets/manual/teaching.md").contains(PYTHON_PROGRAM));
}
