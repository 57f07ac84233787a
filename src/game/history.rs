//! The steps of a game, with undo and redo.

use std::cmp::Ordering;

use hanoi::Position;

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

/// The state of a game between two steps.
#[derive(Clone, Copy, Debug)]
struct Checkpoint {
    position: Position,
    moves: u128,
}

#[derive(Clone, Debug)]
struct PastStep {
    step: Step,
    /// The state before the step. It is stored only for a step that cannot be reversed, so that an
    /// ordinary move takes little memory.
    before: Option<Box<Checkpoint>>,
}

#[derive(Clone, Debug)]
pub struct History {
    puzzle: Puzzle,
    items: Vec<PastStep>,
    /// How many of `items` are in effect. The items after them were undone, and can be redone.
    done: usize,
    now: Checkpoint,
}

impl History {
    pub fn new(puzzle: Puzzle) -> Self {
        let now = Checkpoint { position: puzzle.start(), moves: 0 };
        Self { puzzle, items: Vec::new(), done: 0, now }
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

    /// The number of steps that have been made and not undone.
    pub fn done(&self) -> usize {
        self.done
    }

    /// Returns the step at `index`, even if it was undone and can be redone, or `None` if there is
    /// no such step.
    pub fn step(&self, index: usize) -> Option<Step> {
        self.items.get(index).map(|item| item.step)
    }

    pub fn last_step(&self) -> Option<Step> {
        self.step(self.done.checked_sub(1)?)
    }

    pub fn trend(&self) -> Option<Trend> {
        let (_, before) = self.steps_back().next()?;
        Some(match self.distance().cmp(&self.puzzle.distance_from(before)) {
            Ordering::Less => Trend::Closer,
            Ordering::Equal => Trend::Sideways,
            Ordering::Greater => Trend::Further,
        })
    }

    /// The steps since the start or the last restart, latest first, each with the position before
    /// that step.
    pub fn steps_back(&self) -> impl Iterator<Item = (Step, Position)> {
        let items =
            self.items[..self.done].iter().rev().take_while(|item| item.step != Step::Restart);
        items.scan(self.now, |checkpoint, item| {
            *checkpoint = self.before(item, *checkpoint);
            Some((item.step, checkpoint.position))
        })
    }

    /// The number of moves that each step wasted, for the steps since the start or the last
    /// restart, latest first.
    pub fn wasted_by_steps_back(&self) -> impl Iterator<Item = u128> {
        self.steps_back().scan(self.position(), |after, (step, before)| {
            let wasted = self.puzzle.starting_at(before).wasted(step.moves(), *after);
            *after = before;
            Some(wasted)
        })
    }

    /// Whether the latest step wasted moves, or the step that was undone last did.
    pub fn is_at_mistake(&self) -> bool {
        let (here, puzzle) = (self.position(), self.puzzle);
        let is_wasteful = |step: Step| {
            puzzle.starting_at(here).wasted(step.moves(), step.after(here, puzzle)) > 0
        };
        self.wasted_by_steps_back().next() > Some(0)
            || self.step(self.done).is_some_and(is_wasteful)
    }

    /// The route that the player is on, and how many of its moves they have made. That is the
    /// puzzle itself while the position lies on a shortest route from its start. Otherwise it is
    /// the puzzle from the position after the latest wasted move.
    pub fn present_route(&self) -> (Puzzle, u128) {
        let from_start = self.puzzle.distance(self.puzzle.start(), self.position());
        if from_start + self.distance() == self.puzzle.par() {
            return (self.puzzle, from_start);
        }
        let good_steps = self.wasted_by_steps_back().take_while(|&wasted| wasted == 0).count();
        let first_good = self.steps_back().take(good_steps).last();
        let route =
            self.puzzle.starting_at(first_good.map_or(self.position(), |(_, before)| before));
        (route, route.par() - self.distance())
    }

    /// Every position that the game has passed through since the start or the last restart, move by
    /// move, from the current position backwards.
    pub fn trail(&self) -> impl Iterator<Item = Position> {
        let earlier = self.steps_back().flat_map(|(step, before)| {
            let route = match step {
                Step::Solver(_) => Some(self.puzzle.route_from(before)),
                Step::Tower(..) => Some(self.puzzle.route(before, step.after(before, self.puzzle))),
                Step::Move(_) | Step::Restart => None,
            };
            let after =
                move |count| route.as_ref().map_or(before, |route| route.position_after(count));
            (0..step.moves()).rev().map(after)
        });
        [self.position()].into_iter().chain(earlier)
    }

    /// Adds `step`, which must be legal and lead to `position`. Discards the steps that could be
    /// redone.
    pub(super) fn push(&mut self, step: Step, position: Position) {
        let before = step.reversed().is_none().then(|| Box::new(self.now));
        self.items.truncate(self.done);
        self.items.push(PastStep { step, before });
        self.advance(step, position);
    }

    /// Undoes the latest step and removes it, so that it cannot be redone.
    pub(super) fn remove_last(&mut self) {
        self.undo();
        self.items.truncate(self.done);
    }

    pub(super) fn undo(&mut self) -> Option<Step> {
        self.done = self.done.checked_sub(1)?;
        let item = &self.items[self.done];
        self.now = self.before(item, self.now);
        Some(item.step)
    }

    pub(super) fn redo(&mut self) -> Option<Step> {
        let step = self.step(self.done)?;
        self.advance(step, step.after(self.position(), self.puzzle));
        Some(step)
    }

    fn advance(&mut self, step: Step, position: Position) {
        let moves = if step == Step::Restart { 0 } else { self.moves() + step.moves() };
        self.now = Checkpoint { position, moves };
        self.done += 1;
    }

    /// Returns the state before the step `item`, given the state `after` it.
    fn before(&self, item: &PastStep, after: Checkpoint) -> Checkpoint {
        item.before.as_deref().copied().unwrap_or_else(|| {
            let back =
                item.step.reversed().expect("a step is reversible or keeps what came before");
            Checkpoint {
                position: back.after(after.position, self.puzzle),
                moves: after.moves - back.moves(),
            }
        })
    }
}
