//! A move, legal or not.

use thiserror::Error;

use super::{Disc, Post};

/// One disc going from one post to another.
///
/// ```
/// use hanoi::{Disc, Move, Position, Post};
///
/// let made = Position::tower(3, Post::One)?.make_move(Post::One, Post::Two)?;
/// assert_eq!(made, Move { disc: Disc::MIN, from: Post::One, to: Post::Two });
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disc that moves.
    pub disc: Disc,
    /// The post it leaves.
    pub from: Post,
    /// The post it lands on.
    pub to: Post,
}

/// Why the rules refuse a move.
///
/// ```
/// use hanoi::{IllegalMove, Position, Post};
///
/// let refusal = Position::tower(3, Post::One)?.make_move(Post::Two, Post::One);
/// assert_eq!(refusal, Err(IllegalMove::EmptyPost(Post::Two)));
/// # Ok::<(), hanoi::PositionError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
pub enum IllegalMove {
    /// The source is the target.
    #[error("post {0} is both the source and the target")]
    SamePost(Post),
    /// The source has no disc.
    #[error("post {0} is empty")]
    EmptyPost(Post),
    /// The target has a smaller disc on top.
    #[error("disc {moving} cannot go on disc {resting}")]
    LargerOnSmaller {
        /// The disc on top of the source.
        moving: Disc,
        /// The disc on top of the target.
        resting: Disc,
    },
}
