//! The kinds of puzzle, and what comes after each.

use hanoi::Post;

use super::player::{player, puzzle};
use crate::deal::{Goal, PuzzleKind, Start};
use crate::game::Origin;

#[test]
fn a_par_is_kept_as_far_as_the_size_allows() {
    let kind = PuzzleKind { start: Start::Par(20), ..PuzzleKind::USUAL };
    assert_eq!([6, 4, 1].map(|discs| kind.resized(discs).start), [20, 15, 1].map(Start::Par));
}

#[test]
fn a_goal_on_post_1_is_kept_except_for_the_classic_tower() {
    let kind = PuzzleKind { goal: Goal::Tower(Post::One), ..PuzzleKind::USUAL };
    assert_eq!((kind.resized(5).goal, kind.with_classic_toggled().goal), (kind.goal, Goal::USUAL));
}

#[test]
fn a_puzzle_is_chosen_if_its_start_its_goal_or_its_par_is() {
    let scattered = puzzle("12321", "21123");
    for (kind, origin) in [
        (PuzzleKind::CLASSIC, Origin::Dealt),
        (PuzzleKind { goal: Goal::Random, ..PuzzleKind::USUAL }, Origin::Dealt),
        (PuzzleKind { start: Start::Par(3), ..PuzzleKind::USUAL }, Origin::Chosen),
        (
            PuzzleKind { start: Start::Given(scattered.start()), ..PuzzleKind::USUAL },
            Origin::Chosen,
        ),
        (PuzzleKind { goal: Goal::Given(scattered.goal()), ..PuzzleKind::USUAL }, Origin::Chosen),
    ] {
        assert_eq!(kind.origin(), origin, "{kind:?}");
    }
}

#[test]
fn a_tower_on_its_goal_is_not_the_classic_puzzle() {
    player("333").sees_no("classic");
}
