//! Why something that a player tried changed nothing.

use hanoi::{Disc, IllegalMove, Post, Rules};
use thiserror::Error;

/// Why a game refused something that the player tried. Each variant displays as a sentence for the
/// player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum Refusal {
    #[error("Illegal move: {0}.")]
    Illegal(#[from] IllegalMove),
    #[error("Illegal move: the {rules} rules allow no move from {from} to {to}.")]
    Forbidden { rules: Rules, from: Post, to: Post },
    #[error("Illegal move: disc {disc} is buried under disc {under}.")]
    Buried { disc: Disc, under: Disc },
    #[error("Illegal move: disc {0} cannot go on itself.")]
    OnItself(Disc),
    #[error("Illegal move: disc {0} is on post {1} already.")]
    ThereAlready(Disc, Post),
    #[error("No tower to lift: it starts with disc 1, which is not on post {0}.")]
    NoTower(Post),
    #[error("No tower to lift: disc 1 does not lie on disc 2.")]
    DiscOneIsAlone,
    #[error("This puzzle is solved.")]
    Solved,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
    #[error("This is the start already.")]
    AtStart,
    /// The event is not possible in the game's current state. Only a damaged saved file causes
    /// this.
    #[error("The game has no such step.")]
    Impossible,
}

impl Refusal {
    pub fn is_illegal_move(self) -> bool {
        matches!(self, Self::Illegal(_) | Self::Forbidden { .. } | Self::Buried { .. })
    }
}
