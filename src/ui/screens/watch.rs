//! The board in the solver's hands.

use ratatui::Frame;

use super::View;
use super::board_screen::BoardScreen;
use crate::app::Action;
use crate::app::screens::Watch;
use crate::game::Chain;
use crate::input::Targets;
use crate::ui::message::Message;
use crate::ui::solver_goals::SolverGoals;
use crate::wording::{counted, grouped, result};

pub fn render(frame: &mut Frame, view: View, watch: &Watch) -> Targets {
    let game = view.shared.game();
    let speed = view.shared.speed.moves_a_second();
    let moves = counted(speed, "move");
    let message = Message::from(if game.is_solved() {
        let key = view.keys.name(Action::NewPuzzle);
        [format!("{} Press {key} for a new puzzle.", result(game)), "Solved.".to_owned()]
    } else if watch.is_paused() {
        [format!("Paused, at {moves} a second."), "Paused".to_owned()]
    } else {
        [format!("The solver is making {moves} a second."), format!("{}/s", grouped(speed.into()))]
    });
    let mut screen = BoardScreen::new(view, game, game.history(), message);
    screen.panels.solver_goals =
        Some(SolverGoals { chain: chain_in_sight(view), theme: view.theme });
    screen.panels.map.shows_route = true;
    screen.legend = screen.legend.keeping(4);
    screen.render(frame)
}

/// The chain of the move that is in the air, or else of the next. The game has made a move before
/// its disc takes off.
fn chain_in_sight(view: View) -> Option<Chain> {
    let (history, motion) = (view.shared.game().history(), &view.shared.motion);
    let before = motion.is_moving().then(|| history.trail().nth(1)).flatten();
    let latest = before.and_then(|position| Chain::new(history.puzzle(), position));
    latest.filter(|chain| motion.is_flying(chain.step)).or_else(|| Chain::of(history))
}
