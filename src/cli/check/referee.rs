//! Plays a list of moves under one numbering of the posts.

use hanoi::{IllegalMove, Position, Post};

use super::line::{Extra, Name, Written};
use crate::game::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    FromOne,
    FromZero,
}

impl Numbering {
    pub fn range(self) -> &'static str {
        match self {
            Self::FromOne => "1-3",
            Self::FromZero => "0-2",
        }
    }

    pub fn post(self, name: Name) -> Option<Post> {
        match name {
            Name::Digit(digit) => Post::new(digit + u8::from(self == Self::FromZero)),
            Name::Post(post) => Some(post),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Referee {
    pub numbering: Numbering,
    pub puzzle: Puzzle,
    /// Where the legal moves have led.
    pub position: Position,
    pub moves: u128,
    /// The line and the number of the first move that did not bring the goal closer.
    pub first_waste: Option<(u64, u128)>,
    /// The line of the first illegal move, and the reason. Later moves are ignored.
    pub fault: Option<(u64, String)>,
    /// The text of that line, where it is known.
    pub quote: Option<String>,
    loose: Loose,
}

/// What the numbers that could be discs or a count of the moves have turned out to be.
#[derive(Clone, Debug)]
enum Loose {
    Either,
    Discs,
    /// A count so far. If that breaks off they were discs after all, and this is how things stood
    /// at the first wrong one.
    Count(Box<Referee>),
}

impl Referee {
    pub fn new(puzzle: Puzzle, numbering: Numbering) -> Self {
        let position = puzzle.start();
        Self {
            numbering,
            puzzle,
            position,
            moves: 0,
            first_waste: None,
            fault: None,
            quote: None,
            loose: Loose::Either,
        }
    }

    pub fn is_solved(&self) -> bool {
        self.fault.is_none() && self.position == self.puzzle.goal()
    }

    pub fn wasted(&self) -> u128 {
        self.puzzle.wasted(self.moves, self.position)
    }

    /// Makes a move whose posts exist under this numbering.
    pub fn play(&mut self, line: u64, written: Written) {
        let Some(Extra::Either(number)) = written.extra.filter(|_| self.fault.is_none()) else {
            return self.make(line, written);
        };
        let as_disc = Written { extra: Some(Extra::Disc(number)), ..written };
        let is_count = u128::from(number) == self.moves + 1;
        match &mut self.loose {
            Loose::Count(_) if is_count => self.make(line, written),
            Loose::Count(then) => *self = (**then).clone(),
            Loose::Either if is_count => {
                let mut as_discs = Self { loose: Loose::Discs, ..self.clone() };
                as_discs.make(line, as_disc);
                if as_discs.fault.is_some() {
                    self.loose = Loose::Count(Box::new(as_discs));
                }
                self.make(line, written);
            }
            Loose::Either | Loose::Discs => {
                self.loose = Loose::Discs;
                self.make(line, as_disc);
            }
        }
    }

    fn make(&mut self, line: u64, written: Written) {
        if self.fault.is_some() {
            return;
        }
        match self.after(written) {
            Ok(position) => (self.position, self.moves) = (position, self.moves + 1),
            Err(reason) => self.fault = Some((line, reason)),
        }
        if self.first_waste.is_none() && self.wasted() > 0 {
            self.first_waste = Some((line, self.moves));
        }
    }

    /// The position after a move, or the reason against it, with the posts as the list names them.
    fn after(&self, Written { from, to, extra }: Written) -> Result<Position, String> {
        let post = |name| self.numbering.post(name).expect("the checker has matched the numbering");
        let mut position = self.position;
        if let (Some(Extra::Disc(named)), Some(top)) = (extra, position.top(post(from)))
            && named != u64::from(top.number())
        {
            return Err(format!("disc {named} is not on top of post {from}; disc {top} is"));
        }
        match position.make_move(post(from), post(to)) {
            Ok(_) => Ok(position),
            Err(IllegalMove::EmptyPost(_)) => Err(format!("post {from} is empty")),
            Err(IllegalMove::SamePost(_)) => {
                Err(format!("post {from} is both the source and the target"))
            }
            Err(larger_on_smaller) => Err(larger_on_smaller.to_string()),
        }
    }
}
