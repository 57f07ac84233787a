//! The kinds of puzzle, and what comes after each.

use hanoi::Post;

use super::player::{player, puzzle};
use crate::game::{Goal, Origin, Recipe, Start};

#[test]
fn a_par_is_kept_as_far_as_the_size_allows() {
    let recipe = Recipe { start: Start::Par(20), ..Recipe::USUAL };
    assert_eq!([6, 4, 1].map(|discs| recipe.again(discs).start), [20, 15, 1].map(Start::Par));
}

#[test]
fn a_goal_on_post_1_is_kept_except_for_the_classic_tower() {
    let recipe = Recipe { goal: Goal::Tower(Post::One), ..Recipe::USUAL };
    assert_eq!((recipe.again(5).goal, recipe.switched().goal), (recipe.goal, Goal::USUAL));
}

#[test]
fn a_puzzle_is_chosen_if_its_start_its_goal_or_its_par_is() {
    let scattered = puzzle("12321", "21123");
    for (recipe, origin) in [
        (Recipe::CLASSIC, Origin::Dealt),
        (Recipe { goal: Goal::Random, ..Recipe::USUAL }, Origin::Dealt),
        (Recipe { start: Start::Par(3), ..Recipe::USUAL }, Origin::Chosen),
        (Recipe { start: Start::Given(scattered.start()), ..Recipe::USUAL }, Origin::Chosen),
        (Recipe { goal: Goal::Given(scattered.goal()), ..Recipe::USUAL }, Origin::Chosen),
    ] {
        assert_eq!(recipe.origin(), origin, "{recipe:?}");
    }
}

#[test]
fn a_tower_on_its_goal_is_not_the_classic_puzzle() {
    player("333").sees_no("classic");
}
