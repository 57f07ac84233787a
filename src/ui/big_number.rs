//! A number in large digits, over a quiet caption.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::board::brush::{Brush, CELL, HALF, width};
use super::theme::{ColorDepth, Theme};

/// The characters that every font has, in the order of its glyphs.
const GLYPHS: &str = "0123456789,:♥♡";

/// A font as rows of text. Each row holds one row of every glyph, with `|` between the glyphs.
type Font = &'static [&'static str];

/// The larger font of blocks. Each `#` is a dot that is one column wide and half a row high, and
/// each `+` is such a dot in the quiet colour.
const LARGE: Font = &[
    " #### |  ##  | #### | #### |   ### |######| #### |######| #### | #### |  |  | ## ## | ++ ++ ",
    "##  ##| ###  |##  ##|##  ##|  #### |##    |##    |    ##|##  ##|##  ##|  |##|#######|+  +  +",
    "##  ##|  ##  |    ##|    ##| ## ## |##### |##### |   ## |##  ##|##  ##|  |##|#######|+     +",
    "##  ##|  ##  |   ## |  ### |##  ## |    ##|##  ##|   ## | #### | #####|  |  |#######|+     +",
    "##  ##|  ##  |  ##  |    ##|#######|    ##|##  ##|  ##  |##  ##|    ##|  |##| ##### | +   + ",
    "##  ##|  ##  | ##   |##  ##|    ## |##  ##|##  ##|  ##  |##  ##|   ## |##|##|  ###  |  + +  ",
    " #### |######|######| #### |    ## | #### | #### |  ##  | #### | ###  |##|  |   #   |   +   ",
    "      |      |      |      |       |      |      |      |      |      |# |  |       |       ",
];
/// The smaller font of blocks, whose dots are written as in [`LARGE`].
const SMALL: Font = &[
    "####|## |####|####|#  #|####|####|####|####|####| | |## ##|++ ++",
    "#  #| # |   #|   #|#  #|#   |#   |   #|#  #|#  #| |#|#####|+ + +",
    "#  #| # |####| ###|####|####|####|  # |####|####| | |#####|+   +",
    "#  #| # |#   |   #|   #|   #|#  #| #  |#  #|   #| |#| ### | + + ",
    "####|###|####|####|   #|####|####| #  |####|####|#| |  #  |  +  ",
    "    |   |    |    |    |    |    |    |    |    |#| |     |     ",
];
/// The font for terminals without half blocks. Each character is drawn as it is, except that `!`
/// stands for `|`.
const ASCII: Font = &[
    " _ | | _ | _ |   | _ | _ |_ | _ | _ | | |/\\/\\|    ",
    "! !|!| _!| _!|!_!|!_ |!_ | !|!_!|!_!| |.|\\  /| .. ",
    "!_!|!|!_ | _!|  !| _!|!_!| !|!_!| _!|,|.| \\/ |    ",
];

/// A number in large digits, with a caption. It is centred in its area, and draws nothing if it
/// does not fit.
pub struct BigNumber<'a> {
    /// The number as it is written, in the characters of [`GLYPHS`].
    pub text: String,
    pub caption: &'a str,
    pub style: Style,
    pub theme: Theme,
}

impl Widget for BigNumber<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if area.is_empty() {
            return;
        }
        let is_ascii = !self.theme.charset.has_half_blocks();
        // Each font comes with the empty rows that it wants around it.
        let fonts: &[(Font, i32)] =
            if is_ascii { &[(ASCII, 0)] } else { &[(LARGE, 2), (SMALL, 0)] };
        let (columns, rows) = (i32::from(area.width), i32::from(area.height));
        for &(font, margin) in fonts {
            let picture = picture(&self.text, font);
            let length = width(&picture[0]);
            let digit_rows = font.len() as i32 / if is_ascii { 1 } else { 2 };
            let height = digit_rows + i32::from(!self.caption.is_empty());
            if height + margin > rows || length.max(width(self.caption)) > columns {
                continue;
            }
            let left = i32::from(area.x) + (columns - length + 1) / 2;
            // With no row to spare, the caption goes beside the number, to leave a blank row above.
            let beside = left + length + 2;
            let is_beside = height == rows
                && !self.caption.is_empty()
                && beside + width(self.caption) <= area.right().into();
            let top = i32::from(area.y) + (rows - height + 1) / 2 + i32::from(is_beside);
            let brush = &mut Brush::new(area, buffer, self.theme);
            self.draw_picture(brush, (left, top), &picture);
            if is_beside {
                brush.write(beside, top + 1, self.caption, self.theme.quiet());
            } else {
                let middle = i32::from(area.x) + columns / 2;
                brush.write_centered(middle, top + digit_rows, self.caption, self.theme.quiet());
            }
            return;
        }
    }
}

impl BigNumber<'_> {
    fn draw_picture(&self, brush: &mut Brush, (left, top): (i32, i32), picture: &[String]) {
        // The font has a blank half row under its digits. With no caption, the digits are lowered
        // into it, except without colour, where they would merge with a badge below.
        let is_lowered = self.caption.is_empty() && self.theme.depth != ColorDepth::None;
        for (index, row) in (0..).zip(picture) {
            if !self.theme.charset.has_half_blocks() {
                brush.write(left, top + index, &row.replace('!', "|"), self.style);
                continue;
            }
            let level = top * CELL + (index + i32::from(is_lowered)) * HALF;
            for (x, dot) in (left..).zip(row.chars()).filter(|&(_, dot)| dot != ' ') {
                let style = if dot == '+' { self.theme.quiet() } else { self.style };
                brush.fill_column(x, level..level + HALF, style.fg.unwrap_or_default());
            }
        }
    }
}

/// Writes `text` in `font`, with a blank column between glyphs. Returns a string for each row of
/// the font.
fn picture(text: &str, font: Font) -> Vec<String> {
    let index = |symbol| GLYPHS.chars().position(|glyph| glyph == symbol);
    let picture_row = |font_row: &&str| {
        let glyphs: Vec<_> = font_row.split('|').collect();
        text.chars().filter_map(index).map(|index| glyphs[index]).collect::<Vec<_>>().join(" ")
    };
    font.iter().map(picture_row).collect()
}

#[cfg(test)]
mod tests;
