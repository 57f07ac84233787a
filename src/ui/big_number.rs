//! A number in large digits, over a quiet caption.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::board::brush::{Brush, CELL, HALF, width};
use super::theme::Theme;

/// The place of the comma in a font, after the ten digits.
const COMMA: usize = 10;

/// Each row holds a slice of every glyph, with `|` between them.
type Font = &'static [&'static str];

/// In these two, a character is a dot of one column by half a row.
const LARGE: Font = &[
    " #### |  ##  | #### | #### |   ### |######| #### |######| #### | #### |  ",
    "##  ##| ###  |##  ##|##  ##|  #### |##    |##    |    ##|##  ##|##  ##|  ",
    "##  ##|  ##  |    ##|    ##| ## ## |##### |##### |   ## |##  ##|##  ##|  ",
    "##  ##|  ##  |   ## |  ### |##  ## |    ##|##  ##|   ## | #### | #####|  ",
    "##  ##|  ##  |  ##  |    ##|#######|    ##|##  ##|  ##  |##  ##|    ##|  ",
    "##  ##|  ##  | ##   |##  ##|    ## |##  ##|##  ##|  ##  |##  ##|   ## |##",
    " #### |######|######| #### |    ## | #### | #### |  ##  | #### | ###  |##",
    "      |      |      |      |       |      |      |      |      |      |# ",
];
const SMALL: Font = &[
    "####|## |####|####|#  #|####|####|####|####|####| ",
    "#  #| # |   #|   #|#  #|#   |#   |   #|#  #|#  #| ",
    "#  #| # |####| ###|####|####|####|  # |####|####| ",
    "#  #| # |#   |   #|   #|   #|#  #| #  |#  #|   #| ",
    "####|###|####|####|   #|####|####| #  |####|####|#",
    "    |   |    |    |    |    |    |    |    |    |#",
];
/// Here a character is itself, and `!` stands for an upright stroke.
const ASCII: Font = &[
    " _ | | _ | _ |   | _ | _ |_ | _ | _ | ",
    "! !|!| _!| _!|!_!|!_ |!_ | !|!_!|!_!| ",
    "!_!|!|!_ | _!|  !| _!|!_!| !|!_!| _!|,",
];

/// It is centred in its area, and draws nothing if it does not fit.
pub struct BigNumber<'a> {
    pub value: u128,
    pub caption: &'a str,
    pub style: Style,
    pub theme: Theme,
}

impl Widget for BigNumber<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let is_ascii = !self.theme.charset.has_half_blocks();
        // Each font comes with the empty rows that it wants around it.
        let fonts: &[(Font, i32)] =
            if is_ascii { &[(ASCII, 0)] } else { &[(LARGE, 2), (SMALL, 0)] };
        let (columns, rows) = (i32::from(area.width), i32::from(area.height));
        for &(font, margin) in fonts {
            let slices = spell(self.value, font);
            let digit_rows = slices.len() as i32 / if is_ascii { 1 } else { 2 };
            let height = digit_rows + i32::from(!self.caption.is_empty());
            if height + margin > rows || width(&slices[0]).max(width(self.caption)) > columns {
                continue;
            }
            let left = i32::from(area.x) + (columns - width(&slices[0]) + 1) / 2;
            // With no row to spare, the caption goes beside it, to leave a blank one above.
            let beside = left + width(&slices[0]) + 2;
            let is_beside = height == rows
                && !self.caption.is_empty()
                && beside + width(self.caption) <= area.right().into();
            let top = i32::from(area.y) + (rows - height + 1) / 2 + i32::from(is_beside);
            let brush = &mut Brush::new(area, buffer, self.theme);
            for (slice, index) in slices.iter().zip(0..) {
                if is_ascii {
                    brush.write(left, top + index, &slice.replace('!', "|"), self.style);
                    continue;
                }
                let level = top * CELL + index * HALF;
                for (x, _) in (left..).zip(slice.chars()).filter(|&(_, dot)| dot == '#') {
                    brush.fill_column(x, level..level + HALF, self.style.fg.unwrap_or_default());
                }
            }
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

/// The slices of a number in a font, from the top, with a comma before each thousand.
fn spell(value: u128, font: Font) -> Vec<String> {
    let digits = value.to_string();
    let mut glyphs = Vec::new();
    for (index, digit) in digits.bytes().enumerate() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            glyphs.push(COMMA);
        }
        glyphs.push(usize::from(digit - b'0'));
    }
    let widths = font[0].split('|').map(str::len);
    let columns: Vec<Range<usize>> = widths
        .scan(0, |start, width| {
            let columns = *start..*start + width;
            *start = columns.end + 1;
            Some(columns)
        })
        .collect();
    let slice_of = |row: &&str| {
        glyphs.iter().map(|&glyph| &row[columns[glyph].clone()]).collect::<Vec<_>>().join(" ")
    };
    font.iter().map(slice_of).collect()
}

#[cfg(test)]
mod tests;
