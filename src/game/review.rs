//! A game's steps, graded, with a place to stand among them.

use hanoi::Move;

use super::wording::{counted, grouped};
use super::{Game, History, Plan, Step};

pub struct Review {
    /// The steps since the last restart. Walking it changes nothing in the game.
    history: History,
    /// The distance before each step, and after the last.
    distances: Vec<u128>,
    /// The indices of the steps that wasted moves.
    mistakes: Vec<usize>,
}

impl Review {
    /// Stands at the start.
    pub fn new(game: &Game) -> Self {
        let steps: Vec<Step> = game.history().line().map(|(step, _)| step).collect();
        let mut history = History::new(game.puzzle());
        let mut distances = Vec::with_capacity(steps.len() + 1);
        distances.push(history.distance());
        for step in steps.into_iter().rev() {
            history.push(step);
            distances.push(history.distance());
        }
        let mut review = Self { history, distances, mistakes: Vec::new() };
        review.mistakes =
            (0..review.steps()).filter(|&index| review.wasted_by(index) > 0).collect();
        review.seek(0);
        review
    }

    /// The game as it was at the present step.
    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn steps(&self) -> usize {
        self.distances.len() - 1
    }

    pub fn distances(&self) -> &[u128] {
        &self.distances
    }

    pub fn mistakes(&self) -> &[usize] {
        &self.mistakes
    }

    /// A step that wastes nothing is a best move, whichever shortest route it lies on.
    pub fn wasted_by(&self, index: usize) -> u128 {
        self.history.step(index).map_or(0, |step| {
            self.distances[index + 1].wrapping_sub(self.distances[index]).wrapping_add(step.moves())
        })
    }

    /// Stands before the step at an index, or at the end if there is none.
    pub fn seek(&mut self, index: usize) {
        while self.history.done() > index {
            self.history.undo();
        }
        while self.history.done() < index && self.history.redo().is_some() {}
    }

    /// A sentence on the step to come, in wordings from the fullest to the shortest.
    pub fn comment(&self) -> Vec<String> {
        let index = self.history.done();
        let Some(step) = self.history.step(index) else {
            let mistakes = counted(self.mistakes.len() as u128, "mistake");
            return vec![format!("The end, after {mistakes}.")];
        };
        let number = grouped(index as u128 + 1);
        let place = format!("Step {number} of {}", grouped(self.steps() as u128));
        let played = described(step);
        let Some(plan) = self.better_plan() else {
            return vec![format!("{place}: {played}. Best."), format!("Step {number}: best.")];
        };
        let wasted = counted(self.wasted_by(index), "move");
        let tower = plan.shortcut().filter(|_| matches!(step, Step::Tower(_)));
        let better =
            format!("Better: {}.", described(tower.map_or(Step::Move(plan.step), Step::Tower)));
        vec![
            format!("{place}: {played} wasted {wasted}. {better}"),
            format!("Step {number} wasted {wasted}. {better}"),
            format!("Step {number} wasted {wasted}."),
        ]
    }

    /// What to play in place of the step to come, if that is a mistake.
    pub fn better_move(&self) -> Option<Move> {
        self.better_plan().map(|plan| plan.step)
    }

    fn better_plan(&self) -> Option<Plan> {
        (self.wasted_by(self.history.done()) > 0).then(|| Plan::new(&self.history))?
    }
}

fn described(step: Step) -> String {
    match step {
        Step::Move(Move { disc, from, to }) => format!("disc {disc} from {from} to {to}"),
        Step::Tower(Move { disc, from, to }) => format!("discs 1 to {disc} from {from} to {to}"),
        Step::Solver(_) | Step::Restart => {
            format!("the solver's {}", counted(step.moves(), "move"))
        }
    }
}
