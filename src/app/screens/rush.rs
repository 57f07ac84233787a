//! The rush on the board, from its first position to its results.

use std::time::Duration;

use super::{MainMenu, Transition};
use crate::app::{Action, Attempt, Launch, Shared, StoreRequest};
use crate::game::{Answer, Origin, Rush, RushSetup};
use crate::records::Run;

/// After a miss or the end of a run, keys are ignored for this long, since they were typed ahead.
const TYPED_AHEAD: Duration = Duration::from_millis(600);
/// A key that makes moves keeps them ignored for this long after it.
const STILL_TYPING: Duration = Duration::from_millis(250);

#[derive(Clone, Copy)]
pub enum Phase {
    /// The board waits for an answer.
    Asking,
    /// The board shows the best move after a miss, and waits for any key.
    Explaining(Answer),
    Results,
    /// The board waits for a second try, after the run.
    Retrying,
    ExplainingRetry(Answer),
}

pub struct RushScreen {
    rush: Rush,
    attempt: Attempt,
    phase: Phase,
    /// How much longer keys are ignored.
    ignoring_keys: Duration,
    /// The right answer that led to the position on show.
    last_right: Option<Answer>,
}

impl RushScreen {
    pub(super) fn new(setup: RushSetup, shared: &Shared) -> Self {
        let rush = Rush::new(setup, shared.now.timestamp());
        let attempt = Attempt::new(rush.puzzle());
        Self {
            rush,
            attempt,
            phase: Phase::Asking,
            ignoring_keys: Duration::ZERO,
            last_right: None,
        }
    }

    pub fn rush(&self) -> &Rush {
        &self.rush
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    pub fn last_right(&self) -> Option<Answer> {
        self.last_right
    }

    pub(super) fn takes_any_key(&self) -> bool {
        matches!(self.phase, Phase::Explaining(_) | Phase::ExplainingRetry(_))
            || self.is_ignoring_keys()
    }

    pub fn is_ignoring_keys(&self) -> bool {
        !self.ignoring_keys.is_zero()
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        let is_part_of_a_move = action.chooses_post() || matches!(action, Action::TryMissAgain(_));
        if self.is_ignoring_keys() && !matches!(action, Action::Close | Action::Hint) {
            if is_part_of_a_move {
                self.ignoring_keys = self.ignoring_keys.max(STILL_TYPING);
            }
            return Transition::Stay;
        }
        match (self.phase, action) {
            (_, Action::Menu) => return MainMenu::open(shared),
            (Phase::Retrying | Phase::ExplainingRetry(_), Action::Close) => {
                self.phase = Phase::Results;
            }
            (Phase::Asking, Action::Hand(action)) => {
                if let Some(answer) = self.attempt.update(action, shared) {
                    self.take_answer(answer, shared);
                }
            }
            (Phase::Retrying, Action::Hand(action)) => {
                if let Some(answer) = self.attempt.update(action, shared) {
                    self.phase = Phase::ExplainingRetry(answer);
                    self.ignoring_keys = TYPED_AHEAD;
                }
            }
            (Phase::Explaining(answer) | Phase::ExplainingRetry(answer), Action::Hint) => {
                shared.walk_on(&answer.chain());
            }
            (Phase::Explaining(_) | Phase::ExplainingRetry(_), _) if action.dismisses_notice() => {
                self.go_on(shared);
                // If that key began a move, its second half must not start another.
                if is_part_of_a_move {
                    self.ignoring_keys = STILL_TYPING;
                }
            }
            (Phase::Results, Action::TryMissAgain(index)) => {
                if let Some(miss) = self.rush.misses().get(index) {
                    self.attempt.move_on_to(miss.puzzle);
                    self.phase = Phase::Retrying;
                }
            }
            (Phase::Results, Action::NextPuzzle) => {
                let seed = shared.games.random_number();
                let setup = RushSetup { seed, origin: Origin::Dealt, ..self.rush.setup() };
                return Transition::Launch(Launch::Rush(setup));
            }
            _ => {}
        }
        Transition::Stay
    }

    pub(in crate::app) fn tick(&mut self, elapsed: Duration, shared: &mut Shared) {
        self.ignoring_keys = self.ignoring_keys.saturating_sub(elapsed);
        if !self.is_clock_running() {
            return;
        }
        self.rush.tick(elapsed);
        if self.rush.is_over() {
            self.save(shared);
            self.show_results(shared);
        }
    }

    pub(super) fn next_change(&self) -> Option<Duration> {
        if self.is_ignoring_keys() {
            return Some(self.ignoring_keys);
        }
        let is_clock_shown = self.is_clock_running() && self.rush.setup().is_timed;
        is_clock_shown.then(|| super::time_to_next_second(self.rush.time()))
    }

    fn is_clock_running(&self) -> bool {
        matches!(self.phase, Phase::Asking) && self.rush.is_begun() && !self.rush.is_over()
    }

    fn take_answer(&mut self, answer: Answer, shared: &mut Shared) {
        self.rush.answer(answer.step.from, answer.step.to).expect("the attempt took the move");
        self.save(shared);
        self.last_right = Some(answer).filter(|answer| answer.is_right());
        if answer.is_right() {
            self.attempt.move_on_to(self.rush.puzzle());
        } else {
            self.phase = Phase::Explaining(answer);
            self.ignoring_keys = TYPED_AHEAD;
        }
    }

    fn go_on(&mut self, shared: &mut Shared) {
        if self.rush.is_over() {
            self.show_results(shared);
        } else {
            self.attempt.move_on_to(self.rush.puzzle());
            self.phase = Phase::Asking;
        }
    }

    fn show_results(&mut self, shared: &mut Shared) {
        self.phase = Phase::Results;
        self.ignoring_keys = TYPED_AHEAD;
        shared.notice = None;
        shared.motion.land();
    }

    fn save(&mut self, shared: &mut Shared) {
        if let Some(journal) = self.rush.take_unsaved() {
            shared.saved_games.add_run(Run::from(&self.rush));
            shared.request(StoreRequest::SaveRush(journal));
        }
    }
}
