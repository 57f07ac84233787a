//! The small pictures beside the menu's lists.

use hanoi::{Disc, Position, Post};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use ratatui::widgets::Widget;

use super::Theme;
use super::board::{Look, Sprite, put};

/// A position in small. It draws nothing if it is too tall for its area.
pub struct Miniature {
    position: Position,
    theme: Theme,
}

impl Miniature {
    pub fn new(position: Position, theme: Theme) -> Self {
        Self { position, theme }
    }
}

impl Widget for Miniature {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let piles = Post::ALL.map(|post| self.position.discs_on(post).rev().collect());
        draw(&piles, self.position.discs(), area, self.theme, buffer);
    }
}

/// One tall tower.
pub struct Emblem {
    pub theme: Theme,
}

impl Widget for Emblem {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let discs = (area.height.saturating_sub(2) / 2).clamp(3, 7) as u8;
        draw(&[(1..=discs).rev().filter_map(Disc::new).collect()], discs, area, self.theme, buffer);
    }
}

/// Each pile lists its discs from the bottom.
fn draw(piles: &[Vec<Disc>], discs: u8, area: Rect, theme: Theme, buffer: &mut Buffer) {
    let tallest = piles.iter().map(Vec::len).max().unwrap_or(0) as u16;
    let thickness = if piles.len() == 1 && area.height >= 2 * tallest + 2 { 2 } else { 1 };
    let height = (u16::from(discs).min(area.height.saturating_sub(2) / thickness).max(tallest))
        * thickness
        + 1;
    if height >= area.height {
        return;
    }
    let base = i32::from(area.y + (area.height - height - 1) / 2 + height);
    let column = area.width / piles.len() as u16;
    let steps = u16::from(discs - 1).max(1);
    let span = (((column - 2) | 1) - 3).min(2 * thickness * steps);
    put(buffer, area, (area.x.into(), base), &"━".repeat(area.width.into()), theme.quiet());
    for (pile, index) in piles.iter().zip(0..) {
        let x = i32::from(area.x + column * index + column / 2);
        for row in 1..=height {
            put(buffer, area, (x, base - i32::from(row)), "│", theme.quiet());
        }
        for (&disc, level) in pile.iter().zip(1..) {
            let width = 3 + span * u16::from(disc.number() - 1) / steps;
            let sprite = Sprite {
                disc,
                width,
                thickness,
                is_shaded: true,
                look: Look::Solid,
                bound_for: None,
                theme,
            };
            sprite.draw((x, base - level * i32::from(thickness)), area, buffer);
        }
    }
}
