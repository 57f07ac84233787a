//! The fewest moves between two positions under any rules, worked out from the smallest disc up.
//!
//! No sum here overflows. If k discs never need more than 3ᵏ − 1 moves, the longer way for the
//! next disc takes three such stretches and two moves, which is at most 3ᵏ⁺¹ − 1.

use super::binary::width;
use super::{Disc, Position, PositionError, Post, Rules};

impl Rules {
    /// The fewest moves from one position to another.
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
    /// If the positions have different numbers of discs, or more than [`Rules::most_discs`].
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
    /// The largest disc that is on different posts in two positions of one size.
    pub(super) fn largest_difference(self, other: Self) -> Option<Disc> {
        let differing = (self.posts[0] ^ other.posts[0]) | (self.posts[1] ^ other.posts[1]);
        Disc::new(width(differing))
    }
}

/// How a disc gets from one post to another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    /// In one move, while the smaller discs wait on the spare post.
    Direct,
    /// By way of the spare post. The smaller discs wait on its target, and then on its source.
    Detour,
}

/// The better way for a disc, with the number of moves that it and the smaller discs then make.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    pub way: Way,
    pub length: u128,
}

/// The fewest moves that carry a tower of some height, by source and then by target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct TowerLengths([[u128; 3]; 3]);

impl TowerLengths {
    pub fn get(&self, from: Post, to: Post) -> u128 {
        self.0[from][to]
    }

    /// The lengths for one disc more. From tower to tower, the direct way is the shorter wherever
    /// both are allowed. The tests check that for every height under all rules.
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

/// What it costs to get the discs up to some size out of the way of the next one.
#[derive(Clone, Copy)]
pub(super) struct Costs {
    rules: Rules,
    towers: TowerLengths,
    /// From their places in the start to a tower on each post.
    gather: [u128; 3],
    /// From a tower on each post to their places in the goal.
    scatter: [u128; 3],
}

impl Costs {
    pub fn of_no_discs(rules: Rules) -> Self {
        Self { rules, towers: TowerLengths::default(), gather: [0; 3], scatter: [0; 3] }
    }

    /// The costs with the next disc included, which has these posts in the start and the goal.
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

    /// The next disc changes posts, while the smaller ones go from the start to the goal.
    pub fn between(&self, from: Post, to: Post) -> Crossing {
        self.cross(from, to, |pile| self.gather[pile], |pile| self.scatter[pile])
    }

    /// The next disc changes posts, while the smaller ones go from the start to a tower on it.
    pub fn gathering(&self, from: Post, to: Post) -> Crossing {
        self.cross(from, to, |pile| self.gather[pile], |pile| self.towers.get(pile, to))
    }

    /// The next disc changes posts, while the smaller ones go from a tower on it to the goal.
    pub fn scattering(&self, from: Post, to: Post) -> Crossing {
        self.cross(from, to, |pile| self.towers.get(from, pile), |pile| self.scatter[pile])
    }

    /// Compares the two ways, given what it costs to pile the smaller discs on a post before the
    /// disc first moves, and to take them from a post after it last moves.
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
