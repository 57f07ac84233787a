//! The card that announces a win, on an empty part of the board.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::{Theme, text};
use crate::app::Table;
use crate::game::cheer;

const WIDEST: u16 = 46;

/// Draws the card in the first clearing that holds it, and says whether one did.
pub fn draw(table: &Table, clearings: &[Rect], theme: Theme, buffer: &mut Buffer) -> bool {
    let game = table.game();
    let heading = if game.is_perfect() { " Perfect! " } else { " Solved " };
    let paragraphs = [(cheer(game, table.luck()).to_owned(), Style::new())];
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
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(theme.good())
            .render(card, buffer);
        text::centre(buffer, card, 0, heading, theme.good());
        for (row, (line, style)) in (0..).zip(&lines) {
            text::centre(buffer, card.inner(Margin::new(2, 1 + padding)), row, line, *style);
        }
        return true;
    }
    false
}
