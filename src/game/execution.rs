//! Runs the function as the player has written it, a move at a time, until it ends or goes wrong.

use hanoi::{IllegalMove, Position};

use super::{CallArguments, CodeLine, Function, StackFrame};

/// The function is stopped when this many open calls have the same `n`. Two would prove that the
/// calls never end, but more let the player see the stack grow.
const ENDLESS_CALLS: usize = 5;

/// The function, part of the way through its work on the classic tower. It advances in steps. A
/// step ends just before a move, or just after entering a call that is no smaller than its caller.
#[derive(Clone)]
pub struct Execution {
    function: Function,
    /// The calls that are under way, outermost first. The outermost call stays in the list after it
    /// has returned.
    calls: Vec<ActiveCall>,
    position: Position,
    moves: u32,
    /// How many steps have been taken since the start.
    steps: u32,
    fault: Option<Fault>,
}

/// A call that is under way, and how things stood when it was made.
#[derive(Clone, Copy)]
pub struct ActiveCall {
    pub frame: StackFrame,
    pub start: Position,
    /// The first step at which the call was on the stack.
    pub first_step: u32,
}

/// What stopped a wrong function.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    IllegalMove(IllegalMove),
    /// The innermost call has ended without putting its discs on its `to` post, or has moved other
    /// discs too.
    JobNotDone,
    Endless,
}

impl Execution {
    /// Calls `function`, which must have no empty blank, on the classic tower of `discs` discs.
    pub fn new(function: Function, discs: u8) -> Self {
        let call = CallArguments::classic(discs);
        let position = Position::tower(discs, call.from).expect("the tower has 1 to 128 discs");
        let mut execution =
            Self { function, calls: Vec::new(), position, moves: 0, steps: 0, fault: None };
        execution.enter(call);
        execution.make_calls();
        execution
    }

    pub fn function(&self) -> Function {
        self.function
    }

    pub fn calls(&self) -> &[ActiveCall] {
        &self.calls
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn moves(&self) -> u32 {
        self.moves
    }

    pub fn steps(&self) -> u32 {
        self.steps
    }

    pub fn fault(&self) -> Option<Fault> {
        self.fault
    }

    /// Whether the outermost call has ended with its job done.
    pub fn is_solved(&self) -> bool {
        self.calls[0].frame.line == CodeLine::End
    }

    /// Whether there is no further step, because the tower is moved or the function has gone wrong.
    pub fn is_over(&self) -> bool {
        self.is_solved() || self.fault.is_some()
    }

    /// Goes to the point after `steps` steps, or to the end if that comes first. To go back, it
    /// runs the function again from its start.
    pub fn seek(&mut self, steps: u32) {
        if steps < self.steps {
            *self = Self::new(self.function, self.position.discs());
        }
        while self.steps < steps && !self.is_over() {
            self.step();
        }
    }

    /// Goes on until the call at `depth` has returned. If there is no such call, takes one step.
    pub fn finish_call(&mut self, depth: usize) {
        let first_step = |calls: &[ActiveCall]| calls.get(depth).map(|call| call.first_step);
        let open = first_step(&self.calls);
        self.seek(self.steps + 1);
        while open.is_some() && first_step(&self.calls) == open && !self.is_over() {
            self.step();
        }
    }

    fn step(&mut self) {
        self.steps += 1;
        let StackFrame { call, line } = *self.innermost();
        if matches!(line, CodeLine::BaseCase | CodeLine::Move) {
            if let Err(why) = self.position.make_move(call.from, call.to) {
                self.fault = Some(Fault::IllegalMove(why));
                return;
            }
            self.moves += 1;
            if line == CodeLine::Move {
                self.innermost().line = CodeLine::SecondCall;
            } else {
                self.return_from_calls();
            }
        }
        if self.fault.is_none() {
            self.make_calls();
        }
    }

    /// Makes inner calls until a move is next, or until a call is no smaller than its caller.
    fn make_calls(&mut self) {
        while let StackFrame { call, line } = *self.innermost()
            && let Some(inner) = self.function.inner_call(line, call)
        {
            self.enter(inner);
            if inner.n == call.n {
                let same_size = self.calls.iter().filter(|open| open.frame.call.n == call.n);
                self.fault = (same_size.count() == ENDLESS_CALLS).then_some(Fault::Endless);
                return;
            }
        }
    }

    fn enter(&mut self, call: CallArguments) {
        let frame = self.function.enter(call);
        self.calls.push(ActiveCall { frame, start: self.position, first_step: self.steps });
    }

    /// Ends the innermost call, and each caller that was on its last line.
    fn return_from_calls(&mut self) {
        while let Some(&ActiveCall { frame: StackFrame { call, line }, start, .. }) =
            self.calls.last()
        {
            if line == CodeLine::FirstCall {
                self.innermost().line = CodeLine::Move;
                return;
            }
            if self.position != call.largest().map_or(start, |disc| start.gathered(disc, call.to)) {
                self.fault = Some(Fault::JobNotDone);
                return;
            }
            if self.calls.len() == 1 {
                self.innermost().line = CodeLine::End;
                return;
            }
            self.calls.pop();
        }
    }

    fn innermost(&mut self) -> &mut StackFrame {
        &mut self.calls.last_mut().expect("the outermost call is never popped").frame
    }
}
