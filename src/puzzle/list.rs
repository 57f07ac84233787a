//! The list notation: the discs on each post.

use std::fmt;

use super::{Disc, Position, PositionError, Post};

impl Position {
    /// Builds a position from the numbers of the discs on posts 1, 2 and 3, each listed top first.
    ///
    /// ```
    /// let position = hanoi::Position::from_list([&[1, 3, 5], &[2, 4], &[6]])?;
    /// assert_eq!(position.to_string(), "312121");
    /// # Ok::<(), hanoi::PositionError>(())
    /// ```
    ///
    /// # Errors
    /// Fails unless the lists hold discs 1 to n once each, with no disc above a smaller disc.
    #[doc(alias = "list2Rollcall")]
    pub fn from_list(list: [&[u8]; 3]) -> Result<Self, PositionError> {
        let largest = Disc::largest_of(list.iter().map(|discs| discs.len()).sum())?;
        let mut posts = [0_u128; 3];
        let mut seen = 0;
        for post in Post::ALL {
            for &number in list[post] {
                let disc = Disc::new(number).ok_or(PositionError::NoSuchDisc(number.into()))?;
                if seen & disc.bit() != 0 {
                    return Err(PositionError::RepeatedDisc(disc));
                }
                if let Some(upper) = Disc::smallest_in(posts[post] & !(disc.bit() - 1)) {
                    return Err(PositionError::LargerOnSmaller { post, upper, lower: disc });
                }
                seen += disc.bit();
                posts[post] += disc.bit();
            }
        }
        match largest.and_smaller().find(|disc| seen & disc.bit() == 0) {
            Some(disc) => Err(PositionError::MissingDisc(disc)),
            None => Ok(Self { posts }),
        }
    }

    /// Displays the position in the list notation: the discs on each post, top first. To get the
    /// discs as values, use [`discs_on`](Self::discs_on).
    ///
    /// ```
    /// let position: hanoi::Position = "312121".parse()?;
    /// assert_eq!(position.list().to_string(), "{[1,3,5],[2,4],[6]}");
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    #[doc(alias = "rollcall2List")]
    #[must_use]
    pub fn list(self) -> impl fmt::Display {
        let [one, two, three] = Post::ALL.map(|post| {
            self.discs_on(post).map(|disc| disc.to_string()).collect::<Vec<_>>().join(",")
        });
        format!("{{[{one}],[{two}],[{three}]}}")
    }
}
