//! The rules of a game: what a player may do to it, and what that changes.

use std::cmp::Ordering;

use hanoi::{Disc, IllegalMove, Position, Post};
use thiserror::Error;

use super::history::History;
use super::{Puzzle, Step};

/// Something a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Move { from: Post, to: Post },
    Undo,
    Redo,
    Restart,
}

/// Why an event changed nothing, in words for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("Illegal move: {0}.")]
    Illegal(#[from] IllegalMove),
    #[error("Illegal move: disc {disc} is buried under disc {under}.")]
    Buried { disc: Disc, under: Disc },
    #[error("This puzzle is solved.")]
    Over,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("This is the start already.")]
    AtStart,
}

/// What the latest step did to the distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Closer,
    Sideways,
    Further,
}

impl Trend {
    pub fn word(self) -> &'static str {
        match self {
            Self::Closer => "Closer",
            Self::Sideways => "Sideways",
            Self::Further => "Further",
        }
    }
}

/// A puzzle and what the player has done with it.
#[derive(Clone, Debug)]
pub struct Game {
    history: History,
    begun: bool,
    retraced: bool,
    illegal_moves: u32,
}

impl Game {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { history: History::new(puzzle), begun: false, retraced: false, illegal_moves: 0 }
    }

    pub fn apply(&mut self, event: Event) -> Result<(), Refusal> {
        if self.is_solved() {
            return Err(Refusal::Over);
        }
        match event {
            Event::Move { from, to } => {
                let step =
                    self.position().make_move(from, to).map_err(|why| self.refuse(why.into()))?;
                self.take(Step::Move(step));
            }
            Event::Undo => {
                self.history.undo().ok_or(Refusal::NothingToUndo)?;
                self.retraced = true;
            }
            Event::Redo => {
                self.history.redo().ok_or(Refusal::NothingToRedo)?;
            }
            Event::Restart if self.moves() == 0 => return Err(Refusal::AtStart),
            Event::Restart => {
                self.take(Step::Restart);
                self.retraced = true;
            }
        }
        Ok(())
    }

    /// The disc that a player gets by choosing a post as the source.
    pub fn lift(&mut self, post: Post) -> Result<Disc, Refusal> {
        if self.is_solved() {
            return Err(Refusal::Over);
        }
        self.position().top(post).ok_or_else(|| self.refuse(IllegalMove::EmptyPost(post).into()))
    }

    /// The post of one of the game's discs, for a player who names the disc. It must be on top.
    pub fn uncovered(&mut self, disc: Disc) -> Result<Post, Refusal> {
        let post = self.position().post_of(disc).expect("the disc is one of the game's");
        match self.position().discs_on(post).rfind(|&other| other < disc) {
            Some(under) => Err(self.refuse(Refusal::Buried { disc, under })),
            None => Ok(post),
        }
    }

    fn take(&mut self, step: Step) {
        self.history.push(step);
        self.begun = true;
    }

    fn refuse(&mut self, illegal: Refusal) -> Refusal {
        self.illegal_moves = self.illegal_moves.saturating_add(1);
        illegal
    }

    pub fn puzzle(&self) -> Puzzle {
        self.history.puzzle()
    }

    pub fn position(&self) -> Position {
        self.history.now().position
    }

    pub fn moves(&self) -> u128 {
        self.history.now().moves
    }

    pub fn distance(&self) -> u128 {
        self.puzzle().distance_from(self.position())
    }

    pub fn wasted(&self) -> u128 {
        self.puzzle().wasted(self.moves(), self.position())
    }

    pub fn last_step(&self) -> Option<Step> {
        self.history.past().next().map(|(step, _)| step)
    }

    pub fn trend(&self) -> Option<Trend> {
        let (_, before) = self.history.past().next().filter(|(step, _)| *step != Step::Restart)?;
        Some(match self.distance().cmp(&self.puzzle().distance_from(before.position)) {
            Ordering::Less => Trend::Closer,
            Ordering::Equal => Trend::Sideways,
            Ordering::Greater => Trend::Further,
        })
    }

    /// Whether a move was ever made, even one since taken back.
    pub fn is_begun(&self) -> bool {
        self.begun
    }

    pub fn is_solved(&self) -> bool {
        self.position() == self.puzzle().goal()
    }

    /// Whether it was solved as dealt.
    pub fn is_lucky(&self) -> bool {
        self.puzzle().par() == 0
    }

    /// Whether every move so far was the player's own first try.
    pub fn is_clean(&self) -> bool {
        !self.retraced
    }

    pub fn is_perfect(&self) -> bool {
        self.is_solved() && !self.is_lucky() && self.is_clean() && self.wasted() == 0
    }

    pub fn illegal_moves(&self) -> u32 {
        self.illegal_moves
    }
}
