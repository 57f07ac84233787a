//! What the review says of a step.

use hanoi::Move;

use super::{counted, grouped};
use crate::game::{Review, Step};

/// A sentence on the step to come, in wordings from the fullest to the shortest.
pub fn review_comment(review: &Review) -> Vec<String> {
    let index = review.history().done();
    let Some(step) = review.history().step(index) else {
        let mistakes = counted(review.mistakes().len() as u128, "mistake");
        return vec![format!("The end, after {mistakes}.")];
    };
    let number = grouped(index as u128 + 1);
    let place = format!("Step {number} of {}", grouped(review.steps() as u128));
    let played = described(step);
    let Some(better) = review.better_move() else {
        return vec![format!("{place}: {played}. Best."), format!("Step {number}: best.")];
    };
    let tower = match step {
        Step::Tower(..) => review.better_chain().and_then(|chain| chain.tower_move()),
        Step::Move(_) | Step::Solver(_) | Step::Restart => None,
    };
    let better = tower.map_or_else(|| better.to_string(), described_tower);
    step_played(review).map(|played| format!("{played} Better: {better}.")).into()
}

/// What the step to come was and what it wasted, in a long and a short wording.
pub fn step_played(review: &Review) -> [String; 2] {
    let index = review.history().done();
    let (number, steps) = (grouped(index as u128 + 1), grouped(review.steps() as u128));
    let played = review.history().step(index).map(described).unwrap_or_default();
    let wasted = counted(review.wasted_by(index), "move");
    [
        format!("Step {number} of {steps}: {played} wasted {wasted}."),
        format!("Step {number} wasted {wasted}."),
    ]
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
