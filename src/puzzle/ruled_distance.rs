//! The fewest moves between two positions under any rules, worked out from the smallest disc up.
//!
//! No sum in this module overflows. If k discs never need more than 3ᵏ − 1 moves, the detour of the
//! next larger disc moves those k discs three times and itself twice, which is at most 3ᵏ⁺¹ − 1
//! moves.

use super::binary::width;
use super::{Disc, Position, PositionError, Post, Rules};

impl Rules {
    /// The fewest moves from `start` to `goal` under these rules.
    ///
    /// ```
    /// # use hanoi::Rules;
    /// let (start, goal) = ("1111".parse()?, "3333".parse()?);
    /// assert_eq!(Rules::STANDARD.distance(start, goal)?, 15);
    /// assert_eq!(Rules::ADJACENT.distance(start, goal)?, 80);
    /// # Ok::<(), hanoi::ParseError>(())
    /// ```
    ///
    /// # Errors
    /// Fails if the positions have different numbers of discs, or more than [`Rules::most_discs`].
    pub fn distance(self, start: Position, goal: Position) -> Result<u128, PositionError> {
        if self == Self::STANDARD {
            return start.distance(goal);
        }
        self.check_sizes(start, goal)?;
        let Some(largest) = start.largest_difference(goal) else { return Ok(0) };
        let mut costs = Costs::of_no_discs(self);
        for disc in largest.and_smaller().filter(|&disc| disc < largest) {
            costs = costs.with_disc(start.holder(disc), goal.holder(disc));
        }
        Ok(costs.between(start.holder(largest), goal.holder(largest)).length)
    }
}

impl Position {
    /// Returns the largest disc that is on different posts in `self` and `other`, or `None` if they
    /// are equal. Both positions must have the same number of discs.
    pub(super) fn largest_difference(self, other: Self) -> Option<Disc> {
        let differing = (self.posts[0] ^ other.posts[0]) | (self.posts[1] ^ other.posts[1]);
        Disc::new(width(differing))
    }
}

/// How a disc gets from one post to another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    /// The disc goes in one move, while the smaller discs wait on the spare post.
    Direct,
    /// The disc goes in two moves, by way of the spare post. The smaller discs wait on the target
    /// post during its first move, and on the source post during its second.
    Detour,
}

/// The shorter allowed way for a disc to change posts, with the number of moves that the disc and
/// the smaller discs then make.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub way: Way,
    pub length: u128,
}

/// For towers of one height, the fewest moves that carry a tower between each pair of posts,
/// indexed as `[from][to]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct TowerLengths([[u128; 3]; 3]);

impl TowerLengths {
    pub fn get(&self, from: Post, to: Post) -> u128 {
        self.0[from][to]
    }

    /// Returns the lengths for towers that are one disc taller. From tower to tower, the direct way
    /// is shorter than the detour wherever both are allowed. The tests check that for every height
    /// under all rules.
    pub fn taller(&self, rules: Rules) -> Self {
        let mut taller = Self::default();
        for (from, to) in Post::PAIRS {
            let spare = from.spare(to);
            taller.0[from][to] = if rules.allows(from, to) {
                self.get(from, spare) + 1 + self.get(spare, to)
            } else {
                self.get(from, to) + 1 + self.get(to, from) + 1 + self.get(from, to)
            };
        }
        taller
    }
}

/// The fewest moves needed to rearrange discs 1 to k, for some k. They decide which way is shorter
/// for disc k + 1, which the methods call the next disc.
#[derive(Clone, Copy)]
pub(super) struct Costs {
    rules: Rules,
    towers: TowerLengths,
    /// For each post, the fewest moves that take the discs from their places in the start to a
    /// tower on that post.
    gather: [u128; 3],
    /// For each post, the fewest moves that take the discs from a tower on that post to their
    /// places in the goal.
    scatter: [u128; 3],
}

impl Costs {
    pub fn of_no_discs(rules: Rules) -> Self {
        Self { rules, towers: TowerLengths::default(), gather: [0; 3], scatter: [0; 3] }
    }

    /// Returns the costs with the next larger disc included. `start` and `goal` are that disc's
    /// posts in the start and in the goal.
    pub fn with_disc(&self, start: Post, goal: Post) -> Self {
        let (mut gather, mut scatter) = (self.gather, self.scatter);
        for post in Post::ALL {
            if post != start {
                gather[post] = self.gathering(start, post).length;
            }
            if post != goal {
                scatter[post] = self.scattering(post, goal).length;
            }
        }
        Self { rules: self.rules, towers: self.towers.taller(self.rules), gather, scatter }
    }

    /// The best way for the next larger disc to go from `from` to `to`, when the smaller discs
    /// begin as in the start and end as in the goal.
    pub fn between(&self, from: Post, to: Post) -> Crossing {
        self.cross(from, to, |pile| self.gather[pile], |pile| self.scatter[pile])
    }

    /// The best way for the next larger disc to go from `from` to `to`, when the smaller discs
    /// begin as in the start and end as a tower on `to`.
    pub fn gathering(&self, from: Post, to: Post) -> Crossing {
        self.cross(from, to, |pile| self.gather[pile], |pile| self.towers.get(pile, to))
    }

    /// The best way for the next larger disc to go from `from` to `to`, when the smaller discs
    /// begin as a tower on `from` and end as in the goal.
    pub fn scattering(&self, from: Post, to: Post) -> Crossing {
        self.cross(from, to, |pile| self.towers.get(from, pile), |pile| self.scatter[pile])
    }

    /// Returns the shorter allowed way for the next larger disc to go from `from` to `to`.
    /// `before(post)` is the cost of piling the smaller discs on `post` before the disc first
    /// moves. `after(post)` is the cost of taking them from `post` to where they end, after it last
    /// moves.
    fn cross(
        &self,
        from: Post,
        to: Post,
        before: impl Fn(Post) -> u128,
        after: impl Fn(Post) -> u128,
    ) -> Crossing {
        let spare = from.spare(to);
        let direct = before(spare) + 1 + after(spare);
        let detour = before(to) + 1 + self.towers.get(to, from) + 1 + after(from);
        // A tie must stay with the direct way, since saved games replay the solver's choices.
        let detour_wins = self.rules.allows_detour(from, to) && detour < direct;
        if detour_wins || !self.rules.allows(from, to) {
            Crossing { way: Way::Detour, length: detour }
        } else {
            Crossing { way: Way::Direct, length: direct }
        }
    }
}
