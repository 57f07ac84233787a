//! The function `hanoi(n, from, to, spare)`, as it should be or as the player has written it.

use std::fmt;
use std::ops::Range;

use hanoi::{Disc, Post};
use strum::{Display, VariantArray};

use super::{CallKind, OpenCall};

/// The name by which the function knows a post.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Role {
    From,
    To,
    Spare,
}

/// The arguments of one call of the function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallArguments {
    pub n: u8,
    pub from: Post,
    pub to: Post,
    pub spare: Post,
}

impl CallArguments {
    /// The call that takes the classic tower of `n` discs from post 1 to post 3.
    pub const fn classic(n: u8) -> Self {
        Self { n, from: Post::One, to: Post::Three, spare: Post::Two }
    }

    pub fn post(self, role: Role) -> Post {
        match role {
            Role::From => self.from,
            Role::To => self.to,
            Role::Spare => self.spare,
        }
    }

    /// The largest of the call's discs, or `None` if it is a call for no discs.
    pub fn largest(self) -> Option<Disc> {
        Disc::new(self.n)
    }

    /// The number of moves that the right function makes for this call.
    pub fn moves(self) -> u128 {
        (1 << self.n) - 1
    }
}

/// What can be written in a blank of the function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Term {
    Number(u8),
    N,
    NMinusOne,
    Post(Role),
}

impl Term {
    /// The term's value during `call`: a number of discs, or the number of a post.
    pub fn value(self, call: CallArguments) -> u8 {
        match self {
            Self::Number(number) => number,
            Self::N => call.n,
            Self::NMinusOne => call.n.saturating_sub(1),
            Self::Post(role) => call.post(role).number(),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::N => "n".fmt(out),
            Self::NMinusOne => "n-1".fmt(out),
            Self::Post(role) => role.fmt(out),
        }
    }
}

/// A line of the function's body, or the point after its last line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum CodeLine {
    BaseCase,
    FirstCall,
    Move,
    SecondCall,
    End,
}

impl CodeLine {
    /// The lines that a call runs unless it is the base case. They are its steps in the tree.
    pub const STEPS: [Self; 3] = [Self::FirstCall, Self::Move, Self::SecondCall];

    /// The indices of the blanks on this line.
    pub fn blanks(self) -> Range<usize> {
        match self {
            Self::BaseCase => 0..1,
            Self::FirstCall => 1..5,
            Self::SecondCall => 5..BLANKS,
            Self::Move | Self::End => 0..0,
        }
    }

    /// The line that holds the blank at `index`.
    pub fn of_blank(index: usize) -> Self {
        let mut lines = Self::VARIANTS.iter().copied();
        lines.find(|line| line.blanks().contains(&index)).unwrap_or(Self::End)
    }
}

pub const BLANKS: usize = 9;

/// The function, given by what stands in its blanks: the base case's number, and then the four
/// arguments of each inner call. `None` is a blank that has not been filled in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Function(pub [Option<Term>; BLANKS]);

impl Function {
    /// The only way to fill in the blanks that solves the puzzle.
    pub const RIGHT: Self = {
        let [from, to, spare] = [Role::From, Role::To, Role::Spare];
        Self([
            Some(Term::Number(1)),
            Some(Term::NMinusOne),
            Some(Term::Post(from)),
            Some(Term::Post(spare)),
            Some(Term::Post(to)),
            Some(Term::NMinusOne),
            Some(Term::Post(spare)),
            Some(Term::Post(to)),
            Some(Term::Post(from)),
        ])
    };

    /// What may be written in the blank at `index`, in the order of their values in a classic call.
    pub fn choices(index: usize) -> &'static [Term] {
        match Self::RIGHT.0[index] {
            Some(Term::Number(_)) => &[Term::Number(0), Term::Number(1), Term::Number(2)],
            Some(Term::Post(_)) => {
                &[Term::Post(Role::From), Term::Post(Role::Spare), Term::Post(Role::To)]
            }
            _ => &[Term::NMinusOne, Term::N],
        }
    }

    /// What stands in the blanks of `line`.
    pub fn terms(&self, line: CodeLine) -> &[Option<Term>] {
        &self.0[line.blanks()]
    }

    pub fn first_empty_blank(&self) -> Option<usize> {
        self.0.iter().position(Option::is_none)
    }

    pub fn is_base_case(&self, call: CallArguments) -> bool {
        self.terms(CodeLine::BaseCase) == [Some(Term::Number(call.n))]
    }

    /// The call that `line` makes during `call`, or `None` if the line makes no call or still has
    /// an empty blank.
    pub fn inner_call(&self, line: CodeLine, call: CallArguments) -> Option<CallArguments> {
        let &[n, from, to, spare] = self.terms(line) else { return None };
        let post = |term: Option<Term>| Post::new(term?.value(call));
        Some(CallArguments {
            n: n?.value(call),
            from: post(from)?,
            to: post(to)?,
            spare: post(spare)?,
        })
    }

    /// The frame of `call` as it begins, at the first line that does anything.
    pub fn enter(&self, call: CallArguments) -> StackFrame {
        let line = if self.is_base_case(call) { CodeLine::BaseCase } else { CodeLine::FirstCall };
        StackFrame { call, line }
    }
}

/// A call that is under way: its own arguments, and the line that it has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StackFrame {
    pub call: CallArguments,
    pub line: CodeLine,
}

impl StackFrame {
    /// The right function's call stack, outermost call first, at the point of a route where `open`
    /// are the calls under way. The route must carry a tower under the standard rules.
    pub fn stack_of(open: &[OpenCall]) -> Vec<Self> {
        let frame = |level: &OpenCall| {
            let hanoi::Move { disc, from, to } = level.call.main_move;
            let call = CallArguments { n: disc.number(), from, to, spare: from.spare(to) };
            let line = match level.present_step() {
                None => CodeLine::End,
                Some(_) if level.call.kind == CallKind::Move => CodeLine::BaseCase,
                Some(_) => CodeLine::STEPS[level.steps_done],
            };
            Self { call, line }
        };
        let mut stack: Vec<_> = open.iter().map(frame).collect();
        // A route shows a call for one disc only as a move.
        let base_case =
            stack.last().and_then(|last| Function::RIGHT.inner_call(last.line, last.call));
        stack.extend(base_case.map(|call| Function::RIGHT.enter(call)));
        stack
    }
}
