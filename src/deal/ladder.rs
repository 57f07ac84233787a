//! The fixed puzzles that each teach one idea, compiled in from `assets/`.

use std::sync::LazyLock;

use hanoi::Rules;

use crate::game::{HintLevel, Origin, Puzzle, Setup};

#[derive(Clone, Copy, Debug)]
pub struct Rung {
    /// Its place on the ladder, from 0.
    pub index: usize,
    /// Which part of the ladder it is in, from 0.
    pub part: usize,
    /// The heading that stands before it in the list, if one does.
    pub heading: Option<&'static str>,
    pub name: &'static str,
    pub puzzle: Puzzle,
    pub lesson: &'static str,
}

/// The first part is under the standard rules, and the second teaches the others.
const PARTS: [&str; 2] =
    [include_str!("../../assets/ladder.txt"), include_str!("../../assets/ladder-rules.txt")];

pub static LADDER: LazyLock<Vec<Rung>> = LazyLock::new(|| {
    let mut rungs = Vec::new();
    for (part, text) in PARTS.into_iter().enumerate() {
        let mut heading = None;
        for line in text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if let Some(words) = line.strip_prefix('[') {
                heading = words.strip_suffix(']');
            } else {
                let rung = Rung::read(rungs.len(), part, line).expect("the ladder is well formed");
                rungs.push(Rung { heading: heading.take(), ..rung });
            }
        }
    }
    rungs
});

/// The rung that teaches tower moves.
const TOWER_RUNG: usize = 17;
const GATHERING_RUNG: usize = 7;
const CHAIN_RUNG: usize = 9;
const DETOUR_RUNG: usize = 14;

/// Whether tower moves are fair in a game: anywhere but on the rungs before they are taught.
pub fn are_tower_moves_fair(setup: Setup) -> bool {
    Rung::of(setup).is_none_or(|rung| rung.index >= TOWER_RUNG)
}

impl Rung {
    /// The rung that a game is played on, if any.
    pub fn of(setup: Setup) -> Option<Self> {
        if setup.origin != Origin::Ladder {
            return None;
        }
        LADDER.iter().copied().find(|rung| rung.puzzle == setup.puzzle)
    }

    pub fn next(self) -> Option<Self> {
        LADDER.get(self.index + 1).copied()
    }

    /// How much of the chain its start shows unasked. That is a part of its lesson, and no help.
    pub fn opening_hint(self) -> Option<HintLevel> {
        match self.index {
            GATHERING_RUNG => Some(HintLevel::Nudge),
            CHAIN_RUNG | DETOUR_RUNG => Some(HintLevel::Chain),
            _ => None,
        }
    }

    pub fn ends_its_part(self) -> bool {
        self.next().is_none_or(|next| next.part != self.part)
    }

    pub fn setup(self) -> Setup {
        Setup::new(self.puzzle, Origin::Ladder)
    }

    fn read(index: usize, part: usize, line: &'static str) -> Option<Self> {
        let (name, start, goal, rules, lesson) =
            match line.split('|').map(str::trim).collect::<Vec<_>>()[..] {
                [name, start, goal, lesson] => (name, start, goal, Rules::STANDARD, lesson),
                [name, start, goal, rules, lesson] => {
                    (name, start, goal, rules.parse().ok()?, lesson)
                }
                _ => return None,
            };
        let puzzle = Puzzle::new(start.parse().ok()?, goal.parse().ok()?, rules).ok()?;
        Some(Self { index, part, heading: None, name, puzzle, lesson })
    }
}

#[cfg(test)]
mod tests {
    use hanoi::ReducedPair;

    use super::*;

    #[test]
    fn every_rung_is_a_different_puzzle_with_a_lesson_that_fits() {
        assert_eq!((LADDER.len(), LADDER[TOWER_RUNG].name), (28, "The tower move"));
        for rung in &*LADDER {
            assert!(rung.lesson.is_ascii() && rung.lesson.len() <= 76, "{}", rung.name);
            assert!(rung.puzzle.par() > 0 && rung.name.len() <= 18, "{}", rung.name);
            assert_eq!(LADDER.iter().filter(|other| other.puzzle == rung.puzzle).count(), 1);
        }
    }

    #[test]
    fn the_lessons_are_true_of_their_puzzles() {
        let puzzle = |name| LADDER.iter().find(|rung| rung.name == name).unwrap().puzzle;
        let routes = |name| {
            let pair = ReducedPair::new(puzzle(name).start().into(), puzzle(name).goal().into());
            pair.map(|pair| (pair.direct(), pair.detour().unwrap())).unwrap()
        };
        assert_eq!(puzzle("Powers of two").par(), 32 + 8 + 2);
        assert_eq!(routes("Here to there"), (11, 20));
        assert_eq!(routes("The detour"), (7, 5));
        assert_eq!(routes("A dead heat"), (13, 13));
        assert_eq!(routes("Count first"), (25, 31));
        let home = puzzle("The detour home");
        let choice = crate::game::RouteChoice::between(home.start(), home.goal(), home).unwrap();
        assert_eq!((choice.direct_length(), choice.detour_length()), (Some(11), Some(9)));
    }
}
