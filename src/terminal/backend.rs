//! ratatui's crossterm backend, with what it needs to suit every terminal.
//!
//! A frame goes out in one synchronized write, its colours in the codes of [`AnsiText`], and the
//! window is not asked for its size before each.

use std::io::{self, BufWriter, Stdout, Write};

use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::backend::{Backend, ClearType, CrosstermBackend, WindowSize};
use ratatui::buffer::Cell;
use ratatui::layout::{Position, Size};

use crate::ui::AnsiText;

const BUFFER_BYTES: usize = 1 << 16;

pub struct GameBackend {
    inner: CrosstermBackend<BufWriter<Stdout>>,
    /// The latest frame, kept for its memory.
    frame: String,
    /// The size of the window, as it was at the last repaint.
    pub size: Size,
}

impl GameBackend {
    pub fn new() -> Self {
        let inner = CrosstermBackend::new(BufWriter::with_capacity(BUFFER_BYTES, io::stdout()));
        Self { inner, frame: String::new(), size: Size::ZERO }
    }
}

impl Backend for GameBackend {
    type Error = io::Error;

    fn draw<'a, I: Iterator<Item = (u16, u16, &'a Cell)>>(&mut self, cells: I) -> io::Result<()> {
        self.frame.clear();
        let mut frame = AnsiText::after(&mut self.frame);
        let mut cursor = None;
        for (x, y, cell) in cells {
            if cursor != Some((x, y)) {
                frame.move_to(x, y);
            }
            frame.push(cell.symbol(), cell.style());
            // After a wide character the next cell is further on, so the cursor is placed again.
            cursor = Some((x + 1, y));
        }
        frame.finish();
        queue!(self.inner, BeginSynchronizedUpdate)?;
        self.inner.write_all(self.frame.as_bytes())?;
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
