//! The solver playing on the board.

use std::time::Duration;

use super::{MainMenu, ReviewScreen, Screen, Transition, play};
use crate::app::{Action, Direction, Launch, Mode, Shared, Speed};
use crate::game::{Event, Game, Step};

pub struct Watch {
    /// The moves from where the solver took over to the goal.
    length: u32,
    is_paused: bool,
    /// How much of the wait for the next move has passed, from 0 to 1.
    waited: f64,
}

impl Watch {
    /// Hands the player's game to the solver, unless it is solved.
    pub(super) fn open(shared: &mut Shared) -> Transition {
        if shared.game().is_solved() {
            return Transition::Stay;
        }
        Transition::Push(Screen::Watch(Self::start(shared)))
    }

    pub(super) fn start(shared: &mut Shared) -> Self {
        let has_work = shared.game_mut().apply(Event::Solver).is_ok();
        let distance = shared.game().history().distance();
        let length = distance.try_into().unwrap_or(u32::MAX);
        Self { length, is_paused: !has_work, waited: 0.0 }
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        let run = moves_made(shared.game());
        match action {
            Action::TogglePause => self.is_paused = !self.is_paused || run == self.length,
            Action::Step(Direction::Backwards) => self.pause_at(run.saturating_sub(1), shared),
            Action::Step(Direction::Forwards) => self.pause_at(run + 1, shared),
            Action::Jump(Direction::Backwards) => self.pause_at(0, shared),
            Action::Jump(Direction::Forwards) => self.pause_at(self.length, shared),
            Action::Slower => shared.speed = shared.speed.slower(),
            Action::Faster => shared.speed = shared.speed.faster(),
            Action::Review => return ReviewScreen::open(shared),
            Action::Menu => return MainMenu::open(shared),
            Action::Solver => return Transition::PLAY,
            Action::Undo => {
                if run > 0 {
                    let outcome = play::undo(shared);
                    shared.after_event(outcome);
                }
                return Transition::PLAY;
            }
            Action::NewPuzzle | Action::MoreDiscs | Action::FewerDiscs | Action::Classic => {
                return Self::start_another_game(action, shared);
            }
            _ => {}
        }
        Transition::Stay
    }

    pub(in crate::app) fn tick(&mut self, elapsed: Duration, shared: &mut Shared) {
        if self.is_paused {
            return;
        }
        let due = self.waited + elapsed.as_secs_f64() * f64::from(shared.speed.moves_a_second());
        self.waited = due.fract();
        self.seek(moves_made(shared.game()).saturating_add(due as u32), shared);
        if shared.speed > Speed::FASTEST_ANIMATED {
            shared.motion.land();
        }
    }

    pub(super) fn time_to_next_move(&self, speed: Speed) -> Option<Duration> {
        let seconds = (1.0 - self.waited) / f64::from(speed.moves_a_second());
        (!self.is_paused).then(|| Duration::from_secs_f64(seconds))
    }

    /// Under `hanoi watch`, the solver plays the new puzzle too.
    fn start_another_game(action: Action, shared: &mut Shared) -> Transition {
        if !play::start_another_game(action, shared) {
            Transition::Stay
        } else if shared.mode == Mode::Watching {
            Transition::Launch(Launch::Watch(shared.speed))
        } else {
            Transition::PLAY
        }
    }

    fn pause_at(&mut self, moves: u32, shared: &mut Shared) {
        (self.is_paused, self.waited) = (true, 0.0);
        self.seek(moves, shared);
    }

    fn seek(&mut self, moves: u32, shared: &mut Shared) {
        let (from, to) = (moves_made(shared.game()), moves.min(self.length));
        if from == to {
            return;
        }
        let move_before = next_move(shared.game());
        let outcome = shared.game_mut().seek(to);
        shared.after_event(outcome);
        let single_step = match i64::from(to) - i64::from(from) {
            1 => move_before,
            -1 => next_move(shared.game()).and_then(Step::reversed),
            _ => None,
        };
        shared.motion.show(single_step);
        self.is_paused |= to == self.length;
    }
}

fn moves_made(game: &Game) -> u32 {
    game.solver_run().unwrap_or(0)
}

fn next_move(game: &Game) -> Option<Step> {
    game.puzzle().best_move(game.position()).map(Step::Move)
}
