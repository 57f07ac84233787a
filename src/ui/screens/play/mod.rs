//! The board in the player's hands.

mod opening;
mod prompts;
mod win;

use ratatui::Frame;

use ratatui::style::Style;

use super::View;
use super::board_screen::BoardScreen;
use crate::app::Action;
use crate::app::screens::{HintLevel, Play};
use crate::deal::are_tower_moves_fair;
use crate::game::Plan;
use crate::input::Targets;
use crate::ui::board::Advice;
use crate::wording::{clock, timed};
pub use prompts::holding;

/// How much thicker the confetti is for a finished part of the ladder.
const GRAND_CONFETTI: u16 = 3;

pub fn render(frame: &mut Frame, view: View, play: &Play) -> Targets {
    let game = view.shared.game();
    let message = if game.is_solved() {
        win::message_without_card(view)
    } else if game.history().moves() == 0 {
        opening::message(view, play)
    } else {
        prompts::between_moves(view, play)
    };
    let mut screen = BoardScreen::new(view, game, game.history(), message);
    screen.board = screen.board.hand(play.hand());
    screen.drags_towers = true;
    let (hint, held) = (play.hint(game), play.hand().held());
    screen.is_idle = !game.is_solved() && held.is_none() && hint.is_none();
    if let Some((plan, level)) = &hint {
        show_hint(&mut screen, view, plan, *level);
    }
    if let Some(held) = held {
        screen.say(holding(game, held, view.keys));
    }
    if game.tower_post().is_some() && !game.is_solved() && are_tower_moves_fair(game.setup()) {
        screen.legend = screen.legend.passing(view.keys, Action::Tower, "tower");
    }
    if game.hides_distance() {
        screen.legend = screen.legend.without(Action::Map);
    }
    if Play::shows_time(view.shared) {
        let time = if game.is_solved() { timed(game.time()) } else { clock(game.time()) };
        screen.status = screen.status.with("Time", &time);
    }
    if play.offers_resume(view.shared) {
        screen.lead_legend_with(Action::Resume, "go on");
    }
    if game.is_solved() {
        screen.card = Some(win::card(view));
        screen.legend_items_kept = 1;
        if view.shared.saved_games.summary_or_empty().finishes_ladder_part(game) {
            screen.confetti_density = GRAND_CONFETTI;
        }
    }
    screen.render(frame)
}

fn show_hint(screen: &mut BoardScreen, view: View, plan: &Plan, level: HintLevel) {
    if level == HintLevel::Nudge {
        let link = plan.links[0];
        let gather_on = (plan.links.len() > 1).then(|| link.gather_on());
        let nudge = Advice::Nudge { disc: link.step.disc, to: link.step.to, gather_on };
        screen.board = screen.board.clone().advice(Some(nudge));
        screen.say(prompts::nudge(plan, view));
        return;
    }
    screen.explain(plan, "Hint", Style::new());
    if are_tower_moves_fair(view.shared.game().setup()) {
        screen.mention_tower_move(plan);
    }
}
