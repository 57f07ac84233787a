//! The burst of colour after a win.

use hanoi::Disc;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::Theme;

const SHAPES: [&str; 5] = ["■", "•", "*", "▲", "+"];

pub struct Confetti {
    /// From 0 to 1.
    pub progress: f32,
    /// The same number in every frame gives each piece the same path.
    pub seed: u64,
    pub theme: Theme,
}

impl Widget for Confetti {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        for piece in 0..(area.area() / 14).min(400) as usize {
            let [delay, reach, height]: [f32; 3] =
                [chance.random(), chance.random(), chance.random()];
            // Each piece is thrown from the bottom middle, and falls back along a parabola.
            let time = (self.progress - 0.3 * delay) / 0.7;
            let x = 0.5 + (reach - 0.5) * 1.2 * time.max(0.0).sqrt();
            let y = 1.0 - (0.4 + 0.7 * height) * 4.0 * time * (1.0 - time);
            if !(0.0..1.0).contains(&x) || !(0.0..1.0).contains(&y) {
                continue;
            }
            let scale = |share: f32, length: u16| (share * f32::from(length)) as u16;
            let at = Position::new(area.x + scale(x, area.width), area.y + scale(y, area.height));
            if let Some(cell) =
                buffer.cell_mut(at).filter(|cell| **cell == ratatui::buffer::Cell::EMPTY)
            {
                cell.set_symbol(SHAPES[piece / 3 % SHAPES.len()]);
                if let Some(paint) =
                    Disc::new(piece as u8 % 10 + 1).and_then(|disc| self.theme.paint(disc))
                {
                    cell.set_fg(paint.face);
                }
            }
        }
    }
}
