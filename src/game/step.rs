//! What one undo takes back.

use hanoi::{Move, Position};

use super::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    /// A whole tower goes where its largest disc does, which takes so many moves.
    Tower(Move, u32),
    /// The solver makes this many moves.
    Solver(u32),
    Restart,
}

impl Step {
    /// How many moves it counts for.
    pub fn moves(self) -> u128 {
        match self {
            Self::Move(_) => 1,
            Self::Tower(_, moves) | Self::Solver(moves) => moves.into(),
            Self::Restart => 0,
        }
    }

    /// Where it leads, from a position in which it is legal.
    pub fn after(self, mut position: Position, puzzle: Puzzle) -> Position {
        match self {
            Self::Move(Move { from, to, .. }) => {
                position.make_move(from, to).expect("history holds only legal moves");
                position
            }
            Self::Tower(largest, _) => position.gathered(largest.disc, largest.to),
            Self::Solver(moves) => puzzle.route_from(position).position_after(moves.into()),
            Self::Restart => puzzle.start(),
        }
    }

    /// The step that takes it back, if that needs no memory of what came before. The rules need
    /// not allow it, since undo is no move.
    pub fn reversed(self) -> Option<Self> {
        match self {
            Self::Move(step) => Some(Self::Move(step.reversed())),
            Self::Tower(largest, moves) => Some(Self::Tower(largest.reversed(), moves)),
            Self::Solver(_) | Self::Restart => None,
        }
    }
}
