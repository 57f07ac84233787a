//! Random positions that are reproducible: a seed always gives the same positions.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::binary::ones;
use super::{Disc, Position, PositionError, Post};

/// Deals random positions. A seed gives the same positions on every machine and in every release.
///
/// ```
/// use hanoi::Dealer;
///
/// assert_eq!(Dealer::new(7).position(20)?, Dealer::new(7).position(20)?);
/// # Ok::<(), hanoi::PositionError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Dealer {
    // A named generator, read only through `next_u64`: `rand` may change its default generator
    // and its range sampling between versions.
    generator: Xoshiro256PlusPlus,
}

impl Dealer {
    /// Creates a dealer whose positions are determined by `seed`.
    ///
    /// ```
    /// let mut dealer = hanoi::Dealer::new(2024);
    /// assert_ne!(dealer.position(64)?, dealer.position(64)?);
    /// # Ok::<(), hanoi::PositionError>(())
    /// ```
    #[must_use]
    pub fn new(seed: u64) -> Self {
        Self { generator: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// Deals a random position of `discs` discs. Each of the 3ⁿ positions is equally likely.
    ///
    /// ```
    /// assert_eq!(hanoi::Dealer::new(1).position(5)?.discs(), 5);
    /// # Ok::<(), hanoi::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// Fails unless `discs` is from 1 to 128.
    #[doc(alias = "randLocationR")]
    pub fn position(&mut self, discs: u8) -> Result<Position, PositionError> {
        Position::from_rollcall((0..discs).map(|_| self.post()))
    }

    /// Deals a random position of `discs` discs that is exactly `distance` moves from the tower on
    /// `post`. Each such position is equally likely.
    ///
    /// ```
    /// # use hanoi::{Dealer, Position, Post};
    /// let start = Dealer::new(1).position_at(10, Post::Three, 500)?;
    /// assert_eq!(start.distance(Position::tower(10, Post::Three)?)?, 500);
    /// # Ok::<(), hanoi::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// Fails unless `discs` is from 1 to 128 and `distance` is below 2ⁿ, for n discs.
    pub fn position_at(
        &mut self,
        discs: u8,
        post: Post,
        distance: u128,
    ) -> Result<Position, PositionError> {
        let largest = Disc::largest_of(discs.into())?;
        if distance > ones(discs) {
            return Err(PositionError::TooFar { discs, farthest: ones(discs) });
        }
        // Each set bit of `distance` stands for a disc that is not on the post where it is wanted.
        // That disc may be on either of the other two posts.
        let mut wanted = post;
        Position::from_rollcall(largest.and_smaller().rev().map(|disc| {
            let post = if distance & disc.bit() == 0 { wanted } else { self.post_besides(wanted) };
            wanted = wanted.spare(post);
            post
        }))
    }

    fn post(&mut self) -> Post {
        // The top two bits are 0 to 3 with equal odds, so drawing again on a 0 leaves no bias.
        loop {
            if let Some(post) = Post::new((self.generator.next_u64() >> 62) as u8) {
                return post;
            }
        }
    }

    fn post_besides(&mut self, other: Post) -> Post {
        loop {
            let post = self.post();
            if post != other {
                return post;
            }
        }
    }
}
