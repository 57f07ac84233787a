//! Draws one disc.

use hanoi::{Disc, Post};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::put;
use crate::ui::{Charset, ColorDepth, Theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Solid,
    /// Lifted, or otherwise the disc to notice.
    Marked,
    /// A place where the disc should be.
    Ghost,
}

#[derive(Clone, Copy)]
pub struct Sprite {
    pub disc: Disc,
    pub width: u16,
    pub thickness: u16,
    /// Whether a thick disc has a darker underside, which half a cell cannot show.
    pub is_shaded: bool,
    pub look: Look,
    /// The post to name beside its number.
    pub bound_for: Option<Post>,
    pub theme: Theme,
}

/// One row of a disc: its end cells and what lies between.
struct Slice {
    ends: Option<(&'static str, &'static str, Style)>,
    fill: &'static str,
    style: Style,
}

impl Sprite {
    /// Draws it centred on column `x`, from row `y` down.
    pub fn draw(&self, (x, y): (i32, i32), clip: Rect, buffer: &mut Buffer) {
        let width = i32::from(self.width);
        let left = x - width / 2;
        // An even width straddles one cell more, except in ASCII, which has no half cells.
        let right =
            if self.theme.charset == Charset::Ascii { left + width - 1 } else { x + width / 2 };
        for row in 0..self.thickness {
            let Slice { ends, fill, style } = self.slice(row);
            let y = y + i32::from(row);
            put(buffer, clip, (left, y), &fill.repeat((right - left + 1) as usize), style);
            if let Some((left_end, right_end, style)) = ends {
                put(buffer, clip, (left, y), left_end, style);
                put(buffer, clip, (right, y), right_end, style);
            }
        }

        let middle = y + i32::from((self.thickness - 1) / 2);
        let label = match self.bound_for {
            Some(post) => format!("{}→{post}", self.disc),
            None => self.disc.to_string(),
        };
        put(
            buffer,
            clip,
            (x - label.chars().count() as i32 / 2, middle),
            &label,
            self.label_style(),
        );
        if self.look == Look::Marked {
            put(buffer, clip, (left - 1, middle), "►", self.theme.accent());
            put(buffer, clip, (right + 1, middle), "◄", self.theme.accent());
        }
    }

    fn label_style(&self) -> Style {
        match self.theme.paint(self.disc) {
            _ if self.look == Look::Ghost => Style::new().bold(),
            // Among sixteen colours, bold would turn black ink grey.
            Some(paint) if self.theme.depth == ColorDepth::Sixteen => {
                Style::new().fg(paint.ink).bg(paint.face)
            }
            Some(paint) => Style::new().fg(paint.ink).bg(paint.face).bold(),
            None if self.theme.charset == Charset::Ascii => Style::new().bold(),
            None => Style::new().reversed().bold(),
        }
    }

    fn slice(&self, row: u16) -> Slice {
        let paint = self.theme.paint(self.disc);
        let colored =
            |style: fn(crate::ui::theme::Paint) -> Style| paint.map_or(Style::new(), style);
        let face = colored(|paint| Style::new().fg(paint.face));
        if self.look == Look::Ghost {
            return Slice { ends: None, fill: "░", style: face };
        }
        if self.theme.charset == Charset::Ascii {
            let style = colored(|paint| Style::new().fg(paint.ink).bg(paint.face));
            let fill = if paint.is_some() {
                " "
            } else if self.look == Look::Marked {
                "#"
            } else {
                "="
            };
            let ends = (self.bound_for.is_none() || self.width > 5).then_some(("[", "]", style));
            return Slice { ends, fill, style };
        }

        let is_underside = row > 0 && row + 1 == self.thickness;
        // Setting the background too closes the hairlines that some fonts leave between blocks.
        let solid = colored(|paint| Style::new().fg(paint.face).bg(paint.face));
        let (fill, style) = match paint {
            None if is_underside => ("▀", face),
            None if self.look == Look::Marked => ("▒", face),
            Some(paint) if is_underside && self.is_shaded => ("▄", solid.fg(paint.shade)),
            _ => ("█", solid),
        };
        let ends = self.width.is_multiple_of(2).then_some(("▐", "▌", face));
        Slice { ends, fill, style }
    }
}
