//! Shows the function's call stack: as code, as a tree and on the board. It serves both the solver
//! and the player's own function.

use super::board_screen::BoardScreen;
use crate::game::{CallArguments, CodeLine, Function, OpenCall, StackFrame};
use crate::ui::board::MarkedCall;
use crate::ui::call_tree::{CallLabel, CallTree};
use crate::ui::function_code::{CodeState, FunctionCode};
use crate::ui::message::Message;
use crate::wording::{function_call_name, line_remark, partial_call_name};

pub struct CallStack<'a> {
    pub function: Function,
    /// The calls that are under way, outermost first. There is at least one.
    pub frames: &'a [StackFrame],
    /// The depth of the marked call. If it is `frames.len()`, the mark is on the next move.
    pub depth: usize,
    pub state: CodeState,
}

impl CallStack<'_> {
    /// Adds the function, the tree, the marks on the board and the sentence about the marked call
    /// to `screen`.
    pub fn show(&self, screen: &mut BoardScreen) {
        let (function, theme) = (self.function, screen.view.theme);
        let frame = self.frames[self.depth.min(self.frames.len() - 1)];
        let is_under_way = frame.line != CodeLine::End;
        let mut marked = MarkedCall::from(frame.call);
        if self.depth >= self.frames.len() && frame.line == CodeLine::Move {
            marked.discs = frame.call.n..=frame.call.n;
        }
        screen.board.marked = is_under_way.then_some(marked);
        screen.messages.prompt = Message::of_remark(line_remark(&function, frame), theme.accent());
        screen.big_number = None;
        screen.calls.function = Some(FunctionCode { function, frame, state: self.state, theme });

        // A base case has no steps, so it appears only as its caller's step.
        let has_steps = |&(depth, frame): &(usize, &StackFrame)| {
            depth == 0 || !function.is_base_case(frame.call)
        };
        let open = self
            .frames
            .iter()
            .enumerate()
            .filter(has_steps)
            .map(|(_, &frame)| self.open_call(frame));
        let most_open = CallTree::most_open_for(self.frames[0].call.n);
        let tree = CallTree::new(open.collect(), most_open, theme);
        screen.calls.tree = Some(CallTree { marked: is_under_way.then_some(self.depth), ..tree });
    }

    fn open_call(&self, StackFrame { call, line }: StackFrame) -> OpenCall<CallLabel> {
        let CallArguments { n, from, to, .. } = call;
        let count = |moves| (self.state == CodeState::Solving).then_some(moves);
        let step = |step_line: CodeLine| match *self.function.terms(step_line) {
            [size, from, to, _] => CallLabel {
                name: partial_call_name([size, from, to].map(|term| Some(term?.value(call)))),
                moves: count(call.moves() / 2),
            },
            _ => CallLabel { name: format!("disc {n} from {from} to {to}"), moves: count(1) },
        };
        let lines = CodeLine::STEPS.into_iter().filter(|_| !self.function.is_base_case(call));
        OpenCall {
            call: CallLabel { name: function_call_name(call), moves: count(call.moves()) },
            steps: lines.map(step).collect(),
            steps_done: CodeLine::STEPS.iter().filter(|&&step_line| step_line < line).count(),
        }
    }
}
