//! A position's place in the Sierpinski triangle, as a path of thirds.

use std::fmt;

use super::binary::ones;
use super::trits::Trits;
use super::{Position, PositionError, Post};

/// A position's place in the triangle of all positions, as a list of digits: which third of the
/// triangle holds the position, which third of that third, and so on.
///
/// Thirds are numbered 1 to 3 after their corners, so a digit is given as a [`Post`]. A digit is
/// not a post of the board, though: the tower on post 3 is corner 3 when the number of discs is
/// odd, and corner 1 when it is even.
///
/// ```
/// use hanoi::{Position, SierpinskiAddress};
///
/// let position: Position = "312121".parse()?;
/// let address = SierpinskiAddress::from(position);
/// assert_eq!(address.to_string(), "121321");
/// assert_eq!(Position::from(address), position);
/// # Ok::<(), hanoi::ParseError>(())
/// ```
#[doc(alias("rollcall2SA", "SA2rollcall"))]
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct SierpinskiAddress {
    /// The digits of the address. Like a rollcall they are 1 to 128 values from 1 to 3, so they are
    /// stored as a `Position`.
    pub(super) digits: Position,
}

impl SierpinskiAddress {
    /// Creates the address with these `digits`, outermost third first.
    ///
    /// ```
    /// # use hanoi::{Position, Post, SierpinskiAddress};
    /// let corner = SierpinskiAddress::from_digits([Post::One; 4])?;
    /// assert_eq!(Position::from(corner).to_string(), "3333");
    /// # Ok::<(), hanoi::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// Fails unless there are 1 to 128 digits.
    pub fn from_digits(digits: impl IntoIterator<Item = Post>) -> Result<Self, PositionError> {
        Position::from_rollcall(digits).map(|digits| Self { digits })
    }

    /// The digits, outermost third first.
    ///
    /// ```
    /// # use hanoi::{Position, Post, SierpinskiAddress};
    /// let address = SierpinskiAddress::from("23132".parse::<Position>()?);
    /// assert!(address.digits().map(Post::number).eq([2, 1, 2, 3, 2]));
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    #[must_use]
    pub fn digits(self) -> impl DoubleEndedIterator<Item = Post> + ExactSizeIterator {
        self.digits.rollcall()
    }
}

/// For each outermost third of the triangle, the post that the largest of `discs` discs is on.
fn corners(discs: u8) -> [Post; 3] {
    if discs % 2 == 1 { Post::ALL } else { [Post::Three, Post::Two, Post::One] }
}

impl From<Position> for SierpinskiAddress {
    fn from(position: Position) -> Self {
        // This inverts the digit-by-digit walk in `From<SierpinskiAddress> for Position`. It works
        // on all the discs at once for speed, since every distance needs it. Count posts and digits
        // from 0, modulo 3. Each step of the walk is a reflection, so a disc's digit is its own
        // term less the terms of all larger discs, where a term is the disc's post, negated for an
        // even disc. With an even number of discs, add 2.
        const EVEN_DISCS: u128 = u128::MAX / 3 * 2;
        let all = ones(position.discs());
        let [_, second, third] = position.posts;
        let terms = Trits { ones: second, twos: third }.negated_at(EVEN_DISCS);
        let offset =
            Trits { ones: 0, twos: if position.discs().is_multiple_of(2) { all } else { 0 } };
        // The running sums include a disc's own term. Modulo 3, subtracting that term twice is the
        // same as adding it once.
        let digits = offset + -(terms + terms.running_sums());
        Self {
            digits: Position { posts: [all - digits.ones - digits.twos, digits.ones, digits.twos] },
        }
    }
}

impl From<SierpinskiAddress> for Position {
    fn from(address: SierpinskiAddress) -> Self {
        let mut posts = corners(address.digits.discs());
        let rollcall = address.digits().map(|digit| {
            let post = posts[digit];
            // This keeps the chosen post and swaps the other two.
            posts = posts.map(|other| other.spare(post));
            post
        });
        Self::from_rollcall(rollcall).expect("an address has 1 to 128 digits")
    }
}

impl fmt::Display for SierpinskiAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.digits.fmt(f)
    }
}

impl fmt::Debug for SierpinskiAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "SierpinskiAddress({self})")
    }
}
