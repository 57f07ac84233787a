//! Arithmetic modulo 3 on 128 digits at once.

use std::ops::{Add, Neg};

/// A row of 128 digits modulo 3, stored as two bit masks. A digit is 1 if its bit is set in `ones`,
/// 2 if its bit is set in `twos`, and otherwise 0.
#[derive(Clone, Copy)]
pub(super) struct Trits {
    pub ones: u128,
    pub twos: u128,
}

impl Trits {
    /// Returns this row with the digits selected by the bit mask `places` negated modulo 3.
    pub fn negated_at(self, places: u128) -> Self {
        let swapped = (self.ones | self.twos) & places;
        Self { ones: self.ones ^ swapped, twos: self.twos ^ swapped }
    }

    /// Returns the row in which each digit is the sum, modulo 3, of that digit and all the higher
    /// digits. Each round of the fold doubles the number of digits that a sum covers.
    pub fn running_sums(self) -> Self {
        [1, 2, 4, 8, 16, 32, 64].into_iter().fold(self, |sums, reach| {
            sums + Self { ones: sums.ones >> reach, twos: sums.twos >> reach }
        })
    }
}

impl Add for Trits {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        let unequal = (self.ones | other.twos) ^ (self.twos | other.ones);
        Self { ones: (self.twos | other.twos) ^ unequal, twos: (self.ones | other.ones) ^ unequal }
    }
}

impl Neg for Trits {
    type Output = Self;

    fn neg(self) -> Self {
        Self { ones: self.twos, twos: self.ones }
    }
}
