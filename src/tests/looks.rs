//! The screen at every size, in every theme.

use insta::assert_snapshot;

use super::cases;
use super::player::{Player, player, player_to};
use crate::ui::{Charset, ColorDepth, Theme};

const TWENTY: &str = "12312312311231231233";

fn themed(mut player: Player, depth: ColorDepth, charset: Charset) -> Player {
    player.theme = Theme { depth, charset };
    player
}

#[test]
fn the_look_is_unchanged() {
    assert_snapshot!("five_discs", player("12321").press("1").screen());
    assert_snapshot!("twenty_discs_in_tmux", player(TWENTY).sized(80, 23).press("3213").screen());
    assert_snapshot!("small_window", player("111").sized(40, 12).press("1313").screen());
    assert_snapshot!("narrow_pane", player("12321").sized(32, 30).screen());
    assert_snapshot!("scattered_goal", player_to("12321", "31221").screen());
    assert_snapshot!("hint", player("21312").press("hh").screen());
    assert_snapshot!("win", player("33311").press("121323").screen());
    // On other systems the help does not list Ctrl-Z.
    #[cfg(unix)]
    assert_snapshot!("help", player("12321").press("?").screen());
    assert_snapshot!(
        "ascii",
        themed(player("1232132"), ColorDepth::None, Charset::Ascii).press("2").screen()
    );
}

#[test]
fn every_disc_is_visible_at_every_size_that_claims_to_fit() {
    for discs in cases(vec![1, 9, 20], (1..=20_u8).collect()) {
        let (tower, scattered) = ("1".repeat(discs.into()), &TWENTY[..discs.into()]);
        let smallest = ((3 * u16::from(discs) + 15).max(28), u16::from(discs) + 3);
        let sizes = [smallest, (80, 23), (80, 24), (76, 60), (120, 40), (250, 70)];
        for (columns, rows) in cases(&sizes[..3], &sizes).iter().copied() {
            for goal in [&"3".repeat(discs.into()), scattered] {
                let mut player = player_to(&tower, goal).sized(columns, rows);
                for keys in ["", "1", "→"] {
                    let drawn = player.type_ahead(keys).drawn_discs();
                    assert!(drawn.into_iter().eq(1..=discs), "\n{}", player.screen());
                }
            }
        }
    }
}

#[test]
fn a_window_too_small_says_what_it_needs_and_keeps_the_game() {
    let mut player = player(TWENTY);
    player.press("32").resize(60, 20);
    player.sees("needs 75x23");
    for (columns, rows) in
        (0..32).flat_map(|columns| (0..6).map(move |rows| (columns, rows))).step_by(cases(7, 1))
    {
        player.resize(columns, rows);
        assert!(!player.screen().contains("Distance"));
        assert!(!player.press("?").screen().contains("Distance"));
        player.press("?");
    }
    player.resize(80, 24);
    player.sees("Moves 1");
}

#[test]
fn the_distance_and_the_warning_are_the_last_to_go() {
    let mut player = player("12").sized(28, 5);
    player.press("12").sees("Distance 2").sees("Illegal move: 2 on 1.");
    player.press("3").sees("Illegal move: 3 is empty.");
}

#[test]
fn with_no_room_to_draw_the_goal_each_disc_names_its_post() {
    player_to(&"1".repeat(20), TWENTY).sized(80, 23).sees("20@1").sees("12@3").sees("1@3");
}

#[test]
fn the_gauge_fills_as_the_distance_falls() {
    let mut player = player("11");
    player.press("12").sees(&format!(" {}─", "━".repeat(26)));
    player.press("13").sees(&format!(" {}─", "━".repeat(52)));
}

#[test]
fn ascii_has_a_stand_in_for_everything() {
    for keys in ["", "1", "12", "→", "?", "121323"] {
        let mut player = themed(player("33311"), ColorDepth::Sixteen, Charset::Ascii);
        let ascii = player.press(keys).screen();
        player.theme.charset = Charset::Unicode;
        assert!(ascii.is_ascii());
        assert_eq!(ascii.matches('?').count(), player.screen().matches('?').count(), "{ascii}");
    }
}

#[test]
fn without_colour_the_selection_and_the_goal_still_show() {
    let mut player = themed(player("12321"), ColorDepth::None, Charset::Unicode);
    player.press("1").sees("►▐").sees("▼").sees("[3] goal");
    let plain = ratatui::style::Color::Reset;
    assert!(player.buffer().content.iter().all(|cell| (cell.fg, cell.bg) == (plain, plain)));
}

#[test]
fn the_win_card_leaves_no_stump_of_a_post() {
    for (columns, rows) in [(80, 24), (120, 35), (140, 45), (200, 50)] {
        for start in ["123", "12321"] {
            let mut player = themed(player(start), ColorDepth::None, Charset::Unicode);
            let screen = player.resize(columns, rows).solve().screen();
            let (post, _) = player.find("[1]");
            let is_post = |row: &&str| row.chars().nth(usize::from(post) + 1) == Some('┃');
            assert_eq!(screen.lines().filter(is_post).count(), 0, "{screen}");
        }
    }
}

#[test]
fn a_post_runs_through_the_outline_of_a_hint() {
    let mut player = themed(player("123"), ColorDepth::None, Charset::Unicode);
    assert_eq!(player.press("hh").screen().matches("┄┃┄").count(), 2);
}

#[test]
fn no_row_ends_between_a_post_or_a_disc_and_its_number() {
    let mut player = player("21312");
    player.press("hh");
    for columns in 28..80 {
        let screen = player.resize(columns, 30).screen().to_lowercase();
        let starts_with_number = |rest: &str| rest.trim_start().starts_with(char::is_numeric);
        for noun in ["post\n", "disc\n"] {
            assert!(!screen.split(noun).skip(1).any(starts_with_number), "{screen}");
        }
    }
}
