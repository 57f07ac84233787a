//! The burst of colour after a win.

use hanoi::Disc;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::widgets::Widget;

use super::theme::Theme;

/// The shapes that a piece of confetti shows in turn as it tumbles.
const SHAPES: [&str; 6] = ["■", "•", "▲", "*", "★", "▼"];
/// The shape that a piece of confetti shows as it fades.
const FADED: &str = "·";
const COLORS: u8 = 8;
/// There is one piece of confetti for this many cells of the area, at a density of 1.
const CELLS_PER_PIECE: u32 = 12;
const MOST_PIECES: u32 = 400;
/// The fraction of the celebration during which new pieces are thrown.
const THROWING: f32 = 0.3;
/// The fraction of a piece's flight after which it is at its highest.
const PEAK: f32 = 0.35;
/// The fraction of a piece's flight after which it fades.
const FADING: f32 = 0.85;
/// How many times a piece changes its shape during its flight.
const TUMBLES: f32 = 5.0;

/// Pieces of confetti that are thrown from the two bottom corners. They pass behind whatever is
/// already drawn.
pub struct Confetti {
    /// How far the burst has got, from 0 to 1.
    pub progress: f32,
    /// The seed of the pieces' paths. It must be the same in every frame of a burst.
    pub seed: u64,
    /// The factor on the number of pieces: 1 for a win, and 3 for the biggest celebration.
    pub density: u16,
    pub theme: Theme,
}

impl Widget for Confetti {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.intersection(buffer.area);
        let discs = (1..=COLORS).filter_map(Disc::new);
        let colors: Vec<_> = discs.map(|disc| self.theme.paint(disc, COLORS).lit(-0.15)).collect();
        let pieces = (area.area() / CELLS_PER_PIECE).min(MOST_PIECES) * u32::from(self.density);
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(self.seed);
        let mut visible = Vec::new();
        for piece in 0..pieces as usize {
            let [delay, reach, height]: [f32; 3] = [rng.random(), rng.random(), rng.random()];
            let age = (self.progress - THROWING * delay) / (1.0 - THROWING);
            let (across, up) = flight(age, reach, height);
            let across = if piece % 2 == 0 { across } else { 1.0 - across };
            if [age, across, up].iter().any(|share| !(f32::EPSILON..1.0).contains(share)) {
                continue;
            }
            let scale = |share: f32, length: u16| (share * f32::from(length - 1)).round() as u16;
            let x = area.x + scale(across, area.width);
            let at = Position::new(x, area.y + scale(1.0 - up, area.height));
            let tumbled = SHAPES[(piece / 3 + (age * TUMBLES) as usize) % SHAPES.len()];
            if is_clear(buffer, at) {
                let shape = if age < FADING { tumbled } else { FADED };
                visible.push((at, shape, colors[piece / 2 % colors.len()]));
            }
        }
        for (at, shape, color) in visible {
            buffer[at].set_symbol(shape).set_fg(color);
        }
    }
}

/// Returns how far across and how far up a piece is at `age`, from 0 to 1, as fractions of the
/// area. The piece shoots up and then drifts down.
fn flight(age: f32, reach: f32, height: f32) -> (f32, f32) {
    let across = reach * (1.0 - (1.0 - age).powi(4));
    let from_peak = if age < PEAK { 1.0 - age / PEAK } else { (age - PEAK) / (1.0 - PEAK) };
    let fall = if age < PEAK { 1.0 } else { 0.7 };
    (across, (0.35 + 0.7 * height) * (1.0 - fall * from_peak.powi(2)))
}

/// Whether a cell is empty, and is neither a blank between words nor half of a wide character.
fn is_clear(buffer: &Buffer, at: Position) -> bool {
    let columns = at.x.saturating_sub(2)..=at.x.saturating_add(1);
    columns.filter_map(|x| buffer.cell((x, at.y))).all(|cell| *cell == Cell::EMPTY)
}

#[cfg(test)]
mod tests;
