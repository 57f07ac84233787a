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
    shown: Buffer,
    next: Buffer,
    bytes: Vec<u8>,
}

impl Screen {
    pub fn area(&self) -> Rect {
        self.shown.area
    }

    /// Forgets what is shown, so that the next frame is painted whole, at this size.
    pub fn reset(&mut self, (columns, rows): (u16, u16)) {
        let area = Rect::new(0, 0, columns.min(LARGEST.0), rows.min(LARGEST.1));
        for buffer in [&mut self.shown, &mut self.next] {
            buffer.reset();
            buffer.resize(area);
        }
        self.bytes = CLEAR.to_vec();
    }

    /// Draws a frame and sends it, and returns how many bytes that took.
    pub fn draw(
        &mut self,
        out: &mut impl Write,
        draw: impl FnOnce(&mut Buffer),
    ) -> io::Result<usize> {
        draw(&mut self.next);
        let mut cursor = None;
        let mut pen = &Cell::EMPTY;
        for (x, y, cell) in self.shown.diff_iter(&self.next) {
            if cursor != Some((x, y)) {
                write!(self.bytes, "\x1b[{};{}H", y + 1, x + 1)?;
            }
            if (cell.fg, cell.bg, cell.modifier) != (pen.fg, pen.bg, pen.modifier) {
                write_style(&mut self.bytes, cell)?;
                pen = cell;
            }
            self.bytes.extend(cell.symbol().bytes());
            cursor = Some((x + 1, y));
        }
        if cursor.is_some() {
            self.bytes.extend(b"\x1b[m");
        }
        out.write_all(&self.bytes)?;
        out.flush()?;
        let sent = self.bytes.len();
        self.bytes.clear();
        mem::swap(&mut self.shown, &mut self.next);
        self.next.reset();
        Ok(sent)
    }
}

fn write_style(bytes: &mut Vec<u8>, cell: &Cell) -> io::Result<()> {
    bytes.extend(b"\x1b[0");
    for (modifier, code) in [(Modifier::BOLD, b";1"), (Modifier::REVERSED, b";7")] {
        if cell.modifier.contains(modifier) {
            bytes.extend(code);
        }
    }
    write_color(bytes, cell.fg, 30)?;
    write_color(bytes, cell.bg, 40)?;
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
