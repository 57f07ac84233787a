//! The solver playing on the board.

use std::time::Duration;

use super::{Action, Table};
use crate::game::{Event, Plan, Step};

/// Moves a second.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(u32);

impl Speed {
    pub const USUAL: Self = Self(2);
    pub const FASTEST: u32 = 1_000_000;
    /// Where `[` and `]` stop.
    const NOTCHES: [u32; 12] = [1, 2, 4, 10, 30, 100, 300, 1000, 3000, 10_000, 50_000, 300_000];
    /// Any faster, and a disc has not landed when the next one leaves.
    const FASTEST_FLOWN: Self = Self(4);

    pub fn new(moves_a_second: u32) -> Option<Self> {
        (1..=Self::FASTEST).contains(&moves_a_second).then_some(Self(moves_a_second))
    }

    pub fn moves_a_second(self) -> u32 {
        self.0
    }

    pub(super) fn changed(self, action: Action) -> Self {
        let mut notches = Self::NOTCHES.into_iter().map(Self);
        match action {
            Action::Faster => notches.find(|&notch| notch > self),
            _ => notches.rfind(|&notch| notch < self),
        }
        .unwrap_or(self)
    }
}

pub struct Watch {
    /// The moves from where the solver took over to the goal.
    length: u32,
    paused: bool,
    /// The part of the next move that time has already paid for.
    earned: f64,
}

impl Watch {
    /// Hands the game to the solver, unless it is over.
    pub(super) fn start(table: &mut Table) -> Option<Self> {
        table.assist(Event::Solver).then(|| Self {
            length: table.game().history().distance().try_into().unwrap_or(u32::MAX),
            paused: false,
            earned: 0.0,
        })
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub(super) fn update(&mut self, action: Action, table: &mut Table) {
        let at = table.game().solver_run().unwrap_or(0);
        let to = match action {
            Action::Enter => return self.paused = !self.paused || at == self.length,
            Action::Left => at.saturating_sub(1),
            Action::Right => at + 1,
            Action::First => 0,
            Action::Last => self.length,
            _ => return,
        };
        (self.paused, self.earned) = (true, 0.0);
        self.seek(to, true, table);
    }

    pub(super) fn tick(&mut self, elapsed: Duration, speed: Speed, table: &mut Table) {
        if !self.paused {
            let earned = self.earned + elapsed.as_secs_f64() * f64::from(speed.0);
            self.earned = earned.fract();
            let to = table.game().solver_run().unwrap_or(0).saturating_add(earned as u32);
            self.seek(to, speed <= Speed::FASTEST_FLOWN, table);
        }
    }

    pub(super) fn next_move(&self, speed: Speed) -> Option<Duration> {
        (!self.paused).then(|| Duration::from_secs_f64((1.0 - self.earned) / f64::from(speed.0)))
    }

    fn seek(&mut self, to: u32, may_fly: bool, table: &mut Table) {
        let (from, to) = (table.game().solver_run().unwrap_or(0), to.min(self.length));
        if from == to {
            return;
        }
        let next_move =
            |table: &Table| Plan::new(table.game().history()).map(|plan| Step::Move(plan.step));
        let forwards = next_move(table).filter(|_| to == from + 1);
        table.assist(Event::Seek(to));
        let backwards = next_move(table).filter(|_| to + 1 == from).and_then(Step::reversed);
        table.show(forwards.or(backwards).filter(|_| may_fly));
        self.paused |= to == self.length;
    }
}
