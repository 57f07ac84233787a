//! The two ways in which the largest disc out of place can get to its post.

use hanoi::{Disc, Move, Position, Post};

use super::Puzzle;

pub struct RouteChoice {
    /// The disc, the post that it is on, and the post where it is wanted.
    pub needed: Move,
    /// If the rules let it go at once: the moves of the smaller discs before and after it does.
    pub direct: Option<[u128; 2]>,
    /// If they let it go by way of the spare post: the same before, between and after its moves.
    pub detour: Option<[u128; 3]>,
}

impl RouteChoice {
    /// There are none between equal positions.
    pub fn between(position: Position, target: Position, puzzle: Puzzle) -> Option<Self> {
        let mut posts =
            position.rollcall().zip(target.rollcall()).zip((1..=position.discs()).rev());
        let ((from, to), number) = posts.find(|((from, to), _)| from != to)?;
        let (disc, spare, rules) = (Disc::new(number)?, from.spare(to), puzzle.rules());

        let gathered = |position, post| gather_smaller(position, disc, post);
        let before = |post| puzzle.distance(position, gathered(position, post));
        let after = |post| puzzle.distance(gathered(target, post), target);
        let between = || puzzle.distance(gathered(position, to), gathered(position, from));
        let has_detour = rules.allows(from, spare) && rules.allows(spare, to);
        Some(Self {
            needed: Move { disc, from, to },
            direct: rules.allows(from, to).then(|| [before(spare), after(spare)]),
            detour: has_detour.then(|| [before(to), between(), after(from)]),
        })
    }

    pub fn direct_length(&self) -> Option<u128> {
        self.direct.map(|[before, after]| before + 1 + after)
    }

    /// There is none, too, for a length of 2¹²⁸ or more.
    pub fn detour_length(&self) -> Option<u128> {
        let [before, between, after] = self.detour?;
        (before + 1 + after).checked_add(between + 1)
    }

    /// On a tie the direct way is taken, as routes do.
    pub fn takes_detour(&self) -> bool {
        match (self.direct_length(), self.detour_length()) {
            (Some(direct), Some(detour)) => detour < direct,
            (direct, _) => direct.is_none(),
        }
    }
}

/// A position with the discs that are smaller than one gathered on a post.
pub(super) fn gather_smaller(position: Position, disc: Disc, post: Post) -> Position {
    disc.smaller().map_or(position, |smaller| position.gathered(smaller, post))
}
