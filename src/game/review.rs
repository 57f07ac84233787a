//! The review of a game: its steps, each graded by the moves that it wasted.

use hanoi::Move;

use super::{Chain, Game, History, Step};

/// A game's steps since its last restart, and the point among them that is being looked at.
pub struct Review {
    /// A copy of the steps. The review moves through them with undo and redo, which leaves the game
    /// itself unchanged.
    history: History,
    /// The distance before each step, followed by the distance after the last step.
    distances: Vec<u128>,
    /// The indices of the steps that wasted moves.
    mistakes: Vec<usize>,
}

impl Review {
    /// Creates the review of `game`, positioned before the first step.
    pub fn new(game: &Game) -> Self {
        let steps: Vec<Step> = game.history().steps_back().map(|(step, _)| step).collect();
        let mut history = History::new(game.puzzle());
        let mut distances = vec![history.distance()];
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

    /// The game's history at the point that is being looked at. Its `done` is the index of the next
    /// step.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// The number of steps in the review.
    pub fn steps(&self) -> usize {
        self.distances.len() - 1
    }

    pub fn distances(&self) -> &[u128] {
        &self.distances
    }

    pub fn mistakes(&self) -> &[usize] {
        &self.mistakes
    }

    /// The number of moves that the step at `index` wasted, or 0 if there is no such step. A step
    /// on any shortest route wastes none.
    pub fn wasted_by(&self, index: usize) -> u128 {
        self.history.step(index).map_or(0, |step| {
            self.distances[index + 1].wrapping_sub(self.distances[index]).wrapping_add(step.moves())
        })
    }

    /// Goes to just before the step at `index`, or to the end if there is no such step.
    pub fn seek(&mut self, index: usize) {
        while self.history.done() > index {
            self.history.undo();
        }
        while self.history.done() < index && self.history.redo().is_some() {}
    }

    /// Whether the next step is a mistake, which is a step that wasted moves.
    pub fn is_before_mistake(&self) -> bool {
        self.wasted_by(self.history.done()) > 0
    }

    /// The best move in place of the next step, or `None` if that step is not a mistake. It is the
    /// move that [`Self::better_chain`] leads to, but is cheaper to find.
    pub fn better_move(&self) -> Option<Move> {
        let (puzzle, position) = (self.history.puzzle(), self.history.position());
        if self.is_before_mistake() { puzzle.best_move(position) } else { None }
    }

    /// The chain of reasons for the best move in place of the next step, or `None` if that step is
    /// not a mistake.
    pub fn better_chain(&self) -> Option<Chain> {
        if self.is_before_mistake() { Chain::of(&self.history) } else { None }
    }
}
