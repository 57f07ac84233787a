//! What can be wrong with the description of a puzzle.

use thiserror::Error;

use super::{Disc, Post};

/// Why the given values do not make a valid position, or a valid pair of positions.
///
/// ```
/// use hanoi::{Position, PositionError, Post};
///
/// assert_eq!(Position::tower(129, Post::One), Err(PositionError::TooManyDiscs(129)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum PositionError {
    /// The number of discs is zero.
    #[error("a position needs at least one disc")]
    NoDiscs,
    /// The number of discs, given in the field, is more than 128.
    #[error("{0} discs are too many; the limit is 128")]
    TooManyDiscs(usize),
    /// Two positions have different numbers of discs. The fields are the two numbers.
    #[error("one position has {0} discs and the other has {1}; they need the same number")]
    UnequalSizes(u8, u8),
    /// The number in the field is not a disc's number, because it is outside 1 to 128.
    #[error("there is no disc {0}; discs are numbered from 1 to 128")]
    NoSuchDisc(u128),
    /// A list leaves out this disc, although it has a larger disc.
    #[error("disc {0} is missing")]
    MissingDisc(Disc),
    /// A list names this disc more than once.
    #[error("disc {0} is repeated")]
    RepeatedDisc(Disc),
    /// A list puts a disc on a smaller one.
    #[error("on post {post}, the larger disc {upper} lies on the smaller disc {lower}")]
    LargerOnSmaller {
        /// The post that holds the two discs.
        post: Post,
        /// The larger disc, which lies on top.
        upper: Disc,
        /// The smaller disc, which lies beneath `upper`.
        lower: Disc,
    },
    /// The three numbers in the field are not a valid ternary address.
    #[error(
        "{},{},{} is no ternary address: each binary place needs a one in exactly two of the numbers",
        .0[0], .0[1], .0[2]
    )]
    NotAnAddress([u128; 3]),
    /// The requested distance from a tower is greater than any position has.
    #[error("no start is that far away; with {discs} discs, par is from 0 to {farthest}")]
    TooFar {
        /// The number of discs.
        discs: u8,
        /// The greatest possible distance from a tower with `discs` discs.
        farthest: u128,
    },
    /// A transfer begins and ends on this post.
    #[error("a transfer needs two different posts, not post {0} twice")]
    SamePost(Post),
    /// The number in the field is not a post's number, because it is not 1, 2 or 3.
    #[error("there is no post {0}; the three posts are 1, 2 and 3")]
    NoSuchPost(u8),
    /// The number of discs, given in the field, is more than 80. Only the standard rules allow that
    /// many.
    #[error("{0} discs are too many for these rules; the limit is 80, or 128 under standard rules")]
    TooManyDiscsForRules(u8),
}

/// Why text could not be parsed as a position, an address or a post. The message never contains a
/// control character.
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
    /// This character was found where a post was expected.
    #[error("there is no post {0:?}; the three posts are 1, 2, 3 or A, B, C")]
    NoSuchPost(char),
    /// The text is not the single character that names a post.
    #[error("a post is one of 1, 2, 3 or A, B, C")]
    NotAPost,
    /// This character is not allowed where it was found.
    #[error("unexpected {0:?}; write a position like 312121 or {{[1,3,5],[2,4],[6]}}")]
    Unexpected(char),
    /// This character was found where a digit of a Sierpinski address was expected.
    #[error("a Sierpinski address has only the digits 1, 2 and 3, not {0:?}")]
    NoSuchThird(char),
    /// The brackets do not pair up, or leave a disc outside every post.
    #[error("the brackets do not match the form {{[1,3,5],[2,4],[6]}}")]
    Brackets,
    /// A list does not have three posts. The field is the number of posts that it has.
    #[error("a list needs exactly three posts, not {0}; write an empty post as []")]
    PostCount(usize),
    /// A ternary address does not have three numbers. The field is how many it has.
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

/// Why text could not be parsed as [`Rules`](super::Rules). The message never contains a control
/// character.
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
    /// This character was found where a post was expected.
    #[error("{0:?} is no post; write moves between 1, 2, 3 or A, B, C, such as 12,23,31")]
    NoSuchPost(char),
    /// A move is not written as exactly two posts.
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
        /// The post that the disc cannot reach.
        to: Post,
    },
}

const RULES_FORMS: &str =
    "write standard, adjacent, clockwise, or the allowed moves, such as 12,23,31";
