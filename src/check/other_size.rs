//! Finds out whether a list solves its puzzle with another number of discs.

use hanoi::{Position, Post, Rules};

use super::judge::Judge;
use super::line::{Role, Written};
use crate::game::Puzzle;

/// The height of the tower. No list is long enough to move the largest of this many discs, and all
/// rules allow a puzzle of this size.
const TALL: u8 = 80;

/// Plays a list on a very tall tower. The list solves k discs if it moves just the top k, legally,
/// to the goal.
pub struct OtherSize {
    /// `None` after an illegal move, or if the puzzle is not from one tower to another.
    position: Option<Position>,
    largest_moved: u8,
    rules: Rules,
}

impl OtherSize {
    pub fn new(puzzle: Puzzle) -> Self {
        let source = puzzle.start().tower_post().filter(|_| puzzle.goal().tower_post().is_some());
        let position = source.and_then(|post| Position::tower(TALL, post).ok());
        Self { position, largest_moved: 0, rules: puzzle.rules() }
    }

    /// Whether every move so far has been legal.
    pub fn is_legal(&self) -> bool {
        self.position.is_some()
    }

    /// Makes a move between `posts`. `written` is that move as the list gives it.
    pub fn play(&mut self, posts: Option<(Post, Post)>, written: Written) {
        let allowed = posts.filter(|&(from, to)| self.rules.allows(from, to));
        let made = self.position.as_mut().zip(allowed);
        let moved = made.and_then(|(position, (from, to))| position.make_move(from, to).ok());
        match (moved.map(|step| step.disc.number()), written.number) {
            (Some(disc), Some((named, Role::Disc))) if named != u64::from(disc) => {
                self.position = None;
            }
            (Some(disc), _) => self.largest_moved = self.largest_moved.max(disc),
            (None, _) => self.position = None,
        }
    }

    /// The number of discs that the list solves, if that is not the number in the judge's puzzle.
    pub fn discs_solved(&self, judge: &Judge) -> Option<u8> {
        let (position, goal) = (self.position?, judge.puzzle.goal().tower_post()?);
        let discs = self.largest_moved;
        let is_solved = position.discs_on(goal).count() == usize::from(discs);
        (is_solved && discs > 0 && discs != judge.puzzle.discs()).then_some(discs)
    }
}
