//! The steps of a game, which can be walked in both directions.

use std::cmp::Ordering;

use hanoi::{Position, Route};

use super::{Puzzle, Step};

/// What the latest step did to the distance.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    Closer,
    Sideways,
    Further,
}

impl Trend {
    pub fn word(self) -> &'static str {
        match self {
            Self::Closer => "Closer",
            Self::Sideways => "Sideways",
            Self::Further => "Further",
        }
    }
}

/// Where a game stands between two steps.
#[derive(Clone, Copy, Debug)]
struct Standing {
    position: Position,
    moves: u128,
}

#[derive(Clone, Debug)]
struct Entry {
    step: Step,
    /// Kept only for a step that cannot be reversed, so that a move costs 16 bytes.
    before: Option<Box<Standing>>,
}

#[derive(Clone, Debug)]
pub struct History {
    puzzle: Puzzle,
    entries: Vec<Entry>,
    /// How many entries are in effect. The rest wait for redo.
    done: usize,
    now: Standing,
}

impl History {
    pub fn new(puzzle: Puzzle) -> Self {
        let now = Standing { position: puzzle.start(), moves: 0 };
        Self { puzzle, entries: Vec::new(), done: 0, now }
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn position(&self) -> Position {
        self.now.position
    }

    pub fn moves(&self) -> u128 {
        self.now.moves
    }

    pub fn distance(&self) -> u128 {
        self.puzzle.distance_from(self.position())
    }

    pub fn wasted(&self) -> u128 {
        self.puzzle.wasted(self.moves(), self.position())
    }

    /// How many steps are in effect.
    pub fn done(&self) -> usize {
        self.done
    }

    /// The step at an index, whether it is in effect or waits for redo.
    pub fn step(&self, index: usize) -> Option<Step> {
        self.entries.get(index).map(|entry| entry.step)
    }

    pub fn last_step(&self) -> Option<Step> {
        self.step(self.done.checked_sub(1)?)
    }

    pub fn trend(&self) -> Option<Trend> {
        let (_, before) = self.line().next()?;
        Some(match self.distance().cmp(&self.puzzle.distance_from(before)) {
            Ordering::Less => Trend::Closer,
            Ordering::Equal => Trend::Sideways,
            Ordering::Greater => Trend::Further,
        })
    }

    /// The steps since the start or the last restart, latest first, each with the position before it.
    pub fn line(&self) -> impl Iterator<Item = (Step, Position)> {
        let entries =
            self.entries[..self.done].iter().rev().take_while(|entry| entry.step != Step::Restart);
        entries.scan(self.now, |standing, entry| {
            *standing = self.before(entry, *standing);
            Some((entry.step, standing.position))
        })
    }

    /// Every position on the way here, move by move, from the present one backwards.
    pub fn trail(&self) -> impl Iterator<Item = Position> {
        let earlier = self.line().flat_map(|(step, before)| {
            let route = match step {
                Step::Solver(_) => Some(self.puzzle.route_from(before)),
                Step::Tower(_) => Route::between(before, step.after(before, self.puzzle)).ok(),
                Step::Move(_) | Step::Restart => None,
            };
            let after =
                move |count| route.as_ref().map_or(before, |route| route.position_after(count));
            (0..step.moves()).rev().map(after)
        });
        [self.position()].into_iter().chain(earlier)
    }

    /// Takes a legal step, and forgets what could have been redone.
    pub(super) fn push(&mut self, step: Step) {
        let before = step.reversed().is_none().then(|| Box::new(self.now));
        self.entries.truncate(self.done);
        self.entries.push(Entry { step, before });
        self.redo();
    }

    /// Takes back the latest step as if it had never been.
    pub(super) fn retract(&mut self) {
        self.undo();
        self.entries.truncate(self.done);
    }

    pub(super) fn undo(&mut self) -> Option<Step> {
        self.done = self.done.checked_sub(1)?;
        let entry = &self.entries[self.done];
        self.now = self.before(entry, self.now);
        Some(entry.step)
    }

    pub(super) fn redo(&mut self) -> Option<Step> {
        let step = self.step(self.done)?;
        let moves = if step == Step::Restart { 0 } else { self.moves() + step.moves() };
        self.now = Standing { position: step.after(self.position(), self.puzzle), moves };
        self.done += 1;
        Some(step)
    }

    fn before(&self, entry: &Entry, after: Standing) -> Standing {
        entry.before.as_deref().copied().unwrap_or_else(|| {
            let back =
                entry.step.reversed().expect("an entry is reversible or keeps what came before");
            Standing {
                position: back.after(after.position, self.puzzle),
                moves: after.moves - back.moves(),
            }
        })
    }
}
