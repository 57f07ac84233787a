//! Rows of 128 digits modulo 3, worked on all at once.

use std::ops::{Add, Neg};

/// A place is 1 or 2 if it has its bit in the word of that name, and otherwise 0.
#[derive(Clone, Copy)]
pub(super) struct Trits {
    pub ones: u128,
    pub twos: u128,
}

impl Trits {
    /// The row with some of its places negated.
    pub fn negated_at(self, places: u128) -> Self {
        let swapped = (self.ones | self.twos) & places;
        Self { ones: self.ones ^ swapped, twos: self.twos ^ swapped }
    }

    /// Each place becomes the sum of itself and all the higher ones. Every round doubles how far
    /// the sums reach.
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
