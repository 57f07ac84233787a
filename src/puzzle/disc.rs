//! A disc, known by its size.

use std::fmt;

use super::PositionError;

/// A disc. Its number is its size: 1 is the smallest and 128 the largest there can be.
///
/// ```
/// use hanoi::Disc;
///
/// assert!(Disc::new(2) < Disc::new(3));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Disc(u8);

impl Disc {
    /// The smallest disc, number 1.
    pub const MIN: Self = Self(1);
    /// The largest disc there can be, number 128.
    pub const MAX: Self = Self(128);

    /// Returns the disc with this `number`, or `None` unless `number` is from 1 to 128.
    ///
    /// ```
    /// # use hanoi::Disc;
    /// assert_eq!(Disc::new(128), Some(Disc::MAX));
    /// assert_eq!(Disc::new(0), None);
    /// ```
    #[must_use]
    pub const fn new(number: u8) -> Option<Self> {
        if number >= Self::MIN.0 && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// The disc's number.
    ///
    /// ```
    /// assert_eq!(hanoi::Disc::MIN.number(), 1);
    /// ```
    #[must_use]
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Returns the next smaller disc, or `None` for disc 1.
    ///
    /// ```
    /// # use hanoi::Disc;
    /// assert_eq!(Disc::MAX.smaller(), Disc::new(127));
    /// assert_eq!(Disc::MIN.smaller(), None);
    /// ```
    #[must_use]
    pub const fn smaller(self) -> Option<Self> {
        Self::new(self.0 - 1)
    }

    /// Returns the largest disc of a position with `count` discs, or an error unless `count` is
    /// from 1 to 128.
    pub(super) fn largest_of(count: usize) -> Result<Self, PositionError> {
        match u8::try_from(count).ok().and_then(Self::new) {
            Some(disc) => Ok(disc),
            None if count == 0 => Err(PositionError::NoDiscs),
            None => Err(PositionError::TooManyDiscs(count)),
        }
    }

    /// Iterates over the discs from disc 1 up to and including `self`.
    pub(super) fn and_smaller(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator {
        (0..self.0).map(|below| Self(below + 1))
    }

    /// The mask of this disc in a bit set of discs. Disc 1 is the lowest bit.
    pub(super) const fn bit(self) -> u128 {
        1 << (self.0 - 1)
    }

    /// Returns the smallest disc in the bit set `set`, or `None` if the set is empty.
    pub(super) const fn smallest_in(set: u128) -> Option<Self> {
        Self::new(set.trailing_zeros() as u8 + 1)
    }
}

/// Converts a number to a disc like [`Disc::new`], but with an error that says what is wrong.
///
/// ```
/// # use hanoi::{Disc, PositionError};
/// assert_eq!(Disc::try_from(1), Ok(Disc::MIN));
/// assert_eq!(Disc::try_from(129), Err(PositionError::NoSuchDisc(129)));
/// ```
impl TryFrom<u8> for Disc {
    type Error = PositionError;

    fn try_from(number: u8) -> Result<Self, PositionError> {
        Self::new(number).ok_or(PositionError::NoSuchDisc(number.into()))
    }
}

impl fmt::Display for Disc {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
