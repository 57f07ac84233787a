//! The two ways in which the largest disc out of place can get to its post.

use hanoi::{Disc, Move, Position, Post};

use super::{Puzzle, largest_difference};

/// The costs of the direct way and of the detour, for the largest disc that is out of place.
pub struct RouteChoice {
    /// The disc, the post that it is on, and the post where it is wanted.
    pub needed: Move,
    /// The numbers of moves that the smaller discs make before and after the disc's direct move.
    /// `None` if the rules forbid that move.
    pub direct: Option<[u128; 2]>,
    /// The numbers of moves that the smaller discs make before, between and after the disc's two
    /// moves by way of the spare post. `None` if the rules forbid either move.
    pub detour: Option<[u128; 3]>,
}

impl RouteChoice {
    /// Returns the choice for the largest disc that is on different posts in `position` and
    /// `target`, or `None` if the positions are equal.
    pub fn between(position: Position, target: Position, puzzle: Puzzle) -> Option<Self> {
        let needed @ Move { disc, from, to } = largest_difference(position, target)?;
        let (spare, rules) = (from.spare(to), puzzle.rules());

        let gathered = |position, post| gather_smaller(position, disc, post);
        let before = |post| puzzle.distance(position, gathered(position, post));
        let after = |post| puzzle.distance(gathered(target, post), target);
        let between = || puzzle.distance(gathered(position, to), gathered(position, from));
        let has_detour = rules.allows(from, spare) && rules.allows(spare, to);
        Some(Self {
            needed,
            direct: rules.allows(from, to).then(|| [before(spare), after(spare)]),
            detour: has_detour.then(|| [before(to), between(), after(from)]),
        })
    }

    pub fn direct_length(&self) -> Option<u128> {
        self.direct.map(|[before, after]| before + 1 + after)
    }

    /// The total number of moves with the detour. Returns `None` if the rules forbid the detour, or
    /// if the total does not fit in a `u128`.
    pub fn detour_length(&self) -> Option<u128> {
        let [before, between, after] = self.detour?;
        (before + 1 + after).checked_add(between + 1)
    }

    /// Whether the shortest route takes the detour. On a tie it takes the direct way, as the
    /// library's routes do.
    pub fn takes_detour(&self) -> bool {
        match (self.direct_length(), self.detour_length()) {
            (Some(direct), Some(detour)) => detour < direct,
            (direct, _) => direct.is_none(),
        }
    }
}

/// Returns `position` with all the discs smaller than `disc` moved to `post`.
pub(super) fn gather_smaller(position: Position, disc: Disc, post: Post) -> Position {
    disc.smaller().map_or(position, |smaller| position.gathered(smaller, post))
}
