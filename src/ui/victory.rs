//! The card that announces a win, on an empty part of the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Clear, Widget};

use super::{Theme, frame, text};
use crate::app::App;
use crate::game::{cheer, share};

const WIDEST: u16 = 50;

/// Draws the card in the first clearing that holds it, and says whether one did.
pub fn draw(app: &App, clearings: &[Rect], theme: Theme, buffer: &mut Buffer) -> bool {
    let game = app.table().game();
    let heading = if game.is_perfect() { "Perfect!" } else { "Solved" };
    let mut paragraphs = vec![(cheer(game, app.table().luck()).to_owned(), Style::new())];
    let mut add = |lines: Vec<String>, style: Style| {
        paragraphs.extend(lines.first().map(|_| (String::new(), style)));
        paragraphs.extend(lines.into_iter().map(|line| (line, style)));
    };
    add(app.news(), theme.caution());
    let is_retry = app.archive().is_some_and(|archive| archive.is_retry);
    add(share(game, is_retry).map(Vec::from).unwrap_or_default(), Style::new().bold());
    for &clearing in clearings.iter().filter(|clearing| clearing.width >= 22) {
        let width = (clearing.width - 2).min(WIDEST);
        let wrap = |(words, style): &(String, Style)| {
            text::wrap(words, width - 4).into_iter().zip(std::iter::repeat(*style))
        };
        let lines: Vec<_> = paragraphs.iter().flat_map(wrap).collect();
        let Some(spare) = clearing.height.checked_sub(lines.len() as u16 + 2) else { continue };
        let padding = u16::from(spare >= 4);
        let height = lines.len() as u16 + 2 + 2 * padding;
        let card = clearing.centered(Constraint::Length(width), Constraint::Length(height));
        Clear.render(card, buffer);
        frame::draw(card, heading, (theme.good(), theme.good()), buffer);
        for (row, (line, style)) in (0..).zip(&lines) {
            text::centre(buffer, card.inner(Margin::new(2, 1 + padding)), row, line, *style);
        }
        return true;
    }
    false
}
