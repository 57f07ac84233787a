//! The board in the player's hands.

mod opening;
mod prompts;
mod win;

use ratatui::Frame;

use super::View;
use super::board_screen::BoardScreen;
use crate::app::Action;
use crate::app::screens::Play;
use crate::input::Targets;
use crate::ui::board::Advice;
use crate::wording::{clock, timed};

pub fn render(frame: &mut Frame, view: View, play: &Play) -> Targets {
    let game = view.shared.game();
    let hint = play.hint(game);
    let message = if game.is_solved() {
        win::message_without_card(view)
    } else if let Some(held) = play.hand().held() {
        prompts::holding(game, held, view.keys)
    } else if let Some(plan) = &hint {
        prompts::hint(plan, view.keys)
    } else if game.history().moves() == 0 {
        opening::message(view, play)
    } else {
        prompts::between_moves(view, play)
    };
    let mut screen = BoardScreen::new(view, game, game.history(), message);
    screen.is_idle = !game.is_solved() && play.hand().held().is_none() && hint.is_none();
    screen.map.shows_route = hint.is_some();
    screen.board = screen.board.hand(play.hand()).advice(hint.map(|plan| Advice::Move(plan.step)));
    if Play::shows_time(view.shared) {
        let time = if game.is_solved() { timed(game.time()) } else { clock(game.time()) };
        screen.status = screen.status.with("Time", &time);
    }
    if play.offers_resume(view.shared) {
        screen.lead_legend_with(Action::Resume, "go on");
    }
    if game.is_solved() {
        screen.card = Some(win::card(view));
        screen.legend_keeps = 1;
    }
    screen.render(frame)
}
