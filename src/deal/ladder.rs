//! The fixed puzzles that each teach one idea, compiled in from `assets/`.

use std::sync::LazyLock;

use crate::game::{Origin, Puzzle, Setup};

#[derive(Clone, Copy, Debug)]
pub struct Rung {
    /// Its place on the ladder, from 0.
    pub index: usize,
    pub name: &'static str,
    pub puzzle: Puzzle,
    pub lesson: &'static str,
}

pub static LADDER: LazyLock<Vec<Rung>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/ladder.txt").lines();
    let rungs = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).enumerate();
    rungs.map(|(index, line)| Rung::read(index, line).expect("ladder.txt is well formed")).collect()
});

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

    pub fn setup(self) -> Setup {
        Setup::new(self.puzzle, Origin::Ladder)
    }

    fn read(index: usize, line: &'static str) -> Option<Self> {
        let mut fields = line.split('|').map(str::trim);
        let name = fields.next()?;
        let puzzle =
            Puzzle::new(fields.next()?.parse().ok()?, fields.next()?.parse().ok()?).ok()?;
        Some(Self { index, name, puzzle, lesson: fields.next()? })
    }
}

#[cfg(test)]
mod tests {
    use hanoi::ReducedPair;

    use super::*;

    #[test]
    fn every_rung_is_a_different_puzzle_with_a_lesson_that_fits() {
        assert_eq!(LADDER.len(), 20);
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
    }
}
