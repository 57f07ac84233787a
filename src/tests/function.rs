//! The solver shows the function.

use super::calls::paused;
use super::player::{ESC, Player, player, ruled};

/// A call of the textbook's function: its arguments, and the index of the line that it has got to.
type Frame = ([u8; 4], usize);

/// The textbook's function, which notes its call stack before each move.
fn hanoi(
    call @ [n, from, to, spare]: [u8; 4],
    stack: &mut Vec<Frame>,
    stacks: &mut Vec<Vec<Frame>>,
) {
    let depth = stack.len();
    stack.push((call, 0));
    if n == 1 {
        stacks.push(stack.clone());
    } else {
        stack[depth].1 = 1;
        hanoi([n - 1, from, spare, to], stack, stacks);
        stack[depth].1 = 2;
        stacks.push(stack.clone());
        stack[depth].1 = 3;
        hanoi([n - 1, spare, to, from], stack, stacks);
    }
    stack.pop();
}

/// The five lines that the screen should show for `frame`.
fn lines_of(([n, from, to, spare], present): Frame) -> Vec<String> {
    let less = n - 1;
    let body = [
        ("if n == 1: move(from, to); return", String::new()),
        ("hanoi(n-1, from, spare, to)", format!("{less} [{from}] [{spare}] [{to}]")),
        ("move(from, to)", format!("  [{from}] [{to}]")),
        ("hanoi(n-1, spare, to, from)", format!("{less} [{spare}] [{to}] [{from}]")),
    ];
    let body = body.into_iter().enumerate().map(|(index, (code, values))| {
        let sign = match index {
            _ if index == present => '►',
            1.. if index < present => '✓',
            _ => ' ',
        };
        format!("{sign} {code:30}{}", if n > 1 { &values } else { "" }).trim_end().to_owned()
    });
    [format!("hanoi(n, from, to, spare):      {n} [{from}] [{to}] [{spare}]")]
        .into_iter()
        .chain(body)
        .collect()
}

impl Player {
    fn code(&self) -> Vec<String> {
        let ((x, y), screen) = (self.find("hanoi(n, from"), self.screen());
        let cut = |row: &str| {
            row.chars().skip(x.into()).take(45).collect::<String>().trim_end().to_owned()
        };
        screen.lines().skip(y.into()).take(5).map(cut).collect()
    }
}

#[test]
fn every_waiting_call_has_the_textbooks_values_at_every_move_of_five_discs() {
    let mut stacks = Vec::new();
    hanoi([5, 1, 3, 2], &mut Vec::new(), &mut stacks);
    assert_eq!(stacks.len(), 31);
    let mut player = paused("11111");
    player.press("→←");
    for stack in stacks {
        for &frame in stack.iter().rev() {
            let [_, from, to, spare] = frame.0;
            assert_eq!(player.code(), lines_of(frame), "{}", player.screen());
            player
                .sees(&format!("[{from}] from"))
                .sees(&format!("[{to}] to"))
                .sees(&format!("[{spare}] spare"));
            player.press("↑");
        }
        player.type_ahead(&"↓".repeat(stack.len().max(2) - 1)).press("→");
    }
    player.sees("Solved").sees("✓ hanoi(n-1, spare, to, from)").sees("Press w to write");
}

#[test]
fn paused_opens_at_the_outermost_call_and_then_follows_the_innermost() {
    let mut player = paused("111");
    player.reads(
        "To move 3 discs from 1 to 3, this call first calls for 2 discs from 1 to 2, and waits.",
    );
    player.reads("Its \"spare\", post 2, becomes the inner call's \"to\".");
    assert_eq!(player.press("→").marked_call(), "2 discs from 1 to 2");
    player.sees("The first inner call has returned").press("→").sees("The base case");
    assert_eq!(player.marked_call(), "1 disc from 3 to 2");
    paused("1").sees("► if n == 1").sees("1 disc from 1 to 3").press("→").sees("✓ if n == 1");
}

#[test]
fn the_function_and_the_whole_tree_fit_a_terminal_and_a_projector() {
    for (start, columns, rows) in [("1111", 80, 24), ("111", 64, 18)] {
        let mut player = paused(start).sized(columns, rows);
        while !player.game().is_solved() {
            player.sees("hanoi(n-1, spare, to, from)").sees("discs from 1 to 3").sees_no("level");
            player.sees_no("f tree").sees("[1]").press("→");
        }
    }
}

#[test]
fn where_only_one_of_them_fits_a_key_swaps_them() {
    let mut player = paused("111").sized(64, 16);
    player.sees("hanoi(n, from").sees_no("├").sees("f tree").press("f");
    player.sees_no("hanoi(n, from").sees("├").sees("f function").press("f").sees("hanoi(n, from");
}

#[test]
fn from_any_other_puzzle_a_key_shows_the_function_and_the_game_waits() {
    for mut player in [player("1231"), ruled("111", "clockwise")] {
        player.press("s →").sees_no("hanoi(").sees("Press f to see the function").press("f");
        player.sees("hanoi(n, from").sees("4 discs from 1 to 3").press("→→").sees("Moves 2");
        player.press("w").sees("Blank 1").press(ESC).press(ESC).sees("Moves 1");
        assert_eq!(player.disk.files().len(), 1);
        assert_eq!(player.disk.saved(player.game()).history().moves(), 1);
    }
}

#[test]
fn a_gather_says_which_discs_are_there_already() {
    player("12311")
        .press("s ↑↑↑↑↓")
        .sees("To gather 4 discs on 2,")
        .reads("Disc 4 is there already.");
}

#[test]
fn a_name_never_runs_into_its_count() {
    let mut player = paused(&"1".repeat(20));
    for columns in 100..=130 {
        let screen = player.resize(columns, 30).screen();
        let root =
            screen.lines().find(|row| row.contains("20 discs from") && !row.contains("To move"));
        assert!(
            root.is_none_or(|row| row.contains("from 1 to 3 ") && row.ends_with(" 1,048,575")),
            "{screen}"
        );
        assert!(root.is_some() || columns < 108, "{screen}");
    }
}
