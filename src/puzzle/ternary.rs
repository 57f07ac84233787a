//! A position's place in the Sierpinski triangle, as its distances to the corners.

use std::fmt;

use super::binary::{ones, width};
use super::{Position, PositionError, SierpinskiAddress};

/// The distances from a position to corners 1, 2 and 3 of the triangle of all positions.
///
/// ```
/// use hanoi::{Position, SierpinskiAddress, TernaryAddress};
///
/// let sierpinski = SierpinskiAddress::from("312121".parse::<Position>()?);
/// let ternary = TernaryAddress::from(sierpinski);
/// assert_eq!(ternary.to_string(), "22,45,59");
/// assert_eq!(SierpinskiAddress::from(ternary), sierpinski);
/// # Ok::<(), hanoi::ParseError>(())
/// ```
#[doc(alias("SA2TA", "TA2SA"))]
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TernaryAddress([u128; 3]);

impl TernaryAddress {
    /// Creates the address with these `distances` to corners 1, 2 and 3.
    ///
    /// ```
    /// # use hanoi::{Position, TernaryAddress};
    /// assert_eq!(Position::from(TernaryAddress::new([7, 7, 0])?).to_string(), "333");
    /// assert!(TernaryAddress::new([1, 2, 4]).is_err());
    /// # Ok::<(), hanoi::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// Fails unless each bit, up to the highest bit in use, is set in exactly two of the numbers.
    pub fn new(distances: [u128; 3]) -> Result<Self, PositionError> {
        let [a, b, c] = distances;
        let address = Self(distances);
        let places = ones(address.discs().max(1));
        if a ^ b == c && a | b == places {
            Ok(address)
        } else {
            Err(PositionError::NotAnAddress(distances))
        }
    }

    /// The distances to corners 1, 2 and 3.
    ///
    /// ```
    /// # use hanoi::{Position, TernaryAddress};
    /// assert_eq!(TernaryAddress::from("1111".parse::<Position>()?).distances(), [15, 15, 0]);
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    #[must_use]
    pub const fn distances(self) -> [u128; 3] {
        self.0
    }

    pub(super) fn discs(self) -> u8 {
        width(self.0[0].max(self.0[1]))
    }
}

impl From<SierpinskiAddress> for TernaryAddress {
    fn from(address: SierpinskiAddress) -> Self {
        // The distance to a corner has a bit set for each digit that differs from that corner.
        let all = ones(address.digits.discs());
        Self(address.digits.posts.map(|places| all - places))
    }
}

impl From<TernaryAddress> for SierpinskiAddress {
    fn from(address: TernaryAddress) -> Self {
        let all = ones(address.discs());
        Self { digits: Position { posts: address.0.map(|distance| all - distance) } }
    }
}

impl From<Position> for TernaryAddress {
    fn from(position: Position) -> Self {
        SierpinskiAddress::from(position).into()
    }
}

impl From<TernaryAddress> for Position {
    fn from(address: TernaryAddress) -> Self {
        SierpinskiAddress::from(address).into()
    }
}

impl fmt::Display for TernaryAddress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [a, b, c] = self.0;
        write!(f, "{a},{b},{c}")
    }
}
