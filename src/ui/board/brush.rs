//! Paints solid shapes to an eighth of a cell, with block characters.
//!
//! A cell holds two colours at most. A full one is a space on a background, and an upper part is a
//! reversed lower block, since `█` and `▀` leave hairlines in some fonts.

use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

use crate::ui::theme::Theme;

/// A cell's height or width, in eighths.
pub const CELL: i32 = 8;
pub const HALF: i32 = CELL / 2;

/// The lower block characters, indexed by how many eighths of a cell they fill.
const LOWER_BLOCKS: [&str; 8] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇"];

/// Paints in one area of a buffer. Anything that falls outside the area is clipped.
///
/// `Color::Reset` paints in the colour of the terminal's text.
pub struct Brush<'a> {
    buffer: &'a mut Buffer,
    clip: Rect,
    pub theme: Theme,
}

impl<'a> Brush<'a> {
    pub fn new(area: Rect, buffer: &'a mut Buffer, theme: Theme) -> Self {
        Self { clip: area.intersection(buffer.area), buffer, theme }
    }

    /// Writes `text` from column `x` of row `y`, replacing what was in those cells.
    pub fn write(&mut self, mut x: i32, y: i32, text: &str, style: Style) {
        for symbol in text.split_inclusive(|_| true) {
            let end = x + width(symbol);
            if end > x
                && end <= self.clip.right().into()
                && let Some(cell) = self.cell(x, y)
            {
                *cell = Cell::EMPTY;
                cell.set_symbol(symbol).set_style(style);
            }
            x = end;
        }
    }

    /// Writes text with its middle in column `x`.
    pub fn write_centered(&mut self, x: i32, y: i32, text: &str, style: Style) {
        self.write(x - width(text) / 2, y, text, style);
    }

    /// Paints column `x` over the range `heights`, which is in eighths of a row from the top of the
    /// screen.
    pub fn fill_column(&mut self, x: i32, heights: Range<i32>, color: Color) {
        if heights.is_empty() {
            return;
        }
        for y in heights.start.div_euclid(CELL)..=(heights.end - 1).div_euclid(CELL) {
            let start = self.snap((heights.start - y * CELL).max(0));
            let end = self.snap((heights.end - y * CELL).min(CELL));
            let Some(cell) = self.cell(x, y).filter(|_| start < end) else { continue };
            if (start, end) == (0, CELL) {
                fill(cell, color);
                continue;
            }
            let (upper, lower) = colors_of(cell);
            match (start, end) {
                // A cell has no third colour for a gap, so extend the paint down to the lower half.
                (0, ..HALF) if lower.is_some() => split(cell, "▄", lower, Some(color)),
                (0, _) => split(cell, LOWER_BLOCKS[(CELL - end) as usize], lower, Some(color)),
                _ => split(cell, LOWER_BLOCKS[(CELL - start) as usize], Some(color), upper),
            }
        }
    }

    pub fn fill_cell(&mut self, x: i32, y: i32, color: Color) {
        self.fill_column(x, y * CELL..(y + 1) * CELL, color);
    }

    /// Paints the left or the right half of a cell, as `▌` or `▐` does.
    pub fn fill_side(&mut self, x: i32, y: i32, block: &str, color: Color) {
        if let Some(cell) = self.cell(x, y) {
            let (upper, lower) = colors_of(cell);
            split(cell, block, Some(color), upper.and(lower));
        }
    }

    pub fn underline(&mut self, x: i32, y: i32) {
        if let Some(cell) = self.cell(x, y) {
            cell.modifier |= Modifier::UNDERLINED;
        }
    }

    /// Rounds `eighths` to the nearest point at which the character set can divide a cell.
    fn snap(&self, eighths: i32) -> i32 {
        if self.theme.charset.has_half_blocks() {
            eighths
        } else {
            (eighths + HALF - 1) / CELL * CELL
        }
    }

    fn cell(&mut self, x: i32, y: i32) -> Option<&mut Cell> {
        let at = (u16::try_from(x).ok()?, u16::try_from(y).ok()?);
        self.clip.contains(at.into()).then(|| &mut self.buffer[at])
    }
}

/// The number of columns that `text` takes up.
pub fn width(text: &str) -> i32 {
    Span::raw(text).width() as i32
}

/// The colours painted at the top and at the bottom of `cell`. Each is `None` if that part is not
/// painted.
fn colors_of(cell: &Cell) -> (Option<Color>, Option<Color>) {
    let is_lower_block = LOWER_BLOCKS[1..].contains(&cell.symbol());
    let (block, ground) = if cell.modifier.contains(Modifier::REVERSED) {
        (None, Some(cell.fg))
    } else {
        (Some(cell.fg), Some(cell.bg).filter(|&color| color != Color::Reset))
    };
    (ground, if is_lower_block { block } else { ground })
}

fn fill(cell: &mut Cell, color: Color) {
    *cell = Cell::EMPTY;
    if color == Color::Reset {
        cell.modifier = Modifier::REVERSED;
    } else {
        cell.bg = color;
    }
}

/// Sets `cell` to the block character `symbol` in the colour `block`, with the rest of the cell in
/// `ground`. A part whose colour is `None` is left unpainted.
fn split(cell: &mut Cell, symbol: &str, block: Option<Color>, ground: Option<Color>) {
    *cell = Cell::EMPTY;
    match (block, ground) {
        (Some(block), Some(ground)) if block == ground => fill(cell, block),
        (Some(block), ground) => {
            cell.set_symbol(symbol).set_fg(block).set_bg(ground.unwrap_or_default());
        }
        (None, Some(ground)) => {
            cell.set_symbol(symbol).set_fg(ground).modifier = Modifier::REVERSED;
        }
        (None, None) => {}
    }
}
