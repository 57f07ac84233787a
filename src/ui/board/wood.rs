//! Draws the wooden parts of the board: the posts and the base.

use std::ops::Range;

use ratatui::style::{Color, Style};

use super::brush::{Brush, CELL, HALF, width};
use crate::ui::theme::{ColorDepth, Paint};

/// The light on a post's left side, middle and right side.
const POST_LIGHT: [f32; 3] = [0.35, 0.05, -0.5];
/// The light on the right half of a post of one column.
const NARROW_POST_SHADE: f32 = -0.2;
/// The light on the top surface of the base.
const TOP_LIGHT: f32 = 0.6;
/// The light that the base gains at its left end and loses at its right.
const BASE_FALLOFF: f32 = 0.2;
/// The light on the part of the base that is tinted for the goal.
const TINT_LIGHT: f32 = -0.45;
/// The light on the base's feet.
const FOOT_LIGHT: f32 = -0.45;
/// The base is this many times as wide as a foot.
const FEET_IN_BASE: i32 = 12;

/// Draws a post in column `x`, three columns wide if `is_wide` and otherwise one. `heights` runs
/// from its tip to its foot, in eighths of a row.
pub fn draw_post(brush: &mut Brush, x: i32, heights: Range<i32>, is_wide: bool, paint: Paint) {
    let Range { start: tip, end: foot } = heights;
    let rows = (tip + CELL - 1).div_euclid(CELL)..(foot + CELL - 1).div_euclid(CELL);
    let theme = brush.theme;
    let [left, middle, right] = POST_LIGHT.map(|light| paint.lit(light));
    if theme.depth == ColorDepth::None {
        // A filled post would run into the discs, which have the same colour.
        for y in rows {
            brush.write(x, y, "┃", Style::new());
        }
    } else if is_wide {
        for (offset, color) in (-1..).zip([left, middle, right]) {
            let shoulder = if offset == 0 { 0 } else { HALF / 2 };
            brush.fill_column(x + offset, tip + shoulder..foot, color);
        }
    } else {
        let shade = paint.lit(NARROW_POST_SHADE);
        brush.fill_column(x, tip..foot, shade);
        brush.fill_column(x, tip..foot.min(rows.start * CELL), left);
        if left != shade && theme.charset.has_half_blocks() {
            for y in rows.start..foot.div_euclid(CELL) {
                brush.fill_side(x, y, "▌", left);
            }
        }
    }
}

/// The slab that the posts stand on.
pub struct Base {
    pub columns: Range<i32>,
    /// The row of the base's front, which bears the labels.
    pub row: i32,
    /// The height at which the lowest discs rest, in eighths of a row. The top of the base is drawn
    /// from there down to the front.
    pub surface: i32,
    /// The columns that have the colour of the goal.
    pub tinted: Range<i32>,
}

impl Base {
    pub fn draw(&self, brush: &mut Brush) {
        let theme = brush.theme;
        let front = self.row * CELL;
        for x in self.columns.clone() {
            if theme.is_line_art() {
                // A line that runs between the labels must leave them legible.
                let symbol = if self.surface == front { "_" } else { "#" };
                brush.write(x, self.surface.div_euclid(CELL), symbol, Style::new());
                continue;
            }
            // The top is a little narrower than the front, to suggest perspective.
            let bevel = if self.inset(x) == 0 { (front - self.surface) / 2 } else { 0 };
            let top = match theme.depth {
                _ if self.tinted.contains(&x) => theme.goal_wood().face,
                ColorDepth::True => theme.dark_wood().lit(self.light(x) + TOP_LIGHT),
                _ => theme.light_wood().face,
            };
            brush.fill_column(x, self.surface + bevel..front, top);
            brush.fill_cell(x, self.row, self.color(brush, x));
        }
    }

    /// Draws two feet in the row below the base.
    pub fn draw_feet(&self, brush: &mut Brush) {
        if !brush.theme.charset.has_half_blocks() {
            return;
        }
        let below = (self.row + 1) * CELL;
        let width = self.columns.len() as i32 / FEET_IN_BASE + 1;
        let foot = width / 2..width / 2 + width;
        for x in self.columns.clone().filter(|&x| foot.contains(&self.inset(x))) {
            let color = brush.theme.dark_wood().lit(FOOT_LIGHT);
            brush.fill_column(x, below..below + HALF, color);
        }
    }

    /// Writes `text` on the front of the base, starting at column `x`.
    pub fn engrave(&self, brush: &mut Brush, mut x: i32, text: &str, ink: Color) {
        for symbol in text.split_inclusive(|_| true) {
            let style = if brush.theme.is_line_art() {
                Style::new().bold()
            } else {
                brush.theme.lettering(ink, self.color(brush, x))
            };
            brush.write(x, self.row, symbol, style);
            x += width(symbol);
        }
    }

    /// How many columns `x` is from the nearer end of the base.
    fn inset(&self, x: i32) -> i32 {
        (x - self.columns.start).min(self.columns.end - 1 - x)
    }

    fn color(&self, brush: &Brush, x: i32) -> Color {
        if self.tinted.contains(&x) {
            brush.theme.goal_wood().lit(TINT_LIGHT)
        } else {
            brush.theme.dark_wood().lit(self.light(x))
        }
    }

    fn light(&self, x: i32) -> f32 {
        let along = (x - self.columns.start) as f32 / self.columns.len().max(1) as f32;
        BASE_FALLOFF * (1.0 - 2.0 * along)
    }
}
