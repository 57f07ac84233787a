//! The stages of a run, each of which asks for something new.

use hanoi::{Position, Post, Rules};
use strum::VariantArray;

use crate::game::{Call, Puzzle, post_pairs};

/// The index of the first puzzle whose goal may be a tower on any post. Before it, the goal is the
/// tower on post 3.
pub(super) const OTHER_TOWERS_FROM: u32 = 8;
/// The index of the first puzzle whose goal is not a tower.
pub(super) const FIRST_SCATTERED: u32 = 12;
/// The index of the first puzzle in which the largest disc's detour may be shorter than its direct
/// move.
pub(super) const FIRST_DETOUR: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, VariantArray)]
pub enum Stage {
    PostThree,
    AnyPost,
    Scattered,
    Detours,
}

impl Stage {
    /// The stages of a run under `rules`, in order. `Detours` is left out if the rules never allow
    /// a disc both the direct move and the detour.
    pub fn all(rules: Rules) -> impl Iterator<Item = Self> {
        let has_detours = post_pairs().any(|(from, to)| allows_both_routes(rules, from, to));
        Self::VARIANTS.iter().copied().filter(move |&stage| stage != Self::Detours || has_detours)
    }

    /// The stage of the puzzle at `index`, counted from 0, in a run under `rules`.
    pub fn at(rules: Rules, index: u32) -> Self {
        let begun = Self::all(rules).take_while(|stage| stage.first_index() <= index);
        begun.last().unwrap_or(Self::PostThree)
    }

    pub fn first_index(self) -> u32 {
        match self {
            Self::PostThree => 0,
            Self::AnyPost => OTHER_TOWERS_FROM,
            Self::Scattered => FIRST_SCATTERED,
            Self::Detours => FIRST_DETOUR,
        }
    }

    /// The stage's number, counted from 1.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// Returns a small puzzle that teaches this stage, or `None` for the first stage, which needs
    /// no example.
    pub fn example(self, rules: Rules) -> Option<Puzzle> {
        use Post::{One, Three, Two};
        let puzzle = |start: [Post; 3], goal: [Post; 3]| {
            let [start, goal] = [start, goal].map(Position::from_rollcall);
            Puzzle::new(start.ok()?, goal.ok()?, rules).ok()
        };
        match self {
            Self::PostThree => None,
            Self::AnyPost => puzzle([Two, One, Three], [One; 3]),
            Self::Scattered => puzzle([Two, One, Three], [One, Three, Two]),
            // The largest disc trades posts with the two others.
            Self::Detours => post_pairs()
                .filter(|&(from, to)| allows_both_routes(rules, from, to))
                .filter_map(|(from, to)| puzzle([from, to, to], [to, from, from]))
                .find(|&puzzle| Call::root(puzzle).is_some_and(Call::takes_detour)),
        }
    }
}

/// Whether a disc may go between two posts both directly and by the detour.
pub(super) fn allows_both_routes(rules: Rules, from: Post, to: Post) -> bool {
    let spare = from.spare(to);
    rules.allows(from, to) && rules.allows(from, spare) && rules.allows(spare, to)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_stage_after_the_first_has_an_example_under_any_rules() {
        for rules in Rules::all() {
            assert!(
                Stage::all(rules).skip(1).all(|stage| stage.example(rules).is_some()),
                "{rules}"
            );
        }
        assert_eq!(Rules::all().filter(|&rules| Stage::all(rules).count() == 3).count(), 5);
    }
}
