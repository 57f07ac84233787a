//! A game's steps, each graded by the moves that it wasted.

use hanoi::Move;

use super::{Chain, Game, History, Step};

pub struct Review {
    /// The steps since the last restart. Walking it changes nothing in the game.
    history: History,
    /// The distance before each step, and after the last.
    distances: Vec<u128>,
    /// The indices of the steps that wasted moves.
    mistakes: Vec<usize>,
}

impl Review {
    /// Opens at the first step.
    pub fn new(game: &Game) -> Self {
        let steps: Vec<Step> = game.history().steps_back().map(|(step, _)| step).collect();
        let mut history = History::new(game.puzzle());
        let mut distances = Vec::with_capacity(steps.len() + 1);
        distances.push(history.distance());
        for step in steps.into_iter().rev() {
            history.push(step, step.after(history.position(), game.puzzle()));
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

    /// Goes to just before the step at an index, or to the end if there is none.
    pub fn seek(&mut self, index: usize) {
        while self.history.done() > index {
            self.history.undo();
        }
        while self.history.done() < index && self.history.redo().is_some() {}
    }

    /// The same move as that of [`Self::better_chain`], without the cost of its reasons.
    pub fn better_move(&self) -> Option<Move> {
        let is_mistake = self.wasted_by(self.history.done()) > 0;
        is_mistake.then(|| self.history.puzzle().best_move(self.history.position())).flatten()
    }

    /// What to play in place of the step to come, if that is a mistake.
    pub fn better_chain(&self) -> Option<Chain> {
        let is_mistake = self.wasted_by(self.history.done()) > 0;
        if is_mistake { Chain::of(&self.history) } else { None }
    }
}
