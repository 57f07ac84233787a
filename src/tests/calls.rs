//! The tree of calls, beside the solver and on the first rungs.

use hanoi::{Dealer, Disc, Rules};

use super::cases;
use super::player::{Player, animated, player, player_to, ruled, watcher};
use crate::app::Launch;
use crate::game::{Origin, Puzzle, Setup};
use crate::ui::{Charset, ColorDepth, Theme};

pub fn paused(start: &str) -> Player {
    let deal = player(start).game().clone().into();
    Player::launch(Launch::Watch { deal, is_paused: true }).start()
}

impl Player {
    /// The rows of the tree, with one space between each call and its count.
    pub fn tree(&self) -> Vec<String> {
        let screen = self.screen();
        let left = usize::from(self.window.width) - 30;
        let rows = screen.lines().map(|row| row.chars().skip(left).collect::<String>());
        let rows = rows.skip_while(|row| !row.contains(" disc"));
        let rows = rows.take_while(|row| row.contains(char::is_alphabetic));
        rows.map(|row| match row.rsplit_once("  ").filter(|(_, count)| !count.contains(' ')) {
            Some((name, count)) => format!("{} {count}", name.trim_end()),
            None => row,
        })
        .collect()
    }

    pub fn marked_call(&self) -> String {
        let (buffer, marker) = (self.buffer(), self.theme.marker().bg.unwrap());
        buffer
            .content
            .iter()
            .filter(|cell| cell.bg == marker)
            .map(ratatui::buffer::Cell::symbol)
            .collect()
    }

    fn grey_discs(&self) -> String {
        let (buffer, ink) = (self.buffer(), self.theme.grey_paint(Disc::MIN).ink);
        let mut discs: Vec<_> = buffer
            .content
            .iter()
            .filter(|cell| cell.fg == ink)
            .map(ratatui::buffer::Cell::symbol)
            .collect();
        discs.sort_unstable();
        discs.concat()
    }
}

#[test]
fn only_the_way_to_the_present_move_is_open_and_what_is_done_is_ticked() {
    let mut player = paused("1111");
    player.wait(5000).sees("Moves 0").press(&"→".repeat(9));
    let expected = [
        "4 discs from 1 to 3 15",
        "✓ 3 discs from 1 to 2 7",
        "✓ disc 4 from 1 to 3 1",
        "└ 3 discs from 2 to 3 7",
        "  ├ 2 discs from 2 to 1 3",
        "  │ ✓ 1 disc from 2 to 3 1",
        "  │ ► disc 2 from 2 to 1 1",
        "  │ └ 1 disc from 3 to 1 1",
        "  ├ disc 3 from 2 to 3 1",
        "  └ 2 discs from 1 to 3 3",
    ];
    assert_eq!(player.tree(), expected);
}

#[test]
fn stepping_back_shows_the_same_trees_and_five_discs_are_whole_at_every_move() {
    let mut player = paused("11111");
    let mut trees = Vec::new();
    player.press("→←");
    for _ in 0..31 {
        trees.push(player.sees_no("level").tree());
        player.press("→");
    }
    assert_eq!(trees[0].len(), 13);
    assert!(player.tree()[1..].iter().all(|row| row.starts_with('✓')));
    while let Some(tree) = trees.pop() {
        assert_eq!(player.press("←").tree(), tree);
    }
}

#[test]
fn the_marked_call_keeps_its_colours_names_its_posts_and_says_what_it_does() {
    let mut player = paused("1111");
    player.press("↓↓").sees("[1] from").sees("[2] spare").sees("[3] to");
    player.sees("To move 2 discs from 1 to 3, this call first calls for 1 disc from 1 to 2");
    assert_eq!((&*player.marked_call(), &*player.grey_discs()), ("2 discs from 1 to 3", "34"));
    player.press("↑").sees("[2] to").sees("[3] spare").sees("calls for 2 discs");
    assert_eq!((&*player.marked_call(), &*player.grey_discs()), ("3 discs from 1 to 2", "4"));
    assert_eq!(player.press("↑↑↑").marked_call(), "4 discs from 1 to 3");
    assert_eq!(
        player.click(player.find("3 discs from 1 to 2")).marked_call(),
        "3 discs from 1 to 2"
    );
    assert_eq!(player.press("↓↓→→→→").marked_call(), "1 disc from 3 to 1");
}

#[test]
fn twenty_discs_are_three_steps_forwards_and_three_back() {
    let mut player = paused(&"1".repeat(20));
    player.press("↓").sees("19 discs from 1 to 2. First, 18 discs from 1 to 3.").sees("[2] to");
    player.press("t").sees("Moves 524,287").press("t").sees("Moves 524,288");
    player.press("t").sees("Solved in 1,048,575").press("⌫").sees("Moves 524,288");
    player.press("⌫⌫").sees("Moves 0").sees("Taken back: 19 discs from 1 to 2");
}

#[test]
fn a_call_that_is_made_at_once_flies_as_one_tower_and_is_not_opened() {
    let mut player = animated("1111");
    player.press("s ↑↑t").wait(350).sees("At once: 3 discs from 1 to 2. That was 7 moves.");
    assert_eq!(player.tree()[1..3], ["► 3 discs from 1 to 2 7", "├ disc 4 from 1 to 3 1"]);
    let columns = [1, 2, 3].map(|disc| player.find_disc(disc).0);
    assert!(columns == [columns[0]; 3] && columns[0] > player.find("[1] from").0 + 1);
    assert_eq!(player.wait(1000).press("t").wait(1000).tree()[3], "► 3 discs from 2 to 3 7");
}

#[test]
fn t_in_the_middle_of_a_call_makes_the_rest_of_it() {
    assert_eq!(
        paused("1111")
            .press("↓→→t")
            .sees("the rest of 3 discs from 1 to 2. That was 5 moves.")
            .sees("Moves 7")
            .rollcall(),
        "1222"
    );
}

#[test]
fn the_move_in_the_air_is_marked_in_both_directions() {
    let mut player = animated("111");
    player.press("s").wait(500).wait(100).sees("Moves 1").sees("► 1 disc from 1 to 3");
    player.wait(200).sees("► disc 2 from 1 to 2");
    player.press("←").wait(100).sees("► 1 disc from 1 to 3");
}

#[test]
fn a_deep_tree_keeps_its_root_and_the_calls_nearest_the_move_or_the_mark() {
    let mut player = paused(&"1".repeat(9));
    assert_eq!(
        player.press("→←").tree()[..3],
        ["9 discs from 1 to 3 511", "┆ 4 levels down", "5 discs from 1 to 3 31"]
    );
    assert_eq!(player.sees("► 1 disc").press("↑↑↑↑↑↑").marked_call(), "7 discs from 1 to 3");
    assert_eq!(player.tree()[0], "9 discs from 1 to 3 511");
}

#[test]
fn gathering_scattering_a_detour_and_a_forced_hop_are_steps_too() {
    player("1231").press("s").sees("gather 4 discs on 3").sees("gather 3 discs on 2");
    player_to("111", "321").press("s ↑↑").sees("To scatter 3 discs").sees("to the goal.");
    let mut detour = player_to("122", "211");
    let steps = ["► disc 3 from 1 to 3 1", "├ 2 discs from 2 to 1 3", "└ disc 3 from 3 to 2 1"];
    assert_eq!(detour.press("s").sees("by way of the spare post").tree()[1..], steps);
    ruled("11", "adjacent").press("s").sees("1 disc from 1 to 3").sees("forbidden");
}

#[test]
fn any_puzzle_shows_its_root_its_mark_and_a_whole_sentence_in_any_theme() {
    let mut dealer = Dealer::new(27);
    for rules in Rules::all() {
        for discs in cases(vec![3, 11], (3..=11).collect()) {
            let [start, goal] = [(); 2].map(|()| dealer.position(discs).unwrap());
            let puzzle = Puzzle::new(start, goal, rules).unwrap();
            let mut player = Player::new(Setup::new(puzzle, Origin::Dealt));
            for key in "s→↑↑t→↓↓↓".chars().take(puzzle.par() as usize) {
                if player.press(&key.to_string()).game().is_solved() {
                    break;
                }
                assert!(
                    player.tree()[0].ends_with(&crate::wording::grouped(puzzle.par())),
                    "{}",
                    player.screen()
                );
                assert!(!player.marked_call().is_empty(), "{}", player.screen());
                if key != 't' {
                    player.sees(" To ").sees(" spare").sees("] from");
                }
            }
            player.theme = Theme { depth: ColorDepth::None, charset: Charset::Ascii };
            assert_eq!(player.screen().matches('?').count(), 1, "{}", player.screen());
        }
    }
}

#[test]
fn without_colour_brackets_mark_the_discs_outside_the_call() {
    let mut player = watcher("1111");
    player.theme.depth = ColorDepth::None;
    player.press(" ↑").sees("(3)").sees("(4)").sees_no("(2)").press("↑").sees("(4)").sees_no("(3)");
}
