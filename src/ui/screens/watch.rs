//! Draws the screen on which the solver plays, with its tree of calls beside the board.

use ratatui::Frame;
use ratatui::text::Span;

use super::View;
use super::board_screen::BoardScreen;
use crate::app::screens::{Calls, Jump, WatchScreen};
use crate::app::{Action, Direction};
use crate::game::{Call, CallKind};
use crate::input::Targets;
use crate::ui::Theme;
use crate::ui::board::MarkedCall;
use crate::ui::call_tree::CallTree;
use crate::ui::message::Message;
use crate::ui::status::figure;
use crate::wording::{Method, call_method, call_name, counted, grouped, result};

pub fn render(frame: &mut Frame, view: View, watch: &WatchScreen) -> Targets {
    let (game, theme) = (&*watch.game, view.theme);
    let key = view.keys.name(Action::NewPuzzle);
    let solved = Message::new(format!("{} Press {key} for a new puzzle.", result(game)), "Solved.");
    let mut screen = BoardScreen::new(view, game, game.history(), solved);
    if let Some(Calls { open, depth, marked }) = watch.calls_on_show(view.shared) {
        if let Some(call) = marked {
            let jump = watch.jump().filter(|jump| jump.call.kind != CallKind::Move);
            screen.messages.prompt = match jump {
                Some(jump) => jump_made(jump, theme),
                None => method(call, theme),
            };
        }
        let most_open = u16::from(open[0].call.largest.number()).max(2) - 1;
        screen.board.marked = marked.map(MarkedCall::Labelled);
        screen.panels.tree =
            Some(CallTree { open, marked: marked.map(|_| depth), most_open, theme });
    }
    if watch.is_paused() && !game.is_solved() {
        screen.status.figures.push(Span::styled("Paused", theme.caution()).into());
    }
    let speed = format!("{}/s", grouped(view.shared.speed.moves_a_second().into()));
    screen.status.figures.push(figure("Speed", &speed, theme));
    screen.panels.map.shows_route = true;
    // If the message and the legend share a row, the message gets more of it while the solver is
    // paused, since there is time to read it then.
    screen.legend.items_kept = if watch.is_paused() { 0 } else { 3 };
    screen.render(frame)
}

/// The message that explains how `call` does its work.
fn method(call: Call, theme: Theme) -> Message {
    let Method { task, steps, short } = call_method(call);
    let full = Message::plain(task).style(theme.accent()).then(" ", Message::plain(steps));
    Message { short: short.into(), ..full }
}

/// The message that says which moves have just been made, or taken back, at once.
fn jump_made(Jump { call, direction }: Jump, theme: Theme) -> Message {
    let lead = if direction == Direction::Forwards { "At once:" } else { "Taken back:" };
    let name = call_name(call, |post| post.to_string());
    let mut words = format!("{name}. That was {}.", counted(call.moves(), "move"));
    if call.kind == CallKind::Carry && direction == Direction::Forwards {
        words += "\nEvery tower moves by the same method, so you can take this one on trust.";
    }
    Message::plain(lead).style(theme.accent()).then(" ", Message::plain(words))
}
