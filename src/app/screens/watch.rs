//! The screen on which the solver plays, with one of its calls marked.

use std::time::Duration;

use super::{MainMenu, ReviewScreen, Transition, play};
use crate::app::{Action, Direction, Launch, Notice, Shared, Speed};
use crate::game::{Call, CallKind, Event, Game, OpenCall, Puzzle, Step};

/// How the solver came to play its game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Start {
    /// The player handed over their own game, which goes on being saved.
    HandedOver,
    /// `hanoi watch` launched the solver. If it started paused, so does each new puzzle.
    Launched { is_paused: bool },
}

pub struct WatchScreen {
    pub game: Box<Game>,
    start: Start,
    /// The puzzle that goes from the position where the solver took over to the goal.
    puzzle: Puzzle,
    is_paused: bool,
    /// How much of the wait for the solver's next move has passed, from 0 to 1.
    waited: f64,
    /// The depth of the call that the player has marked, where the root is at depth 0. If it is
    /// `None`, the mark follows the innermost call.
    chosen_depth: Option<usize>,
    /// The latest jump over a call, or `None` once the player has done something else.
    jump: Option<Jump>,
    /// The number of moves of the route that come before the latest animated move or tower move.
    /// The number is the same whether that move was made or taken back.
    flight_start: u32,
}

/// A series of the solver's moves that was made or taken back at once.
#[derive(Clone, Copy)]
pub struct Jump {
    /// The moves of the jump, described as one call.
    pub call: Call,
    pub direction: Direction,
}

/// The solver's tree of calls at one point in its route.
pub struct Calls {
    /// The calls that are under way, from the root to the innermost.
    pub open: Vec<OpenCall>,
    /// The depth of the marked call, as an index into `open`. It is `open.len()` if the mark is on
    /// the single move that comes next.
    pub depth: usize,
    /// The marked call, or `None` at the end of the route.
    pub marked: Option<Call>,
}

impl WatchScreen {
    /// Hands `game` to the solver. The screen is paused if the game is already solved.
    pub(super) fn new(mut game: Box<Game>, start: Start) -> Self {
        let has_work = game.apply(Event::Solver).is_ok();
        Self {
            puzzle: game.puzzle().starting_at(game.position()),
            game,
            start,
            is_paused: start == Start::Launched { is_paused: true } || !has_work,
            waited: 0.0,
            chosen_depth: None,
            jump: None,
            flight_start: 0,
        }
    }

    pub(super) fn is_players_game(&self) -> bool {
        self.start == Start::HandedOver
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn jump(&self) -> Option<Jump> {
        self.jump
    }

    /// Returns the calls that lead to the move being animated, or else to the next move. Returns
    /// `None` if the solver had nothing to do.
    pub fn calls_on_show(&self, shared: &Shared) -> Option<Calls> {
        // The game already includes a move while its disc is still flying.
        let (made, is_flying) = (self.moves_made(), !shared.motion.flights().is_empty());
        let mut calls = self.calls_at(if is_flying { self.flight_start } else { made }, shared)?;
        // After a jump over a call, do not show the steps inside the marked call.
        if self.jump.is_some() {
            calls.open.truncate(calls.depth.max(1));
        }
        Some(calls)
    }

    /// Returns the tree of calls after `moves` moves, or `None` if the solver had nothing to do.
    fn calls_at(&self, moves: u32, shared: &Shared) -> Option<Calls> {
        let open = Call::root(self.puzzle)?.open_calls(moves.into());
        // While the solver plays, mark only calls that last at least a second, so that the colours
        // do not flicker.
        let least = if self.is_paused { 0 } else { shared.speed.moves_a_second().into() };
        let innermost = open.iter().rposition(|level| level.call.moves() >= least).unwrap_or(0);
        let depth = self.chosen_depth.unwrap_or(innermost).min(open.len());
        let present_move = open.last()?.present_step();
        let marked = present_move.map(|step| open.get(depth).map_or(step, |level| level.call));
        Some(Calls { open, depth, marked })
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        let made = self.moves_made();
        self.jump = self.jump.filter(|_| !action.dismisses_notice());
        match action {
            Action::TogglePause => self.is_paused = !self.is_paused || made == self.length(),
            Action::Step(Direction::Backwards) => self.pause_at(made.saturating_sub(1), shared),
            Action::Step(Direction::Forwards) => self.pause_at(made + 1, shared),
            Action::Jump(Direction::Backwards) => self.pause_at(0, shared),
            Action::Jump(Direction::Forwards) => self.pause_at(self.length(), shared),
            Action::MoveMark(direction) => self.move_mark(direction, shared),
            Action::ClickItem(depth) => self.chosen_depth = Some(depth),
            Action::WholeCall(direction) => self.jump_over_call(direction, shared),
            Action::Slower => shared.speed = shared.speed.slower(),
            Action::Faster => shared.speed = shared.speed.faster(),
            Action::Review => return ReviewScreen::open(&mut self.game, shared),
            Action::Menu => return MainMenu::open(Some(self.game.setup()), shared),
            Action::Solver => return Transition::ToPlayer,
            Action::Undo => {
                if made > 0
                    && let Err(refusal) = play::undo(&mut self.game, shared)
                {
                    shared.say(Notice::Refused(refusal));
                }
                return Transition::ToPlayer;
            }
            Action::NewPuzzle | Action::MoreDiscs | Action::FewerDiscs | Action::Classic => {
                return self.start_another_game(action, shared);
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
        self.seek(self.moves_made().saturating_add(due as u32), shared);
        if shared.speed > Speed::FASTEST_ANIMATED {
            shared.motion.land();
        }
    }

    pub(super) fn time_to_next_move(&self, speed: Speed) -> Option<Duration> {
        let seconds = (1.0 - self.waited) / f64::from(speed.moves_a_second());
        (!self.is_paused).then(|| Duration::from_secs_f64(seconds))
    }

    /// The number of moves from where the solver took over to the goal.
    fn length(&self) -> u32 {
        self.puzzle.par().try_into().unwrap_or(u32::MAX)
    }

    /// Moves the mark to the marked call's caller (`Backwards`) or to its current step
    /// (`Forwards`). A mark that reaches the innermost call stays on the innermost call as the
    /// solver plays on. `Forwards` from the innermost call wraps around to the root.
    fn move_mark(&mut self, direction: Direction, shared: &Shared) {
        let Some(Calls { open, depth, .. }) = self.calls_at(self.moves_made(), shared) else {
            return;
        };
        let depth = match direction {
            Direction::Backwards => depth.saturating_sub(1),
            Direction::Forwards => (depth + 1) % open.len().max(depth + 1),
        };
        let follows = direction == Direction::Forwards && depth + 1 == open.len();
        self.chosen_depth = (!follows).then_some(depth);
    }

    /// Makes the remaining moves of the marked call at once or, going backwards, takes back all its
    /// moves so far. The mark stays at its depth, so that the same key then jumps over the next
    /// call at that depth.
    fn jump_over_call(&mut self, direction: Direction, shared: &mut Shared) {
        let (made, here) = (self.moves_made(), self.game.position());
        // Going backwards, the call to take back is the one that contains the latest move.
        let inside =
            if direction == Direction::Forwards { Some(made) } else { made.checked_sub(1) };
        let calls = inside.and_then(|moves| self.calls_at(moves, shared));
        let Some(Calls { depth, marked: Some(call), .. }) = calls else { return };
        let (part, moves) = if direction == Direction::Forwards {
            let rest = call.puzzle.starting_at(here);
            (rest, made + rest.par() as u32)
        } else {
            let begun = call.puzzle.between(call.puzzle.start(), here);
            (begun, made - begun.par() as u32)
        };
        self.chosen_depth = self.chosen_depth.or(Some(depth));
        self.pause_at(moves, shared);
        self.jump = Call::root(part).map(|call| Jump { call, direction });
    }

    /// Starts the new puzzle that `action` asks for. Under `hanoi watch` the solver plays that
    /// puzzle too, and otherwise the player does.
    fn start_another_game(&self, action: Action, shared: &mut Shared) -> Transition {
        match (play::start_another_game(action, self.game.setup(), shared), self.start) {
            (Transition::Launch(Launch::Play(deal)), Start::Launched { is_paused }) => {
                Transition::Launch(Launch::Watch { deal, is_paused })
            }
            (transition, _) => transition,
        }
    }

    fn pause_at(&mut self, moves: u32, shared: &mut Shared) {
        (self.is_paused, self.waited) = (true, 0.0);
        self.seek(moves, shared);
    }

    /// Goes to the point in the route where the solver has made `moves` moves. The change is
    /// animated if it is a single move or, while the solver is paused, if it moves one whole tower.
    fn seek(&mut self, moves: u32, shared: &mut Shared) {
        let (from, to) = (self.moves_made(), moves.min(self.length()));
        if from == to {
            return;
        }
        let before = self.game.position();
        self.game.seek(to).expect("the solver is in charge, and stays on its route");
        if self.game.is_solved() {
            shared.motion.celebrate(false);
        }
        let after = self.game.position();
        self.flight_start = from.min(to);
        let (earlier, later) = if to > from { (before, after) } else { (after, before) };
        let step =
            Call::root(self.puzzle.between(earlier, later)).and_then(|call| match call.kind {
                CallKind::Move => Some(Step::Move(call.main_move)),
                CallKind::Carry if self.is_paused => {
                    Some(Step::Tower(call.main_move, from.abs_diff(to)))
                }
                _ => None,
            });
        shared.motion.show(if to > from { step } else { step.and_then(Step::reversed) });
        self.is_paused |= to == self.length();
    }

    /// The number of moves that the solver has made since it took over.
    fn moves_made(&self) -> u32 {
        self.game.solver_moves().unwrap_or(0)
    }
}
