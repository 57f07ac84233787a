//! Sends the difference between two frames to the terminal, in one write.
//!
//! ratatui's crossterm backend names even the basic colours by their place among 256, which
//! sixteen-colour terminals misread, and asks for the window's size before every frame. So the
//! widgets draw into a plain [`Buffer`], and this module writes it out.

use std::io::{self, Write};
use std::mem;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier};

/// No real window is larger, and a false report should not cost gigabytes.
const LARGEST: (u16, u16) = (1000, 400);
const CLEAR: &[u8] = b"\x1b[m\x1b[H\x1b[J";

#[derive(Default)]
pub struct Screen {
    shown: Vec<Glyph>,
    /// Blank between frames.
    next: Buffer,
    bytes: Vec<u8>,
}

/// A cell as it was sent, in a third of the room of ratatui's. No widget draws a wider symbol.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Glyph {
    symbol: char,
    pen: Pen,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Pen {
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

const PLAIN: Pen = Pen { fg: Color::Reset, bg: Color::Reset, modifier: Modifier::empty() };

impl From<&Cell> for Glyph {
    fn from(cell: &Cell) -> Self {
        let pen = Pen { fg: cell.fg, bg: cell.bg, modifier: cell.modifier };
        Self { symbol: cell.symbol().chars().next().unwrap_or(' '), pen }
    }
}

impl Screen {
    pub fn area(&self) -> Rect {
        self.next.area
    }

    /// Forgets what is shown, so that the next frame is painted whole, at this size.
    pub fn reset(&mut self, (columns, rows): (u16, u16)) {
        let area = Rect::new(0, 0, columns.min(LARGEST.0), rows.min(LARGEST.1));
        self.next.resize(area);
        self.shown.clear();
        self.shown.resize(self.next.content.len(), Glyph { symbol: ' ', pen: PLAIN });
        self.bytes = CLEAR.to_vec();
    }

    /// Draws a frame and sends it, and returns how many bytes that took.
    pub fn draw(
        &mut self,
        out: &mut impl Write,
        draw: impl FnOnce(&mut Buffer),
    ) -> io::Result<usize> {
        draw(&mut self.next);
        let columns = usize::from(self.area().width);
        let (mut cursor, mut pen) = (None, PLAIN);
        for (index, (cell, shown)) in self.next.content.iter().zip(&mut self.shown).enumerate() {
            let glyph = Glyph::from(cell);
            if mem::replace(shown, glyph) == glyph {
                continue;
            }
            let (x, y) = (index % columns, index / columns);
            if cursor.replace((x + 1, y)) != Some((x, y)) {
                write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1)?;
            }
            if mem::replace(&mut pen, glyph.pen) != glyph.pen {
                write_style(&mut self.bytes, pen)?;
            }
            self.bytes.extend(glyph.symbol.encode_utf8(&mut [0; 4]).bytes());
        }
        if cursor.is_some() {
            self.bytes.extend(b"\x1b[m");
        }
        out.write_all(&self.bytes)?;
        out.flush()?;
        let sent = self.bytes.len();
        self.bytes.clear();

        self.next.reset();
        Ok(sent)
    }
}

fn write_style(bytes: &mut Vec<u8>, pen: Pen) -> io::Result<()> {
    bytes.extend(b"\x1b[0");
    for (modifier, code) in [(Modifier::BOLD, b";1"), (Modifier::REVERSED, b";7")] {
        if pen.modifier.contains(modifier) {
            bytes.extend(code);
        }
    }
    write_color(bytes, pen.fg, 30)?;
    write_color(bytes, pen.bg, 40)?;
    bytes.write_all(b"m")
}

/// `base` is the code for black: 30 for text and 40 for background.
fn write_color(bytes: &mut Vec<u8>, color: Color, base: u8) -> io::Result<()> {
    let offset = match color {
        Color::Reset => return Ok(()),
        Color::Rgb(red, green, blue) => {
            return write!(bytes, ";{};2;{red};{green};{blue}", base + 8);
        }
        Color::Indexed(index) => return write!(bytes, ";{};5;{index}", base + 8),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    write!(bytes, ";{}", base + offset)
}
