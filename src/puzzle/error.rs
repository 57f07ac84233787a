//! What can be wrong with the description of a puzzle.

use thiserror::Error;

use super::{Disc, Post};

/// Why some values make no position, or no pair of positions.
///
/// ```
/// use hanoi::{Position, PositionError, Post};
///
/// assert_eq!(Position::tower(129, Post::One), Err(PositionError::TooManyDiscs(129)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There is no disc at all.
    #[error("a position needs at least one disc")]
    NoDiscs,
    /// There are this many discs, which is more than 128.
    #[error("{0} discs are too many; the limit is 128")]
    TooManyDiscs(usize),
    /// Two positions have these different numbers of discs.
    #[error("one position has {0} discs and the other has {1}; they need the same number")]
    UnequalSizes(u8, u8),
    /// This number is no disc, being outside 1 to 128.
    #[error("there is no disc {0}; discs are numbered from 1 to 128")]
    NoSuchDisc(u128),
    /// A list leaves out this disc, yet has a larger one.
    #[error("disc {0} is missing")]
    MissingDisc(Disc),
    /// A list names this disc more than once.
    #[error("disc {0} is repeated")]
    RepeatedDisc(Disc),
    /// A list puts a disc on a smaller one.
    #[error("on post {post}, the larger disc {upper} lies on the smaller disc {lower}")]
    LargerOnSmaller {
        /// The post that holds them.
        post: Post,
        /// The larger disc.
        upper: Disc,
        /// The smaller disc beneath it.
        lower: Disc,
    },
    /// Three numbers are no ternary address.
    #[error(
        "{},{},{} is no ternary address: each binary place needs a one in exactly two of the numbers",
        .0[0], .0[1], .0[2]
    )]
    NotAnAddress([u128; 3]),
    /// No position is that far from a tower.
    #[error("no start is that far away; with {discs} discs, par is from 0 to {farthest}")]
    TooFar {
        /// The number of discs.
        discs: u8,
        /// The greatest distance with that many.
        farthest: u128,
    },
    /// A transfer begins and ends on this post.
    #[error("a transfer needs two different posts, not post {0} twice")]
    SamePost(Post),
    /// This number is no post.
    #[error("there is no post {0}; the three posts are 1, 2 and 3")]
    NoSuchPost(u8),
    /// There are this many discs, and only the standard rules take more than 80.
    #[error("{0} discs are too many for these rules; the limit is 80, or 128 under standard rules")]
    TooManyDiscsForRules(u8),
}

/// Why some text is no position or post. Its message never holds a control character.
///
/// ```
/// use hanoi::{ParseError, Position};
///
/// assert_eq!("124".parse::<Position>(), Err(ParseError::NoSuchPost('4')));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum ParseError {
    /// The text is well formed, but what it describes is impossible.
    #[error(transparent)]
    Position(#[from] PositionError),
    /// This character stands where a post should.
    #[error("there is no post {0:?}; the three posts are 1, 2, 3 or A, B, C")]
    NoSuchPost(char),
    /// The text is not the single character that names a post.
    #[error("a post is one of 1, 2, 3 or A, B, C")]
    NotAPost,
    /// This character has no place in the notation.
    #[error("unexpected {0:?}; write a position like 312121 or {{[1,3,5],[2,4],[6]}}")]
    Unexpected(char),
    /// This character stands where a digit of a Sierpinski address should.
    #[error("a Sierpinski address has only the digits 1, 2 and 3, not {0:?}")]
    NoSuchThird(char),
    /// The brackets do not pair up, or leave a disc outside every post.
    #[error("the brackets do not match the form {{[1,3,5],[2,4],[6]}}")]
    Brackets,
    /// A list has this many posts, in place of three.
    #[error("a list needs exactly three posts, not {0}; write an empty post as []")]
    PostCount(usize),
    /// A ternary address has this many numbers, in place of three.
    #[error("a ternary address is three numbers, not {0}")]
    NumberCount(usize),
    /// A number does not fit in 128 bits.
    #[error("a number is too large; the limit is 128 discs")]
    NumberTooLarge,
    /// The text reads both as a rollcall and as a list.
    #[error(
        "ambiguous: this could be the rollcall {a}{b}{c} or the list {{[{a}],[{b}],[{c}]}}; write one of those",
        a = .0[0], b = .0[1], c = .0[2]
    )]
    Ambiguous([Post; 3]),
}

/// Why some text is no set of [`Rules`](super::Rules). Its message never holds a control character.
///
/// ```
/// use hanoi::{Post, Rules, RulesError};
///
/// let stuck = RulesError::Unreachable { from: Post::One, to: Post::Three };
/// assert_eq!("12,21".parse::<Rules>(), Err(stuck));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text has neither a name nor a move.
    #[error("no move is allowed; {RULES_FORMS}")]
    Empty,
    /// The text is a word, but not the name of any rules.
    #[error("no rules have that name; {RULES_FORMS}")]
    UnknownName,
    /// This character stands where a post should.
    #[error("{0:?} is no post; write moves between 1, 2, 3 or A, B, C, such as 12,23,31")]
    NoSuchPost(char),
    /// A move has one post, or more than two.
    #[error("each move is two posts, the source and then the target, as in 12,23,31")]
    NotAPair,
    /// A move begins and ends on this post.
    #[error("a move needs two different posts, not post {0} twice")]
    SamePost(Post),
    /// No sequence of the allowed moves takes a disc from one post to another.
    #[error(
        "no disc could get from post {from} to post {to}; allow another move, such as {from}{to}"
    )]
    Unreachable {
        /// The post that the disc is on.
        from: Post,
        /// The post that it cannot reach.
        to: Post,
    },
}

const RULES_FORMS: &str =
    "write standard, adjacent, clockwise, or the allowed moves, such as 12,23,31";
