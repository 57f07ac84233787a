//! The fewest moves between two positions.

use super::binary::{ones, width};
use super::{Disc, Position, PositionError, Post, TernaryAddress};

/// Two ternary addresses without the large discs on which they agree, since those never move.
///
/// ```
/// use hanoi::{Position, ReducedPair};
///
/// let (from, to): (Position, Position) = ("23132".parse()?, "23211".parse()?);
/// let pair = ReducedPair::new(from.into(), to.into())?;
/// assert_eq!(pair.triples(), ([7, 2, 5], [4, 7, 3]));
/// # Ok::<(), hanoi::ParseError>(())
/// ```
#[doc(alias = "reduceTA")]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ReducedPair {
    from: [u128; 3],
    to: [u128; 3],
    discs: u8,
}

impl ReducedPair {
    /// Removes from two addresses the largest discs on which they agree. Equal addresses reduce to
    /// zeros.
    ///
    /// ```
    /// # use hanoi::{ReducedPair, TernaryAddress};
    /// let address = TernaryAddress::new([22, 45, 59])?;
    /// assert_eq!(ReducedPair::new(address, address)?.triples(), ([0; 3], [0; 3]));
    /// # Ok::<(), hanoi::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// Fails if `from` and `to` have different numbers of discs.
    pub fn new(from: TernaryAddress, to: TernaryAddress) -> Result<Self, PositionError> {
        if from.discs() != to.discs() {
            return Err(PositionError::UnequalSizes(from.discs(), to.discs()));
        }
        let (from, to) = (from.distances(), to.distances());
        let discs = width((from[0] ^ to[0]) | (from[1] ^ to[1]));
        let reduce = |triple: [u128; 3]| triple.map(|distance| distance & ones(discs));
        Ok(Self { from: reduce(from), to: reduce(to), discs })
    }

    /// The three distances of each reduced address, as `(from, to)`.
    ///
    /// ```
    /// # use hanoi::{Position, ReducedPair};
    /// let pair = ReducedPair::new("331".parse::<Position>()?.into(), "333".parse::<Position>()?.into())?;
    /// assert_eq!(pair.triples(), ([0, 1, 1], [1, 1, 0]));
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    #[must_use]
    pub const fn triples(self) -> ([u128; 3], [u128; 3]) {
        (self.from, self.to)
    }

    /// Returns the largest disc that has to move, or `None` if the positions are equal.
    ///
    /// ```
    /// # use hanoi::{Disc, Position, ReducedPair};
    /// let pair = ReducedPair::new("312".parse::<Position>()?.into(), "333".parse::<Position>()?.into())?;
    /// assert_eq!(pair.largest(), Disc::new(2));
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    #[must_use]
    pub const fn largest(self) -> Option<Disc> {
        Disc::new(self.discs)
    }

    /// The length of the route on which the largest disc moves once. It is 0 for equal positions.
    ///
    /// ```
    /// # use hanoi::{Position, ReducedPair};
    /// let pair = ReducedPair::new("122".parse::<Position>()?.into(), "211".parse::<Position>()?.into())?;
    /// assert_eq!(pair.direct(), 7);
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    #[must_use]
    pub fn direct(self) -> u128 {
        let Some((high, from, to)) = self.thirds() else { return 0 };
        (self.from[to] - high) + 1 + (self.to[from] - high)
    }

    /// The length of the route on which the largest disc moves twice, by way of the spare post.
    /// Returns `None` if the positions are equal, or if the length does not fit in a `u128`.
    ///
    /// ```
    /// # use hanoi::{Position, ReducedPair};
    /// let pair = ReducedPair::new("122".parse::<Position>()?.into(), "211".parse::<Position>()?.into())?;
    /// assert_eq!(pair.detour(), Some(5));
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    #[must_use]
    pub fn detour(self) -> Option<u128> {
        let (high, from, to) = self.thirds()?;
        let spare = from.spare(to);
        ((self.from[spare] - high) + 1 + (self.to[spare] - high)).checked_add(high)
    }

    /// The fewest moves between the positions: the shorter of the two routes.
    ///
    /// ```
    /// # use hanoi::{ReducedPair, TernaryAddress};
    /// let (from, to) = (TernaryAddress::new([23, 10, 29])?, TernaryAddress::new([20, 15, 27])?);
    /// assert_eq!(ReducedPair::new(from, to)?.distance(), 5);
    /// # Ok::<(), hanoi::PositionError>(())
    /// ```
    #[doc(alias = "distTA")]
    #[must_use]
    pub fn distance(self) -> u128 {
        self.direct().min(self.detour().unwrap_or(u128::MAX))
    }

    /// Returns the bit of the largest disc that has to move, and the thirds of the triangle that
    /// `from` and `to` lie in, or `None` if the positions are equal. A triple has that bit set in
    /// every number except the number for its own third.
    fn thirds(self) -> Option<(u128, Post, Post)> {
        let high = self.largest()?.bit();
        let third = |triple: [u128; 3]| {
            Post::ALL[usize::from(triple[1] < high) + 2 * usize::from(triple[2] < high)]
        };
        Some((high, third(self.from), third(self.to)))
    }
}

impl Position {
    /// The fewest moves from this position to `to`, under the standard rules.
    ///
    /// ```
    /// # use hanoi::{Position, Post};
    /// let (from, to) = (Position::tower(128, Post::One)?, Position::tower(128, Post::Three)?);
    /// assert_eq!(from.distance(to)?, u128::MAX);
    /// # Ok::<(), hanoi::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// Fails if the two positions have different numbers of discs.
    pub fn distance(self, to: Self) -> Result<u128, PositionError> {
        ReducedPair::new(self.into(), to.into()).map(ReducedPair::distance)
    }
}
