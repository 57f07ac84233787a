//! The chain of reasons, as it is drawn on the discs.

use hanoi::{Dealer, Disc, Position, Post, Rules};
use ratatui::buffer::{Buffer, Cell};
use regex::Regex;

use super::cases;
use super::player::{Player, blind, player, player_to, ruled, text_of};
use crate::app::Action::{Hint, Review};
use crate::game::{Origin, Puzzle, Setup};
use crate::ui::{Charset, ColorDepth, Theme, is_base};

/// Reads the tags above the base, as pairs of a disc and a post, largest disc first. A tag belongs
/// to the disc whose label is nearest to it in its row, and in a tie to the one that it points
/// away from. Asserts that each arrow points at its post.
fn tags(buffer: &Buffer, position: Position) -> Vec<(Disc, Post)> {
    let word = Regex::new(r"(?<arrow>[→>←<])\[?(?<post>[123])|(?<disc>\d+)(@\d)?").unwrap();
    let screen = text_of(buffer).replace('→', ">").replace('←', "<");
    let mut tags = Vec::new();
    for row in screen
        .replace(|symbol: char| !symbol.is_ascii(), " ")
        .lines()
        .take_while(|row| !is_base(row))
    {
        let words: Vec<_> = word.captures_iter(row).collect();
        for tag in words.iter().filter(|word| word.name("arrow").is_some()) {
            let (at, points_left) = (tag.get_match().range(), &tag["arrow"] == "<");
            let labels = words.iter().filter(|word| word.name("disc").is_some());
            let label = labels.min_by_key(|label| {
                let label = label.get_match();
                let gap = label.end().abs_diff(at.start).min(label.start().abs_diff(at.end));
                let is_pointed_at = points_left == (label.start() < at.start);
                (gap, is_pointed_at)
            });
            let disc = Disc::new(label.unwrap()["disc"].parse().unwrap()).unwrap();
            let post: Post = tag["post"].parse().unwrap();
            assert_eq!(points_left, Some(post) < position.post_of(disc), "{screen}");
            tags.push((disc, post));
        }
    }
    tags.sort_unstable_by(|one, other| other.cmp(one));
    tags
}

fn numbers(player: &Player) -> Vec<(u8, u8)> {
    tags(&player.buffer(), player.game().puzzle().start())
        .into_iter()
        .map(|(disc, post)| (disc.number(), post.number()))
        .collect()
}

/// Asserts that `tags` are a valid chain for `puzzle`. Each tag must be on the largest disc that is
/// not where the previous tag needs it, and must name a post on a shortest route there.
fn check_chain(puzzle: Puzzle, tags: &[(Disc, Post)]) {
    let start = puzzle.start();
    let largest_astray = |target: Position| {
        let discs = (1..=start.discs()).rev().filter_map(Disc::new);
        discs.into_iter().find(|&disc| start.post_of(disc) != target.post_of(disc))
    };
    let mut target = puzzle.goal();
    for &(disc, to) in tags {
        assert_eq!(largest_astray(target), Some(disc));
        let from = start.post_of(disc).unwrap();
        let cleared = disc.smaller().map_or(start, |above| start.gathered(above, from.spare(to)));
        let mut moved = cleared;
        puzzle.make_move(&mut moved, from, to).unwrap();
        let length = puzzle.distance(start, cleared) + 1 + puzzle.distance(moved, target);
        assert_eq!(length, puzzle.distance(start, target));
        target = cleared;
    }
    assert_eq!(largest_astray(target), None, "a link is missing");
    let (disc, to) = *tags.last().unwrap();
    let mut after = start;
    assert_eq!(puzzle.make_move(&mut after, start.post_of(disc).unwrap(), to).unwrap().disc, disc);
    assert_eq!(puzzle.wasted(1, after), 0);
}

#[test]
fn each_tag_on_the_screen_follows_from_the_one_before_and_the_last_is_a_best_move() {
    let themes = [
        Theme { depth: ColorDepth::True, charset: Charset::Unicode },
        Theme { depth: ColorDepth::None, charset: Charset::Ascii },
        Theme { depth: ColorDepth::None, charset: Charset::Unicode },
    ];
    let mut dealer = Dealer::new(19);
    let mut themes = themes.into_iter().cycle();
    for rules in Rules::all() {
        for discs in cases(vec![2, 5, 12, 20], (2..=20).collect::<Vec<u8>>().repeat(3)) {
            let [start, goal] = [(); 2].map(|()| dealer.position(discs).unwrap());
            if start == goal {
                continue;
            }
            let puzzle = Puzzle::new(start, goal, rules).unwrap();
            let mut player = Player::new(Setup::new(puzzle, Origin::Dealt));
            player.theme = themes.next().unwrap();
            player.type_ahead("hh");
            let least = ((3 * u16::from(discs) + 15).max(28), u16::from(discs) + 3);
            for (columns, rows) in [least, (80, 24)] {
                check_chain(puzzle, &tags(&player.resize(columns, rows).buffer(), start));
            }
        }
    }
}

#[test]
fn the_second_hint_gives_the_move_and_the_first_reason_and_greys_the_rest() {
    let mut player = player("21312");
    assert_eq!(numbers(player.does(Hint)), []);
    player.does(Hint).sees("Hint: disc 1 from 2 to 3. Disc 5 must get to post 3");
    assert_eq!(numbers(&player), [(5, 3), (3, 1), (2, 2), (1, 3)]);
    let grey_ink = player.theme.grey_paint(Disc::MIN).ink;
    let buffer = player.buffer();
    let grey = buffer.content.iter().filter(|cell| cell.fg == grey_ink).map(Cell::symbol);
    assert_eq!(grey.collect::<String>(), "4");
}

#[test]
fn a_tag_names_its_post_as_the_base_does_wherever_there_is_room() {
    let mut player = player("21312");
    let screen = player.press("hh").screen();
    assert_eq!(["→[", "←["].map(|tag| screen.matches(tag).count()), [3, 1]);
    player.resize(30, 8).sees("→3");
}

#[test]
fn twenty_discs_get_the_first_reason_too() {
    for rows in [23, 24] {
        let mut player = player(&"12".repeat(10)).sized(80, rows);
        player.does(Hint).does(Hint).sees("Hint: disc 2 from 1 to 3. Disc 20 must get to post 3.");
    }
}

#[test]
fn further_hints_walk_the_chain_from_the_largest_disc() {
    let mut player = player("21312");
    player.does(Hint).does(Hint).does(Hint).sees("Hint 1 of 4: the goal needs disc 5 on post 3");
    player.does(Hint).sees("Hint 2 of 4: disc 5 needs disc 3 on post 1");
    assert_eq!(numbers(player.sees("3 goes here").sees("1-2 wait here")), [(5, 3), (3, 1)]);
    player.does(Hint).does(Hint).sees("the way is clear").does(Hint).sees("Hint: disc 1 from");
}

#[test]
fn another_key_or_a_move_leaves_the_walk() {
    for keys in ["x⌫", "mm", "22", "??"] {
        let mut player = player("21312");
        assert_eq!(numbers(player.press("hhh").press(keys).sees("Hint: disc 1 from")).len(), 4);
    }
    assert_eq!(numbers(player("21312").press("hhh").moves("23").sees_no("Hint")), []);
}

#[test]
fn a_detour_a_tie_and_a_forced_hop_are_named() {
    for (mut player, words) in [
        (player_to("122", "211"), &["detour", "(5 moves, not 7)", "3 hops here"][..]),
        (player_to("1232", "2113"), &["a tie", "(13 moves)"]),
        (ruled("111", "adjacent"), &["force", "3 hops here"]),
    ] {
        player.does(Hint);
        for _ in ["the whole chain", "its first link"] {
            let screen = player.does(Hint).screen().replace("\n ", " ");
            assert!(words.iter().all(|words| screen.contains(words)), "{screen}");
        }
    }
}

#[test]
fn a_blind_game_is_not_told_the_lengths() {
    let setup =
        Setup { puzzle: player_to("122", "211").game().puzzle(), ..blind("1").game().setup() };
    Player::new(setup).does(Hint).does(Hint).sees("detour").sees_no("moves");
}

#[test]
fn a_mistake_in_the_review_has_the_same_picture_and_the_same_walk() {
    let mut player = player("21312");
    player.moves("21").does(Review).does(Hint).sees("Better: disc 1 from 2 to 3.");
    assert_eq!(numbers(&player), [(5, 3), (3, 1), (2, 2), (1, 3)]);
    assert_eq!(numbers(player.does(Hint).sees("Reason 1 of 4").sees("5 goes here")), [(5, 3)]);
}
