//! The review of a game: its steps, each graded by the moves that it wasted.

use hanoi::{Move, Post};

use super::{Chain, Game, History, Puzzle, Step, WrongTower};

/// A game's steps since its last restart, and the point among them that is being looked at.
#[derive(Clone, Debug)]
pub struct Review {
    /// A copy of the steps. The review moves through them with undo and redo, which leaves the game
    /// itself unchanged.
    history: History,
    /// The distance before each step, followed by the distance after the last step.
    distances: Vec<u128>,
    /// The indices of the steps that wasted moves or are illegal.
    mistakes: Vec<usize>,
    /// The stretches of steps that are one mistake, in order.
    wrong_towers: Vec<WrongTower>,
    /// For a list of moves that ends with an illegal one, what is wrong with that move. It is the
    /// review's last step, and changes nothing on the board.
    illegal_move: Option<String>,
}

impl Review {
    /// Creates the review of `game`, positioned before the first step.
    pub fn new(game: &Game) -> Self {
        let steps: Vec<Step> = game.history().steps_back().map(|(step, _)| step).collect();
        Self::of_steps(game.puzzle(), steps.into_iter().rev(), None)
    }

    /// Creates the review of a list's legal `moves`, which may go on past the goal. `illegal_move`
    /// says what is wrong with the move that follows them, if there is one.
    pub fn of_list(puzzle: Puzzle, moves: &[(Post, Post)], illegal_move: Option<String>) -> Self {
        let mut position = puzzle.start();
        let made = moves.iter().map_while(|&(from, to)| position.make_move(from, to).ok());
        Self::of_steps(puzzle, made.map(Step::Move), illegal_move)
    }

    fn of_steps(
        puzzle: Puzzle,
        steps: impl Iterator<Item = Step>,
        illegal_move: Option<String>,
    ) -> Self {
        let mut history = History::new(puzzle);
        let mut distances = vec![history.distance()];
        for step in steps {
            history.push(step, step.after(history.position(), puzzle));
            distances.push(history.distance());
        }
        let illegal_index = illegal_move.is_some().then_some(history.done());
        distances.extend(illegal_index.map(|_| history.distance()));
        let mut review = Self {
            history,
            distances,
            mistakes: Vec::new(),
            wrong_towers: Vec::new(),
            illegal_move,
        };
        let wasteful = (0..review.steps()).filter(|&index| review.wasted_by(index) > 0);
        review.mistakes = wasteful.chain(illegal_index).collect();
        for index in review.mistakes.clone() {
            if review.wrong_tower_at(index).is_none() {
                review.seek(index);
                review.wrong_towers.extend(WrongTower::ahead_in(&review.history));
            }
        }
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

    /// The tower on the wrong post that the step at `index` helped to build, if it did.
    pub fn wrong_tower_at(&self, index: usize) -> Option<&WrongTower> {
        let place = self.wrong_towers.partition_point(|tower| tower.steps.end <= index);
        self.wrong_towers.get(place).filter(|tower| tower.steps.contains(&index))
    }

    /// Whether the step at `index` only goes on with a tower that an earlier step began on the
    /// wrong post.
    pub fn continues_mistake(&self, index: usize) -> bool {
        self.wrong_tower_at(index).is_some_and(|tower| tower.steps.start < index)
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

    /// What is wrong with the next step, if that is the illegal move of a list.
    pub fn illegal_move(&self) -> Option<&str> {
        self.illegal_move.as_deref().filter(|_| self.history.done() + 1 == self.steps())
    }

    /// Whether the next step is a mistake that has a better move: it wasted moves or is illegal,
    /// and the puzzle is not solved yet.
    pub fn is_before_mistake(&self) -> bool {
        self.history.distance() > 0 && self.mistakes.binary_search(&self.history.done()).is_ok()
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
