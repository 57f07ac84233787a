//! The page of past runs and daily puzzles.

use ratatui::text::Span;

use super::View;
use super::menu_page::MenuPage;
use crate::app::screens::PastMenu;
use crate::game::Origin;
use crate::records::Past;
use crate::ui::list::Item;
use crate::ui::message::Message;
use crate::wording::{counted, rush_command, rush_share, share_lines};

pub fn past(view: View, menu: &PastMenu) -> MenuPage {
    let summary = view.shared.saved_games.summary_or_empty();
    let entries = Past::all(summary).into_iter().map(|past| {
        let (name, note, detail) = match past {
            Past::Run(run) => {
                let is_daily = matches!(run.header.setup.origin, Origin::Daily(_));
                let mut detail = vec![rush_command(run.header.setup)];
                detail.extend(rush_share(run, summary.runs()));
                let name = if is_daily { "Daily rush" } else { "Rush" };
                (name, format!("score {}", run.score()), detail)
            }
            Past::Daily(game) => {
                let detail = share_lines(game, summary).into_iter().flatten().collect();
                ("Daily puzzle", counted(game.moves, "move"), detail)
            }
        };
        let played = view.shared.now.time_zone().to_datetime(past.played());
        let label = format!("{}  {name}", played.strftime("%Y-%m-%d %H:%M"));
        (Item::noted(label, Span::styled(note, view.theme.quiet())), detail.join("\n"))
    });
    let mut page = MenuPage::new("Past runs and dailies", entries, menu.selected);
    match page.items.first_mut() {
        Some(first) => first.heading = Some("Newest first"),
        None => page.detail = Message::plain("You have no saved run or solved daily puzzle yet."),
    }
    page
}
