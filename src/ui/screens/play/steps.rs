//! The steps of a rung, which are its tree of calls one level deep.

use crate::deal::Rung;
use crate::game::{Call, Game, OpenCall};
use crate::ui::board::MarkedCall;
use crate::ui::call_tree::CallTree;
use crate::ui::screens::board_screen::BoardScreen;

/// The root call of the route that the player is on, with its steps. Returns `None` unless the game
/// is an unsolved rung that shows its steps.
fn steps(game: &Game) -> Option<OpenCall> {
    Rung::of(game.setup()).filter(|rung| rung.shows_steps() && !game.is_solved())?;
    let (route, moves_made) = game.history().present_route();
    Call::root(route)?.open_calls(moves_made).into_iter().next()
}

/// What is left to do of the step that the player has reached.
pub fn present_step(game: &Game) -> Option<Call> {
    Call::root(steps(game)?.present_step()?.puzzle.starting_at(game.position()))
}

/// Lists the steps beside the board, and signposts the present one unless a hint is shown.
pub fn show(screen: &mut BoardScreen, game: &Game, has_hint: bool) {
    let Some(root) = steps(game) else { return };
    let marked = root.present_step().filter(|_| !has_hint);
    screen.board.marked = marked.map(|call| MarkedCall { discs: call.discs(), posts: None });
    let theme = screen.view.theme;
    screen.calls.tree = Some(CallTree::new(vec![root], 1, theme));
}
