//! The card that announces a win, and the message that replaces it in a small window.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use crate::app::Action;
use crate::deal::Rung;
use crate::ui::board::Geometry;
use crate::ui::card::Card;
use crate::ui::message::Message;
use crate::ui::screens::View;
use crate::ui::screens::board_screen::BoardCard;
use crate::wording::{aids_used, cheer, classic_pace, new_records, result, share, standing, timed};

/// The most columns of the card, which stands among the posts.
const CARD_COLUMNS: u16 = 56;

pub fn card(view: View) -> BoardCard {
    let (game, theme) = (view.shared.game(), view.theme);
    let summary = view.shared.saved_games.summary_or_empty();
    let mut lines = vec![Line::from(standing(game)).bold()];
    if game.is_won() {
        let aids = aids_used(game).map(|aids| format!(", {aids}")).unwrap_or_default();
        lines.push(Line::styled(format!("Time {}{aids}", timed(game.time())), theme.quiet()));
        lines.extend(classic_pace(game, summary).map(|pace| Line::styled(pace, theme.quiet())));
    }
    let cheer = cheer(game, summary, view.shared.games.quip_seed());
    lines.extend([Line::default(), Line::from(cheer), Line::default()]);
    lines.extend(
        new_records(game, summary).into_iter().map(|record| Line::styled(record, theme.caution())),
    );
    lines.extend(share(game, summary).into_iter().flatten().map(Line::from));
    let footer = Line::from(vec![
        Span::styled(view.keys.name(Action::NextPuzzle), theme.accent()),
        Span::raw(format!(" for {}", next_puzzle(view))),
    ]);
    let heading = match Rung::of(game.setup()).filter(|_| summary.finishes_ladder_part(game)) {
        Some(rung) if rung.part == 0 => "Master of the tower",
        Some(_) => "Master of all rules",
        None if game.is_perfect() => "Perfect!",
        None => "Solved",
    };
    BoardCard {
        card: Card { heading: heading.into(), lines, footer, widest: CARD_COLUMNS, theme },
        free_areas: Geometry::free_areas,
        stand_in: message_without_card(view),
    }
}

fn message_without_card(view: View) -> Message {
    let game = view.shared.game();
    let (result, key) = (result(game), view.keys.name(Action::NextPuzzle));
    let summary = view.shared.saved_games.summary_or_empty();
    let (news, short) = match new_records(game, summary).into_iter().next() {
        Some(record) => (record, "Solved. New record!".to_owned()),
        None => (cheer(game, summary, view.shared.games.quip_seed()).to_owned(), result.clone()),
    };
    Message::new(format!("{result} {news} Press {key} for {}.", next_puzzle(view)), short)
        .style(view.theme.good())
}

fn next_puzzle(view: View) -> &'static str {
    let next_rung = Rung::of(view.shared.game().setup()).and_then(Rung::next);
    if next_rung.is_some() { "the next rung" } else { "the next puzzle" }
}
