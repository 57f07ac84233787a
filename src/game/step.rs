//! A step of a game, which is what one undo takes back.

use hanoi::{Move, Position};

use super::Puzzle;
use super::puzzle::after_move;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    /// A tower move: the move of the tower's largest disc, and the number of single moves that the
    /// whole tower takes.
    Tower(Move, u32),
    /// The solver makes this many moves.
    Solver(u32),
    Restart,
}

impl Step {
    /// The number of moves that this step counts for.
    pub fn moves(self) -> u128 {
        match self {
            Self::Move(_) => 1,
            Self::Tower(_, moves) | Self::Solver(moves) => moves.into(),
            Self::Restart => 0,
        }
    }

    /// Returns the position after this step is made from `position`, in which it must be legal.
    pub fn after(self, position: Position, puzzle: Puzzle) -> Position {
        match self {
            Self::Move(Move { from, to, .. }) => after_move(position, from, to),
            Self::Tower(largest, _) => position.gathered(largest.disc, largest.to),
            Self::Solver(moves) => puzzle.route_from(position).position_after(moves.into()),
            Self::Restart => puzzle.start(),
        }
    }

    /// Returns the step that undoes this step, or `None` if undoing it needs the earlier state. The
    /// rules need not allow the returned step, since an undo is not a move.
    pub fn reversed(self) -> Option<Self> {
        match self {
            Self::Move(step) => Some(Self::Move(step.reversed())),
            Self::Tower(largest, moves) => Some(Self::Tower(largest.reversed(), moves)),
            Self::Solver(_) | Self::Restart => None,
        }
    }
}
