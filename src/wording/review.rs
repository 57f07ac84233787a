//! What the review says of a step.

use hanoi::Move;

use super::{counted, grouped};
use crate::game::{Review, Step, WrongTower};

/// The review's comment on the next step: what was played, and the better move if it was a mistake.
/// After the last step, it gives the number of mistakes.
pub fn review_comment(review: &Review) -> String {
    let step = review.history().step(review.history().done());
    let Some(better) = review.better_move() else {
        return match step {
            None if review.illegal_move().is_none() => {
                format!("The end, after {}.", counted(review.mistakes().len() as u128, "mistake"))
            }
            Some(step) if review.history().distance() > 0 => {
                format!("{}: {}. Best.", step_place(review), described(step))
            }
            _ => format!("{} The puzzle was solved already.", step_played(review)),
        };
    };
    let is_tower = matches!(step, Some(Step::Tower(..)));
    let tower = is_tower.then(|| review.better_chain()?.tower_move()).flatten();
    let better = tower.map_or_else(|| better.to_string(), described_tower);
    format!("{} Better: {better}.", step_played(review))
}

/// A sentence that says what the review's next step was, and how many moves it wasted or why it is
/// illegal.
pub fn step_played(review: &Review) -> String {
    if let Some(sentence) = review.illegal_move() {
        return format!("{}: {sentence}", step_place(review));
    }
    let index = review.history().done();
    let played = review.history().step(index).map(described).unwrap_or_default();
    format!("{}: {played} wasted {}.", step_place(review), counted(review.wasted_by(index), "move"))
}

/// Says where `tower` was built and where it belonged, in a full and a short wording.
pub fn wrong_tower_built(tower: &WrongTower) -> [String; 2] {
    const SIZES: [&str; 9] =
        ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let WrongTower { moves, largest, built_on, wanted_on, .. } = tower;
    let in_words = SIZES.get(usize::from(largest.number()) - 2);
    let size = in_words.map_or_else(|| largest.to_string(), |&word| word.to_owned());
    let [first, last] = [*moves.start(), *moves.end()].map(grouped);
    [
        format!(
            "Moves {first} to {last} built a tower of {size} on post {built_on}, and it belonged on post {wanted_on}."
        ),
        format!("Tower on post {built_on}, not {wanted_on}."),
    ]
}

/// A short sentence, for a narrow window, that says how many moves the review's next step wasted.
pub fn step_in_brief(review: &Review) -> String {
    let index = review.history().done();
    let number = grouped(index as u128 + 1);
    match review.wasted_by(index) {
        _ if index == review.steps() => "The end.".to_owned(),
        _ if review.illegal_move().is_some() => format!("Step {number} is illegal."),
        0 => format!("Step {number}: best."),
        wasted => format!("Step {number} wasted {}.", counted(wasted, "move")),
    }
}

fn step_place(review: &Review) -> String {
    let [number, steps] = [review.history().done() + 1, review.steps()].map(|n| grouped(n as u128));
    format!("Step {number} of {steps}")
}

fn described(step: Step) -> String {
    match step {
        Step::Move(step) => step.to_string(),
        Step::Tower(largest, _) => described_tower(largest),
        Step::Solver(_) | Step::Restart => {
            format!("the solver's {}", counted(step.moves(), "move"))
        }
    }
}

fn described_tower(Move { disc, from, to }: Move) -> String {
    format!("discs 1 to {disc} from {from} to {to}")
}
