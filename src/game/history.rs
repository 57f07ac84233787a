//! The steps of a game, which can be walked in both directions.

use hanoi::{Move, Position};

use super::Puzzle;

/// What one undo takes back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Move(Move),
    Restart,
}

/// Where a game stands between two steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub position: Position,
    pub moves: u128,
}

#[derive(Clone, Debug)]
struct Entry {
    step: Step,
    /// Kept only for a step that cannot be played backwards, so that a plain move costs 16 bytes.
    before: Option<Box<Standing>>,
}

impl Entry {
    fn before(&self, after: Standing) -> Standing {
        match (&self.before, self.step) {
            (Some(before), _) => **before,
            (None, Step::Move(step)) => Standing {
                position: moved(after.position, Move { from: step.to, to: step.from, ..step }),
                moves: after.moves - 1,
            },
            (None, _) => unreachable!("only a plain move is stored without what came before"),
        }
    }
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

    pub fn now(&self) -> Standing {
        self.now
    }

    /// Takes a legal step, and forgets what could have been redone.
    pub fn push(&mut self, step: Step) {
        let before = (!matches!(step, Step::Move(_))).then(|| Box::new(self.now));
        self.entries.truncate(self.done);
        self.entries.push(Entry { step, before });
        self.redo();
    }

    pub fn undo(&mut self) -> Option<Step> {
        let (step, before) = self.past().next()?;
        self.now = before;
        self.done -= 1;
        Some(step)
    }

    pub fn redo(&mut self) -> Option<Step> {
        let step = self.entries.get(self.done)?.step;
        let Standing { position, moves } = self.now;
        self.now = match step {
            Step::Move(step) => Standing { position: moved(position, step), moves: moves + 1 },
            Step::Restart => Standing { position: self.puzzle.start(), moves: 0 },
        };
        self.done += 1;
        Some(step)
    }

    /// The steps in effect, latest first, each with the standing before it.
    pub fn past(&self) -> impl Iterator<Item = (Step, Standing)> {
        self.entries[..self.done].iter().rev().scan(self.now, |standing, entry| {
            *standing = entry.before(*standing);
            Some((entry.step, *standing))
        })
    }
}

fn moved(mut position: Position, step: Move) -> Position {
    position.make_move(step.from, step.to).expect("history holds only legal moves");
    position
}
