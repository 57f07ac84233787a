//! Plays a list of moves under one numbering of the posts.

use hanoi::{IllegalMove, Position, Post};
use serde::Serialize;

use super::entries::ListEntry;
use super::line::{Role, Written};
use super::other_size::OtherSize;
use super::posts::{Name, Posts};
use crate::game::{Puzzle, Refusal};
use crate::wording::echoed;

/// An illegal move.
#[derive(Clone, Debug, Serialize)]
pub struct Fault {
    pub line: u64,
    pub reason: String,
    /// The text of the line, made safe to show.
    #[serde(skip)]
    pub quote: String,
}

/// A legal move that did not bring the goal closer.
#[derive(Clone, Copy, Debug)]
pub struct Waste {
    pub line: u64,
    /// The number of the move, counted from 1.
    pub number: u128,
    pub position_before: Position,
}

/// What the numbers in a list's moves may be if they are not discs, given those seen so far.
#[derive(Clone, Copy, Debug)]
struct Numbers {
    /// Whether they may count the moves, starting at `first` and changing by `step` each time.
    may_count: bool,
    first: i128,
    step: i128,
    /// Whether they may be a fixed part of the wording, like the 1 of `Shift 1 disk`.
    may_be_wording: bool,
}

/// The state of a puzzle after the moves that a list has had so far.
#[derive(Clone, Debug)]
pub struct Judge<'a> {
    pub puzzle: Puzzle,
    pub posts: &'a Posts,
    pub is_zero_based: bool,
    /// The position after the legal moves.
    pub position: Position,
    /// How many legal moves have been made.
    pub moves: u128,
    /// The number of the move that first reached the goal.
    pub solved_at: Option<u128>,
    /// The first legal move that did not bring the goal closer.
    pub first_waste: Option<Waste>,
    /// The first illegal move. Later moves are ignored.
    pub fault: Option<Fault>,
    /// The list played on a taller tower, for as long as it is legal there.
    pub other_size: Option<OtherSize>,
    numbers: Numbers,
    /// While the list's numbers may be something other than discs: a copy of this judge that took
    /// them for discs and met an illegal move. It replaces this judge if they turn out to be discs.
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
            solved_at: None,
            first_waste: None,
            fault: None,
            other_size: OtherSize::new(puzzle),
            numbers: Numbers { may_count: true, first: 1, step: 1, may_be_wording: true },
            if_discs: None,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.fault.is_none() && self.position == self.puzzle.goal()
    }

    pub fn wasted(&self) -> u128 {
        self.puzzle.wasted(self.moves, self.position)
    }

    /// Whether `number` is the puzzle's par or its number of discs. Programs often begin by printing
    /// one of those.
    pub fn is_par_or_discs(&self, number: u64) -> bool {
        [self.puzzle.par(), self.puzzle.discs().into()].contains(&number.into())
    }

    /// How the judge numbers the posts, for a message.
    pub fn numbering(&self) -> &'static str {
        if self.is_zero_based { "0-2" } else { "1-3" }
    }

    /// The post that has this `name`, if there is one under the judge's numbering.
    pub fn post(&self, name: Name) -> Option<Post> {
        match name {
            Name::Digit(digit) => Post::new(digit + u8::from(self.is_zero_based)),
            Name::Post(post) => Some(post),
        }
    }

    /// The source and the target of a move, if both exist under the judge's numbering.
    pub fn posts_of(&self, written: Written) -> Option<(Post, Post)> {
        self.post(written.from).zip(self.post(written.to))
    }

    /// The number of the disc on top of `post`.
    pub fn top_disc(&self, post: Post) -> Option<u64> {
        self.position.top(post).map(|disc| disc.number().into())
    }

    /// Makes the move `written`, which `entry` holds, and records whether it is wasted or illegal.
    pub fn play(&mut self, entry: &ListEntry, written: Written) {
        self.other_size = self.other_size.and_then(|tower| tower.after(written, self));
        if self.fault.is_some() {
            return;
        }
        let (numbers, moves) = (&mut self.numbers, self.moves as i128);
        let Some((number, role)) = written.number else { return self.record(entry, written) };
        let (may_count, may_be_wording) = match role {
            Role::Open { may_count, may_be_wording } => (may_count, may_be_wording),
            Role::Label { may_be_wording } => (true, may_be_wording),
            Role::Disc | Role::Guess => return self.record(entry, written),
        };
        let number = i128::from(number);
        // Labels may count in any even steps, as in 10, 20, 30. It takes three moves to show that.
        let is_free = matches!(role, Role::Label { .. }) && self.puzzle.par() >= 3;
        if is_free && moves == 0 {
            numbers.first = number;
        } else if is_free && moves == 1 && number != numbers.first {
            numbers.step = number - numbers.first;
        }
        numbers.may_count &= may_count && number == numbers.first + moves * numbers.step;
        numbers.may_be_wording &= may_be_wording && number == 1;
        if numbers.may_count || numbers.may_be_wording {
            if self.if_discs.is_none() {
                let mut as_disc = self.clone();
                as_disc.record(entry, written);
                self.if_discs = as_disc.fault.is_some().then(|| Box::new(as_disc));
            }
            self.record(entry, Written { number: None, ..written });
        } else if let Some(failed) = self.if_discs.take() {
            *self = Self { other_size: self.other_size, ..*failed };
        } else {
            self.record(entry, written);
        }
    }

    /// Makes a move, and returns whether it was legal. Unlike [`Self::play`], it records no fault or
    /// waste.
    pub fn follow(&mut self, from: Post, to: Post) -> bool {
        self.moves += 1;
        self.puzzle.make_move(&mut self.position, from, to).is_ok()
    }

    /// Makes a move whose number, if it has one, is its disc. Notes whether it is illegal, is the
    /// first to be wasted, or is the first to reach the goal.
    fn record(&mut self, entry: &ListEntry, written: Written) {
        let (line, position_before) = (entry.line, self.position);
        let quote = || echoed(entry.text.trim());
        match self.make_move(written) {
            Ok(()) => self.moves += 1,
            Err(reason) => self.fault = Some(Fault { line, reason, quote: quote() }),
        }
        if self.first_waste.is_none() && self.wasted() > 0 {
            self.first_waste = Some(Waste { line, number: self.moves, position_before });
        }
        self.solved_at = self.solved_at.or(self.is_solved().then_some(self.moves));
    }

    /// Makes a move, or returns why it is illegal, with the posts named as the list names them.
    fn make_move(&mut self, written: Written) -> Result<(), String> {
        let (from, to) = self.posts_of(written).ok_or("there is no such post")?;
        if let (Some((named, _)), Some(top)) = (written.number, self.top_disc(from))
            && named != top
        {
            let source = self.posts.describe(written.from);
            return Err(format!("disc {named} is not on top of post {source}; disc {top} is"));
        }
        let Err(refusal) = self.puzzle.make_move(&mut self.position, from, to) else {
            return Ok(());
        };
        let [source, target] = [written.from, written.to].map(|name| self.posts.describe(name));
        Err(match refusal {
            Refusal::Illegal(IllegalMove::EmptyPost(_)) => format!("post {source} is empty"),
            Refusal::Illegal(IllegalMove::SamePost(_)) => {
                format!("post {source} is both the source and the target")
            }
            Refusal::Illegal(illegal) => illegal.to_string(),
            Refusal::Forbidden { rules, .. } => {
                format!("the {rules} rules allow no move from {source} to {target}")
            }
            other => other.to_string(),
        })
    }
}
