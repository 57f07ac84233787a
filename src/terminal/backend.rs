//! A wrapper around ratatui's crossterm backend that makes it suit every terminal.
//!
//! Each frame is sent in one synchronized write, a terminal of sixteen colours gets codes that it
//! understands, and the window is not asked for its size before each frame.

use std::io::{self, BufWriter, Stdout};
use std::mem;

use crossterm::cursor::MoveTo;
use crossterm::queue;
use crossterm::style::Print;
use crossterm::terminal::{self, BeginSynchronizedUpdate, Clear, EndSynchronizedUpdate};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

use crate::ui::{ColorDepth, styled_text};

const BUFFER_BYTES: usize = 1 << 16;

pub struct GameBackend {
    inner: CrosstermBackend<BufWriter<Stdout>>,
    depth: ColorDepth,
    /// Whether the next frame starts by clearing the screen. A clear that was sent before the
    /// frame, outside its synchronized update, would flash.
    needs_clear: bool,
    /// The size of the window, as it was at the last repaint.
    pub size: Size,
}

impl GameBackend {
    pub fn new(depth: ColorDepth) -> Self {
        // The theme has already taken NO_COLOR into account.
        crossterm::style::force_color_output(true);
        let inner = CrosstermBackend::new(BufWriter::with_capacity(BUFFER_BYTES, io::stdout()));
        Self { inner, depth, needs_clear: false, size: Size::ZERO }
    }

    /// Writes each stretch of neighbouring cells that share a style, with the basic colour codes.
    fn draw_in_sixteen_colors(&mut self, cells: &[(u16, u16, &Cell)]) -> io::Result<()> {
        let stretches = cells.chunk_by(|&(x, y, cell), &(next_x, next_y, next)| {
            (x + 1, y, cell.style()) == (next_x, next_y, next.style())
        });
        for stretch in stretches {
            let (x, y, first) = stretch[0];
            let text: String = stretch.iter().map(|(.., cell)| cell.symbol()).collect();
            queue!(self.inner, MoveTo(x, y), Print(styled_text(&text, first.style())))?;
        }
        Ok(())
    }
}

impl Backend for GameBackend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        queue!(self.inner, BeginSynchronizedUpdate)?;
        if mem::take(&mut self.needs_clear) {
            queue!(self.inner, Clear(terminal::ClearType::All))?;
        }
        if self.depth == ColorDepth::Sixteen {
            self.draw_in_sixteen_colors(&cells.collect::<Vec<_>>())?;
        } else {
            self.inner.draw(cells)?;
        }
        queue!(self.inner, EndSynchronizedUpdate)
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
        self.needs_clear = true;
        Ok(())
    }

    // A full-screen `Terminal` only ever clears the whole screen.
    fn clear_region(&mut self, _: ClearType) -> io::Result<()> {
        self.clear()
    }

    fn window_size(&mut self) -> io::Result<WindowSize> {
        self.inner.window_size()
    }

    fn flush(&mut self) -> io::Result<()> {
        Backend::flush(&mut self.inner)
    }
}
