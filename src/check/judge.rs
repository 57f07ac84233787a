//! Plays a list of moves under one numbering of the posts.

use hanoi::{IllegalMove, Position, Post};
use serde::Serialize;

use super::line::{Role, Written};
use super::posts::{Name, Posts};
use crate::game::{Puzzle, Refusal};

#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    pub line: u64,
    pub reason: String,
    /// The text of the line, where it is known.
    #[serde(skip)]
    pub quote: Option<String>,
}

/// A legal move that did not bring the goal closer.
#[derive(Clone, Copy, Debug)]
pub struct Waste {
    pub line: u64,
    /// The number of the move, counted from 1.
    pub number: u128,
    pub position_before: Position,
}

#[derive(Clone, Debug)]
pub struct Judge<'a> {
    pub puzzle: Puzzle,
    pub posts: &'a Posts,
    pub is_zero_based: bool,
    /// The position after the legal moves.
    pub position: Position,
    pub moves: u128,
    /// The first legal move that did not bring the goal closer.
    pub first_waste: Option<Waste>,
    /// The first illegal move. Later moves are ignored.
    pub fault: Option<Fault>,
    /// Whether every number with the role [`Role::Open`] has so far been the number of its move.
    may_count: bool,
    /// Whether every number with the role [`Role::Open`] has so far been a 1, as in `Shift 1 disk`.
    may_be_wording: bool,
    /// This judge as it was at the first move that is illegal if the numbers with the role
    /// [`Role::Open`] are discs. It takes over if they turn out to be discs.
    if_discs: Option<Box<Self>>,
}

impl<'a> Judge<'a> {
    pub fn new(puzzle: Puzzle, posts: &'a Posts, is_zero_based: bool) -> Self {
        Self {
            puzzle,
            posts,
            is_zero_based,
            position: puzzle.start(),
            moves: 0,
            first_waste: None,
            fault: None,
            may_count: true,
            may_be_wording: true,
            if_discs: None,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.fault.is_none() && self.position == self.puzzle.goal()
    }

    pub fn wasted(&self) -> u128 {
        self.puzzle.wasted(self.moves, self.position)
    }

    /// How many moves were made before the first that was wasted or illegal.
    pub fn best_moves(&self) -> u128 {
        self.first_waste.map_or(self.moves, |waste| waste.number - 1)
    }

    pub fn numbering(&self) -> &'static str {
        if self.is_zero_based { "0-2" } else { "1-3" }
    }

    /// The source and the target, if both exist under this numbering.
    pub fn posts_of(&self, written: Written) -> Option<(Post, Post)> {
        let post = |name| match name {
            Name::Digit(digit) => Post::new(digit + u8::from(self.is_zero_based)),
            Name::Post(post) => Some(post),
        };
        post(written.from).zip(post(written.to))
    }

    /// Makes the move that stands on `line`, and records whether it is wasted or illegal.
    pub fn play(&mut self, line: u64, written: Written) {
        if self.fault.is_some() {
            return;
        }
        let Some((number, Role::Open { may_count, may_be_wording })) = written.number else {
            return self.record(line, written);
        };
        self.may_count &= may_count && u128::from(number) == self.moves + 1;
        self.may_be_wording &= may_be_wording && number == 1;
        if self.may_count || self.may_be_wording {
            if self.if_discs.is_none() {
                let mut as_disc = self.clone();
                as_disc.record(line, written);
                self.if_discs = as_disc.fault.is_some().then(|| Box::new(as_disc));
            }
            self.record(line, Written { number: None, ..written });
        } else if let Some(failed) = self.if_discs.take() {
            *self = *failed;
        } else {
            self.record(line, written);
        }
    }

    /// Makes a move, and returns whether it was legal. Unlike [`Self::play`], it ignores the disc
    /// that the move names, and records no fault or waste.
    pub fn follow(&mut self, written: Written) -> bool {
        let Some((from, to)) = self.posts_of(written) else { return false };
        self.moves += 1;
        self.puzzle.make_move(&mut self.position, from, to).is_ok()
    }

    /// Makes a move whose number is its disc, and notes a fault or the first waste.
    fn record(&mut self, line: u64, written: Written) {
        let position_before = self.position;
        match self.make_move(written) {
            Ok(()) => self.moves += 1,
            Err(reason) => self.fault = Some(Fault { line, reason, quote: None }),
        }
        if self.first_waste.is_none() && self.wasted() > 0 {
            self.first_waste = Some(Waste { line, number: self.moves, position_before });
        }
    }

    /// Makes a move, or returns why it is illegal, with the posts named as the list names them.
    fn make_move(&mut self, written: Written) -> Result<(), String> {
        let (from, to) = self.posts_of(written).ok_or("there is no such post")?;
        let source = || self.posts.describe(written.from);
        if let (Some((named, _)), Some(top)) = (written.number, self.position.top(from))
            && named != u64::from(top.number())
        {
            return Err(format!("disc {named} is not on top of post {}; disc {top} is", source()));
        }
        let Err(refusal) = self.puzzle.make_move(&mut self.position, from, to) else {
            return Ok(());
        };
        Err(match refusal {
            Refusal::Illegal(IllegalMove::EmptyPost(_)) => format!("post {} is empty", source()),
            Refusal::Illegal(IllegalMove::SamePost(_)) => {
                format!("post {} is both the source and the target", source())
            }
            Refusal::Illegal(illegal) => illegal.to_string(),
            Refusal::Forbidden { rules, .. } => {
                let target = self.posts.describe(written.to);
                format!("the {rules} rules allow no move from {} to {target}", source())
            }
            other => other.to_string(),
        })
    }
}
