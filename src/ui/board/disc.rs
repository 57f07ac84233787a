//! Draws one disc: round at the ends, and lit from the upper left.

use ratatui::style::Style;

use super::brush::{Brush, CELL, HALF};
use crate::ui::theme::{Charset, ColorDepth, Paint};

/// How a thick disc's corners are rounded: the eighths of a row that are cut from the top and the
/// bottom of a column. The first list is for discs of two rows, and the second for discs of three.
/// Each is indexed by the distance from the disc's end in half cells, starting from two half cells.
const CORNERS: [&[i32]; 2] = [&[2, 2, 1, 1], &[6, 4, 3, 2, 1, 1]];
/// The centre of the gleam on a disc, on a scale from -1 at the disc's left end to 1 at its right.
const GLEAM_AT: f32 = -0.45;
/// Half the width of the gleam, on the same scale as `GLEAM_AT`.
const GLEAM_REACH: f32 = 0.55;
/// The most light that the gleam adds.
const GLEAM: f32 = 0.55;
/// The most light that is taken away at the ends of a disc.
const END_SHADOW: f32 = 0.42;
/// The most light that is added at the top of a disc.
const TOP_LIGHT: f32 = 0.5;
/// The most light that is taken away on the underside of a disc.
const UNDERSIDE_SHADOW: f32 = 0.85;

/// The size of a disc on the screen.
#[derive(Clone, Copy, Debug)]
pub struct DiscShape {
    /// Half the disc's width, in eighths of a column. It is always a whole number of half columns.
    pub reach: i32,
    /// The disc's height in rows, from 1 to 3.
    pub thickness: i32,
}

impl DiscShape {
    /// How far below the top of its first row a disc of `thickness` rows starts, in eighths of a
    /// row. A disc of two rows starts half a row down, which centres its number.
    pub fn top_offset(thickness: i32) -> i32 {
        if thickness == 2 { HALF } else { 0 }
    }

    /// The number of columns that the disc touches on each side of its post.
    pub fn side_columns(self) -> i32 {
        (self.reach + HALF - 1) / CELL
    }

    /// The row that holds the disc's number, counted from the disc's top row.
    pub fn middle_row(self) -> i32 {
        self.thickness / 2
    }

    /// Draws the disc centred on column `x`, with its top in row `y`. `label` may be empty.
    pub fn draw(self, brush: &mut Brush, (x, y): (i32, i32), paint: Paint, label: &str) {
        let theme = brush.theme;
        // A console shows the half cell at each end as a shaded one, so a disc stays centred.
        let has_shaded_ends =
            theme.charset == Charset::Console && self.thickness == 1 && !theme.is_line_art();
        if theme.charset.has_half_blocks() || has_shaded_ends {
            for offset in -self.side_columns()..=self.side_columns() {
                self.draw_column(brush, (x, y), offset, paint);
            }
        } else {
            self.draw_in_whole_cells(brush, (x, y), paint);
        }
        self.write_on(brush, (x, y), -(label.chars().count() as i32) / 2, paint, label);
        // Without colour, an underline separates one thin disc from the next.
        if theme.depth == ColorDepth::None && !theme.is_line_art() && self.thickness == 1 {
            let side = (self.reach - HALF) / CELL;
            for offset in -side..=side {
                brush.underline(x + offset, y);
            }
        }
    }

    /// Writes `text` on the disc that is drawn at `(x, y)`, starting `start` columns from its
    /// centre.
    pub fn write_on(
        self,
        brush: &mut Brush,
        (x, y): (i32, i32),
        start: i32,
        paint: Paint,
        text: &str,
    ) {
        for (offset, symbol) in (start..).zip(text.split_inclusive(|_| true)) {
            let style = if brush.theme.is_line_art() {
                Style::new().bold()
            } else {
                brush.theme.lettering(paint.ink, paint.lit(self.light_across(offset)))
            };
            brush.write(x + offset, y + self.middle_row(), symbol, style);
        }
    }

    /// Draws the disc as a dashed outline, to show where it would go.
    pub fn draw_outline(self, brush: &mut Brush, (x, y): (i32, i32), style: Style) {
        let inside = (2 * self.side_columns() - 1).max(1) as usize;
        let dashes = "┄".repeat(inside);
        let rows = match self.thickness {
            1 => vec![format!("({dashes})")],
            // A disc of two rows has no bottom edge, since that row is shared with what it rests
            // on.
            _ => vec![format!("╭{dashes}╮"), format!("┆{:inside$}┆", ""), format!("╰{dashes}╯")],
        };
        for (row, text) in (0..self.thickness).zip(rows) {
            brush.write_centered(x, y + row, &text, style);
        }
    }

    fn draw_column(self, brush: &mut Brush, (x, y): (i32, i32), offset: i32, paint: Paint) {
        let light = self.light_across(offset);
        let middle = y + self.middle_row();
        // How far the disc extends beyond the side of this column that is nearer the post.
        let covered = self.reach + HALF - offset.abs() * CELL;
        if covered < CELL {
            let block = if offset < 0 { "▐" } else { "▌" };
            return brush.fill_side(x + offset, middle, block, paint.lit(light));
        }
        if self.thickness == 1 {
            return brush.fill_cell(x + offset, y, paint.lit(light));
        }

        let top = y * CELL + Self::top_offset(self.thickness);
        let (height, depth) = (self.thickness * CELL, brush.theme.depth);
        let cuts = CORNERS[self.thickness as usize - 2];
        let cut = cuts.get((covered / HALF - 2) as usize).unwrap_or(&0);
        // With no colour to tell thick discs apart, each leaves a gap above the next.
        let has_gap = depth == ColorDepth::None;
        let undercut = if has_gap { HALF.max(*cut) } else { *cut };
        let (start, end) = (top + cut, top + height - undercut);
        for row in y..=(end - 1).div_euclid(CELL) {
            let (from, to) = (start.max(row * CELL), end.min((row + 1) * CELL));
            let color_at = |level: i32| {
                let down = 2.0 * (level - top) as f32 / height as f32 - 1.0;
                // With only two shades, a gradual shadow would come out in blotches.
                let is_dark = row > middle && depth == ColorDepth::Indexed;
                let light = if row == middle { light } else { light_at(light, down) };
                paint.lit(if is_dark { -1.0 } else { light })
            };
            if to - from == CELL && row != middle {
                brush.fill_column(x + offset, from..to, color_at(from + HALF / 2));
                brush.fill_column(x + offset, from + HALF..to, color_at(to - HALF / 2));
            } else {
                // The corners of the underside are as dark as the rest of it.
                let lowest = if row > middle { to.max(from + HALF) } else { to };
                brush.fill_column(x + offset, from..to, color_at(from.midpoint(lowest)));
            }
        }
    }

    /// Draws the disc for a terminal that has no half blocks. A thin disc of an even width then has
    /// to sit half a cell to the left.
    fn draw_in_whole_cells(self, brush: &mut Brush, (x, y): (i32, i32), paint: Paint) {
        let columns = (self.reach / HALF).max(1) | i32::from(self.thickness > 1);
        let left = -columns / 2;
        for row in 0..self.thickness {
            let (inset, [first, between, last], down) = match row - self.middle_row() {
                0 => (0, ["(", "=", ")"], 0.0),
                ..0 => (1, [".", "-", "."], -0.7),
                _ => (1, ["'", "-", "'"], 0.8),
            };
            let offsets = left + inset..left + columns - inset;
            for offset in offsets.clone() {
                let (symbol, style) = if !brush.theme.is_line_art() {
                    (" ", Style::new().bg(paint.lit(light_at(self.light_across(offset), down))))
                } else if offset == offsets.start {
                    (first, Style::new())
                } else {
                    (if offset + 1 == offsets.end { last } else { between }, Style::new())
                };
                brush.write(x + offset, y + row, symbol, style);
            }
        }
    }

    /// The light on the disc's column that is `offset` columns from its centre, as a value for
    /// [`Paint::lit`].
    pub fn light_across(self, offset: i32) -> f32 {
        let across = ((offset * CELL) as f32 / self.reach as f32).clamp(-1.0, 1.0);
        let gleam = (1.0 - ((across - GLEAM_AT) / GLEAM_REACH).powi(2)).max(0.0).powi(2);
        // The far end falls into shadow sooner than the end that faces the light.
        let shadow = if across < 0.0 { across.powi(6) } else { across.powi(2) };
        GLEAM * gleam - END_SHADOW * shadow
    }
}

/// The light at one height in a disc's column. `column` is the light at the column's middle, and
/// `down` runs from -1 at the top of the disc to 1 at the bottom.
fn light_at(column: f32, down: f32) -> f32 {
    if down < 0.0 {
        column + TOP_LIGHT * down.powi(2)
    } else {
        // The gleam fades before it reaches the underside.
        let gleam = column.max(0.0) * (1.0 - 1.5 * down).max(0.0);
        gleam + column.min(0.0) - UNDERSIDE_SHADOW * down.powi(2)
    }
}
