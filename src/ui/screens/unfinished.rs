//! The page of unfinished games.

use std::time::Duration;

use ratatui::text::Span;

use super::View;
use super::menu_page::MenuPage;
use crate::app::screens::UnfinishedMenu;
use crate::game::Origin;
use crate::records::{Outcome, UnfinishedList};
use crate::ui::list::Item;
use crate::ui::message::Message;
use crate::ui::miniature::Miniature;
use crate::ui::{notices, text};
use crate::wording::{ago, clock, counted, puzzle_label, rules_in_brief};

/// The most columns of a game's label. The rest of its row is for the time and the progress.
const LABEL_COLUMNS: u16 = 23;

pub fn unfinished(view: View, menu: &UnfinishedMenu) -> MenuPage {
    let UnfinishedList { games, leading } = view.shared.unfinished();
    let entry = |(index, game): (usize, &&Outcome)| {
        let heading = match index {
            0 if leading > 0 => Some("Worth going on with"),
            _ => (index == leading && leading > 0).then_some("The rest"),
        };
        let note = Span::styled(note(view, game), view.theme.quiet());
        (Item { heading, ..Item::noted(label(game), note) }, String::new())
    };
    let mut page =
        MenuPage::new("Unfinished games", games.iter().enumerate(), menu.selected, entry);
    let Some(game) = games.get(menu.selected).or(games.last()) else {
        page.detail = match view.shared.saved_games.skipped().last() {
            Some(warning) => notices::warning(warning, view.theme),
            None => Message::plain("Nothing is left unfinished."),
        };
        return page.beside(Miniature::emblem(view.theme));
    };
    page.detail = detail(game).into();
    page.beside(Miniature::new(game.position, view.theme))
}

fn name(game: &Outcome) -> Vec<String> {
    let puzzle = game.setup.puzzle;
    let mut parts = vec![counted(puzzle.discs(), "disc")];
    parts.extend(puzzle_label(game.setup));
    parts.extend(rules_in_brief(puzzle.rules()));
    parts
}

/// The label of `game` in the list: as much of its name as fits. The number of discs is left out
/// for a daily puzzle or a rung.
fn label(game: &Outcome) -> String {
    let name = name(game);
    let is_fixed = matches!(game.setup.origin, Origin::Daily(_) | Origin::Ladder) && name.len() > 1;
    let parts = &name[is_fixed.into()..];
    let mut labels = (1..=parts.len()).rev().map(|count| parts[..count].join(", "));
    labels.find(|label| text::width(label) <= LABEL_COLUMNS).unwrap_or_default()
}

/// The note at the right of `game` in the list: when it was last played, and how far it got.
fn note(view: View, game: &Outcome) -> String {
    let since = view.shared.now.timestamp().duration_since(game.last_played);
    let when = ago(Duration::try_from(since).unwrap_or_default());
    let par = game.setup.puzzle.par().max(1);
    match game.headway() {
        _ if game.is_open_elsewhere => "in another window".to_owned(),
        None => format!("{when} blind"),
        Some(headway @ 1..) if headway * 100 < par => format!("{when}   <1%"),
        Some(headway) => format!("{when} {:>4}%", headway * 100 / par),
    }
}

/// Describes `game` while it is selected, in a long and a short wording.
fn detail(game: &Outcome) -> [String; 2] {
    let puzzle = game.setup.puzzle;
    let left = if game.setup.blind {
        "The distance is hidden".to_owned()
    } else {
        format!("{} to go", counted(puzzle.distance_from(game.position), "move"))
    };
    let played = format!("{} in {}", counted(game.moves, "move"), clock(game.time));
    let full = format!("{}.\nBegun {}: {played}. {left}.", name(game).join(", "), game.opened_on);
    [full, format!("{played}. {left}.")]
}
