//! The board in the solver's hands.

use ratatui::Frame;

use super::View;
use super::board_screen::BoardScreen;
use crate::app::Action;
use crate::app::screens::Watch;
use crate::game::Plan;
use crate::input::Targets;
use crate::ui::message::Message;
use crate::ui::solver_goals::SolverGoals;
use crate::wording::{counted, grouped, result};

pub fn render(frame: &mut Frame, view: View, watch: &Watch) -> Targets {
    let game = view.shared.game();
    let speed = view.shared.speed.moves_a_second();
    let moves = counted(speed, "move");
    let message = Message::new(if game.is_solved() {
        let key = view.keys.name(Action::NewPuzzle);
        [format!("{} Press {key} for a new puzzle.", result(game)), "Solved.".to_owned()]
    } else if watch.is_paused() {
        [format!("Paused, at {moves} a second."), "Paused".to_owned()]
    } else {
        [format!("The solver is making {moves} a second."), format!("{}/s", grouped(speed.into()))]
    });
    let mut screen = BoardScreen::new(view, game, game.history(), message);
    screen.solver_goals = Some(SolverGoals { plan: Plan::new(game.history()), theme: view.theme });
    screen.map.shows_route = true;
    screen.legend_items_kept = 4;
    screen.render(frame)
}
