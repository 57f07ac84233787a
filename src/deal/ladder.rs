//! The ladder: fixed puzzles that each teach one idea, compiled in from `assets/`.

use std::sync::LazyLock;

use hanoi::Rules;

use crate::game::{Origin, Puzzle, Setup};

/// One puzzle of the ladder, with its name and its lesson.
#[derive(Clone, Copy, Debug)]
pub struct Rung {
    /// The rung's index in [`LADDER`], counted from 0.
    pub index: usize,
    /// The index of the part of the ladder that the rung is in, counted from 0.
    pub part: usize,
    /// The heading shown above this rung in the list of rungs, if the rung starts a section.
    pub heading: Option<&'static str>,
    pub name: &'static str,
    pub puzzle: Puzzle,
    pub lesson: &'static str,
}

/// The text of the ladder's two parts. The first part uses the standard rules, and the second
/// teaches other rules.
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

/// How much a rung tells the player while they play it. None of it counts as help.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Guidance {
    /// The rung lists its steps, and names every move.
    EveryMove,
    /// The rung lists its steps, and names the move only after a mistake.
    Steps,
    /// The rung shows only its lesson.
    Lesson,
}

// The indices of the rungs that teach these things.
const RECURSION_RUNG: usize = 3;
const CHAIN_RUNG: usize = 9;
const TOWER_RUNG: usize = 17;
/// How many of the first rungs list their steps. The goal of each is a tower.
const RUNGS_WITH_STEPS: usize = 11;
/// The indices of the later rungs that name their first move, with its chain of reasons.
const OPEN_WITH_A_MOVE: [usize; 5] = [CHAIN_RUNG, 14, 16, 18, 21];

/// Whether a game with this `setup` can earn the top grade with tower moves. It can everywhere
/// except on the rungs before the rung that teaches them.
pub fn are_tower_moves_fair(setup: Setup) -> bool {
    Rung::of(setup).is_none_or(|rung| rung.index >= TOWER_RUNG)
}

/// The puzzle on which the function is shown: the tower of the rung that teaches recursion.
pub fn function_example() -> Setup {
    Setup::new(LADDER[RECURSION_RUNG].puzzle, Origin::Chosen)
}

impl Rung {
    /// Returns the rung that `setup` is a game of, or `None` if it is not a game of the ladder.
    pub fn of(setup: Setup) -> Option<Self> {
        if setup.origin != Origin::Ladder {
            return None;
        }
        LADDER.iter().copied().find(|rung| rung.puzzle == setup.puzzle)
    }

    pub fn next(self) -> Option<Self> {
        LADDER.get(self.index + 1).copied()
    }

    pub fn guidance(self) -> Guidance {
        match self.index {
            ..RECURSION_RUNG => Guidance::EveryMove,
            RECURSION_RUNG..RUNGS_WITH_STEPS => Guidance::Steps,
            _ => Guidance::Lesson,
        }
    }

    pub fn opens_with_a_move(self) -> bool {
        OPEN_WITH_A_MOVE.contains(&self.index)
    }

    pub fn teaches_recursion(self) -> bool {
        self.index == RECURSION_RUNG
    }

    /// Whether this rung teaches the chain of reasons, which solves any deal.
    pub fn teaches_the_chain(self) -> bool {
        self.index == CHAIN_RUNG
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
            assert!(
                rung.lesson.is_ascii() && textwrap::wrap(rung.lesson, 78).len() <= 2,
                "{}",
                rung.name
            );
            assert!(!rung.lesson.to_lowercase().contains("first"), "{}", rung.name);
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
        assert_eq!(routes("Count both ways"), (25, 31));
        let home = puzzle("The detour home");
        let choice = crate::game::RouteChoice::between(home.start(), home.goal(), home).unwrap();
        assert_eq!((choice.direct_length(), choice.detour_length()), (Some(11), Some(9)));
    }
}
