//! The three posts.

use std::fmt;
use std::ops::{Index, IndexMut};

use super::PositionError;

/// One of the three posts, numbered from the left.
///
/// A `Post` can index any array of three items. It parses from `1`, `2`, `3` or `A`, `B`, `C`.
///
/// ```
/// use hanoi::Post;
///
/// assert_eq!("b".parse(), Ok(Post::Two));
/// assert_eq!(["left", "middle", "right"][Post::Two], "middle");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Post {
    /// The left post.
    One,
    /// The middle post.
    Two,
    /// The right post.
    Three,
}

impl Post {
    /// The posts from left to right.
    pub const ALL: [Self; 3] = [Self::One, Self::Two, Self::Three];

    /// Returns the post with this `number`, or `None` unless `number` is 1, 2 or 3.
    ///
    /// ```
    /// # use hanoi::Post;
    /// assert_eq!(Post::new(3), Some(Post::Three));
    /// assert_eq!(Post::new(0), None);
    /// ```
    #[must_use]
    pub const fn new(number: u8) -> Option<Self> {
        match number {
            1..=3 => Some(Self::ALL[number as usize - 1]),
            _ => None,
        }
    }

    /// The post's number: 1, 2 or 3.
    ///
    /// ```
    /// assert_eq!(hanoi::Post::Two.number(), 2);
    /// ```
    #[must_use]
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Returns the third post, which is neither `self` nor `other`. If `self` and `other` are the
    /// same post, returns that post.
    ///
    /// ```
    /// # use hanoi::Post;
    /// assert_eq!(Post::One.spare(Post::Three), Post::Two);
    /// ```
    #[must_use]
    pub const fn spare(self, other: Self) -> Self {
        Self::ALL[(6 - self as usize - other as usize) % 3]
    }

    /// The six pairs of different posts, sorted.
    pub(super) const PAIRS: [(Self, Self); 6] = [
        (Self::One, Self::Two),
        (Self::One, Self::Three),
        (Self::Two, Self::One),
        (Self::Two, Self::Three),
        (Self::Three, Self::One),
        (Self::Three, Self::Two),
    ];
}

/// Converts a number to a post like [`Post::new`], but with an error that says what is wrong.
///
/// ```
/// # use hanoi::{PositionError, Post};
/// assert_eq!(Post::try_from(2), Ok(Post::Two));
/// assert_eq!(Post::try_from(4), Err(PositionError::NoSuchPost(4)));
/// ```
impl TryFrom<u8> for Post {
    type Error = PositionError;

    fn try_from(number: u8) -> Result<Self, PositionError> {
        Self::new(number).ok_or(PositionError::NoSuchPost(number))
    }
}

impl fmt::Display for Post {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

impl<T> Index<Post> for [T; 3] {
    type Output = T;

    fn index(&self, post: Post) -> &T {
        &self[post as usize]
    }
}

impl<T> IndexMut<Post> for [T; 3] {
    fn index_mut(&mut self, post: Post) -> &mut T {
        &mut self[post as usize]
    }
}
