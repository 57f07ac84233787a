//! The main loop of the game.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use hanoi::Post;

use super::player::{ESC, player, player_to};
use crate::app::Action::{Classic, MoreDiscs, NewPuzzle, Undo};

#[test]
fn the_first_screen_gives_the_aim_and_the_figures() {
    player("12321").sees("Stack every disc on post 3.").sees("[3] goal").sees("Distance 23");
}

#[test]
fn each_move_updates_the_figures_and_says_which_way_it_went() {
    let mut player = player("111");
    player.press("13").sees("Distance 6 ▼   Moves 1   Par 7   Wasted 0").sees("Closer");
    player.press("32").sees("Distance 7 ▲   Moves 2   Par 7   Wasted 2").sees("Further");
    player.press("21").sees("Distance 7 =   Moves 3   Par 7   Wasted 3").sees("Sideways");
}

#[test]
fn an_illegal_move_warns_and_changes_nothing() {
    let mut player = player("12");
    player.press("12").sees("Illegal move: disc 2 cannot go on disc 1.").sees("Moves 0");
    assert_eq!((player.rollcall(), player.held()), ("12".into(), None));
    player.press("1").sees_no("Illegal");
}

#[test]
fn an_empty_source_warns_at_once_and_selects_nothing() {
    let mut player = player("12");
    player.press("3").sees("Illegal move: post 3 is empty.");
    assert_eq!(player.held(), None);
}

#[test]
fn the_same_key_or_backspace_puts_the_disc_back() {
    for keys in ["11", "1⌫"] {
        let mut player = player("11");
        player.press(keys).sees("Moves 0").sees_no("Illegal");
        assert_eq!(player.held(), None);
    }
}

#[test]
fn a_lifted_disc_shows_where_it_can_go() {
    let mut player = player("12");
    player.press("1").sees("Disc 2 is lifted. Press 3 to drop it, or 1 to put it back.");
    assert_eq!(player.find("▼").0, player.find("[3] goal").0 + 1);
}

#[test]
fn undo_and_redo_walk_the_history() {
    let mut player = player("111");
    player.press("u").sees("nothing to undo").press("r").sees("the start already");
    assert_eq!(player.press("1312u").sees("Moves 1").rollcall(), "113");
    assert_eq!(player.press("y").sees("Moves 2").rollcall(), "123");
    player.press("u32y").sees("nothing to redo");
}

#[test]
fn a_win_ends_play_and_offers_a_new_puzzle() {
    let mut player = player("11");
    player
        .press("121323")
        .sees("Solved in 3 moves, exactly par")
        .sees("Perfect!")
        .sees("Enter next");
    assert_eq!(player.press("31u").sees("Solved").rollcall(), "33");
    assert_eq!(player.press("r").sees("Moves 0").rollcall(), "11");
}

#[test]
fn only_a_first_try_in_par_is_perfect() {
    player("11").press("13321323").sees("Solved in 4 moves, 1 over par");
    player("11").press("13u121323").sees("exactly par").sees_no("Perfect");
}

#[test]
fn a_solved_deal_winks_and_offers_another() {
    player("333").sees("Solved as dealt").sees("Enter for the next puzzle").sees_no("Perfect");
}

#[test]
fn the_distance_takes_the_detour() {
    player_to("122", "211").sees("Distance 5");
}

#[test]
fn undo_straight_after_a_new_puzzle_brings_the_last_game_back() {
    let mut player = player("11111");
    player.moves("13").does(NewPuzzle).does(MoreDiscs).does(Classic);
    player.does(Undo).does(Undo).does(Undo).sees("Moves 1");
    assert_eq!(player.rollcall(), "11113");
    assert_eq!(
        player.does(NewPuzzle).moves("13").does(Undo).does(Undo).sees("nothing to undo").rollcall(),
        "11111"
    );
}

#[test]
fn a_key_held_down_cannot_push_the_last_game_out() {
    let mut player = player("11111");
    player.press("13").press(&"n".repeat(100)).press(&"u".repeat(32));
    assert_eq!(player.rollcall(), "11113");
}

#[test]
fn plus_and_minus_stay_within_the_limits() {
    let mut player = player("12");
    assert_eq!(player.press("--").sees("1 to 20 discs").game().puzzle().discs(), 1);
    assert_eq!(player.press(&"+=".repeat(10)).sees("1 to 20 discs").game().puzzle().discs(), 20);
}

#[test]
fn c_switches_between_random_and_classic_and_n_keeps_the_kind() {
    let mut player = player("1231231231");
    assert_eq!(player.press("c").rollcall(), "1111111111");
    assert_eq!(player.press("n-").rollcall(), "111111111");
    assert_eq!(player.press("c").game().position().tower_post(), None);
}

#[test]
fn new_puzzles_keep_the_goal_while_it_makes_sense() {
    let goal = |player: &mut super::player::Player| player.game().puzzle().goal();
    assert_eq!(goal(player_to("12312", "22222").press("n+")).tower_post(), Some(Post::Two));
    assert_eq!(goal(player_to("12312", "11111").press("c")).tower_post(), Some(Post::Three));
    assert_eq!(goal(player_to("12312", "21321").press("n")).to_string(), "21321");
    assert_eq!(goal(player_to("12312", "21321").press("+")).discs(), 6);
    assert_eq!(goal(player_to("12312", "21321").press("c")).to_string(), "33333");
}

#[test]
fn esc_quits_at_once_but_q_asks_first() {
    assert!(player("11").press("1").press(ESC).has_quit());
    assert!(!player("11").press("q").sees("q again").has_quit());
    assert!(!player("11").press("q1q").has_quit());
    assert!(player("11").press("qQ").has_quit());
}

#[test]
fn help_takes_no_moves_and_closes_without_quitting() {
    for close in [ESC, "q", "?"] {
        let mut player = player("11");
        player.press("?12n↑").sees("How to play").sees("Ctrl-L").sees_no("scroll").press(close);
        assert_eq!(player.sees("Distance").rollcall(), "11");
        assert!(!player.has_quit());
    }
    assert!(player("11").press("?").chord(KeyModifiers::CONTROL, 'c').has_quit());
}

#[test]
fn help_scrolls_in_a_small_window() {
    let mut player = player("11").sized(40, 12);
    player
        .press("?")
        .sees_no("redraw")
        .press(&"↓".repeat(60))
        .sees("redraw")
        .press("↑")
        .sees_no("redraw");
}

#[test]
fn esc_run_into_the_next_key_closes_but_never_quits() {
    let mut player = player("11");
    assert!(!player.chord(KeyModifiers::ALT, '1').has_quit());
    assert_eq!(player.held(), None);
    assert_eq!(player.press("?").chord(KeyModifiers::ALT, '1').held(), Some(Post::One));
}

#[test]
fn pastes_and_key_releases_are_not_commands() {
    let release =
        KeyEvent::new_with_kind(KeyCode::Char('1'), KeyModifiers::NONE, KeyEventKind::Release);
    let mut player = player("11");
    player.send(&Event::Paste("121".into())).send(&Event::Key(release));
    assert_eq!((player.rollcall(), player.held()), ("11".into(), None));
}
