//! Helpers for the binary digits of a number.

/// Iterates over the binary digits of `number`, lowest first. Yields nothing for zero.
///
/// ```
/// assert!(hanoi::binary_digits(6).eq([0, 1, 1]));
/// ```
#[doc(alias = "int2baseTwo")]
#[must_use]
pub fn binary_digits(number: u128) -> impl DoubleEndedIterator<Item = u8> + ExactSizeIterator {
    (0..width(number)).map(move |place| u8::from(number >> place & 1 == 1))
}

/// How many binary digits a number has.
pub(super) const fn width(number: u128) -> u8 {
    (u128::BITS - number.leading_zeros()) as u8
}

/// The number with its lowest `count` bits set, 2^count − 1, for a count of up to 128.
pub(super) const fn ones(count: u8) -> u128 {
    !u128::MAX.unbounded_shl(count as u32)
}
