//! ratatui's crossterm backend, with what it needs to suit every terminal.
//!
//! crossterm names even the sixteen basic colours by their place among 256, which terminals that
//! have only sixteen misread. Here those get their own codes. Besides that, a frame goes out in
//! one synchronized write, and the window is not asked for its size before each.

use std::io::{self, BufWriter, Stdout, Write};

use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};
use ratatui::style::Color;

use crate::ui::ColorDepth;

const BUFFER_BYTES: usize = 1 << 16;

pub struct GameBackend {
    inner: CrosstermBackend<BufWriter<Stdout>>,
    depth: ColorDepth,
    /// The size of the window, as it was at the last repaint.
    pub size: Size,
}

impl GameBackend {
    pub fn new(depth: ColorDepth) -> Self {
        // The theme has already taken NO_COLOR into account.
        crossterm::style::force_color_output(true);
        let inner = CrosstermBackend::new(BufWriter::with_capacity(BUFFER_BYTES, io::stdout()));
        Self { inner, depth, size: Size::ZERO }
    }

    /// Sets the colours for each run of cells that share them, and has crossterm draw the rest.
    fn draw_in_sixteen_colors(&mut self, cells: &[(u16, u16, &Cell)]) -> io::Result<()> {
        for run in cells.chunk_by(|(.., a), (.., b)| (a.fg, a.bg) == (b.fg, b.bg)) {
            let (.., first) = run[0];
            write!(self.inner, "\x1b[{};{}m", text_code(first.fg), text_code(first.bg) + 10)?;
            let mut uncolored: Vec<Cell> = run.iter().map(|(.., cell)| (*cell).clone()).collect();
            for cell in &mut uncolored {
                cell.set_fg(Color::Reset).set_bg(Color::Reset);
            }
            self.inner.draw(run.iter().zip(&uncolored).map(|(&(x, y, _), cell)| (x, y, cell)))?;
        }
        Ok(())
    }
}

impl Backend for GameBackend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        queue!(self.inner, BeginSynchronizedUpdate)?;
        if self.depth == ColorDepth::Sixteen {
            self.draw_in_sixteen_colors(&cells.collect::<Vec<_>>())?;
        } else {
            self.inner.draw(cells)?;
        }
        // The frame is whole, and need not wait while ratatui clears its other buffer.
        execute!(self.inner, EndSynchronizedUpdate)
    }

    // `modes` hides and shows the cursor, since it must do so after a panic or a signal too.
    fn hide_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn show_cursor(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn size(&self) -> io::Result<Size> {
        Ok(self.size)
    }

    fn get_cursor_position(&mut self) -> io::Result<Position> {
        self.inner.get_cursor_position()
    }

    fn set_cursor_position<P: Into<Position>>(&mut self, position: P) -> io::Result<()> {
        self.inner.set_cursor_position(position)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.inner.clear()
    }

    fn clear_region(&mut self, clear_type: ClearType) -> io::Result<()> {
        self.inner.clear_region(clear_type)
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.inner.window_size()
    }

    fn flush(&mut self) -> io::Result<()> {
        Backend::flush(&mut self.inner)
    }
}

/// The code that gives text one of the sixteen colours. That for the background is ten more.
fn text_code(color: Color) -> u8 {
    use Color::{Black, Blue, Cyan, DarkGray, Gray, Green, Magenta, Red, White, Yellow};
    use Color::{LightBlue, LightCyan, LightGreen, LightMagenta, LightRed, LightYellow};
    const DEFAULT: u8 = 39;
    let plain = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let bright =
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    let mut codes = plain.into_iter().zip(30..).chain(bright.into_iter().zip(90..));
    codes.find(|&(named, _)| named == color).map_or(DEFAULT, |(_, code)| code)
}
