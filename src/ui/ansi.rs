//! Turns styled text into escape codes, for the two cases that crossterm does not serve: the
//! farewell, which is printed as lines, and a terminal of sixteen colours.
//!
//! crossterm names even the sixteen basic colours by their place among 256, which a terminal that
//! has only sixteen misreads.

use ratatui::style::{Color, Style};

/// Returns `text` preceded by the escape codes for `style`, and followed by a full reset.
///
/// The reset matters on the Linux console, which treats a bright colour as bold plus a colour, and
/// leaves bold on when only the colour changes. Black text that followed would turn grey.
pub fn styled_text(text: &str, style: Style) -> String {
    // anstyle has no name for the terminal's own colour, which is what a reset leaves.
    let [fg, bg] = [style.fg, style.bg].map(|color| color.filter(|&color| color != Color::Reset));
    let style = anstyle::Style::from(Style { fg, bg, ..style.add_modifier.into() });
    format!("{style}{text}{style:#}")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn basic_colours_have_their_own_codes_and_plain_text_has_none() {
        assert_eq!(styled_text("a", Style::reset()), "a");
        assert_eq!(styled_text("a", Style::new().white().on_red()), "\x1b[97m\x1b[41ma\x1b[0m");
    }

    #[test]
    fn a_terminal_shows_each_style_and_then_its_own() {
        let colors = [
            (Color::Reset, vt100::Color::Default),
            (Color::White, vt100::Color::Idx(15)),
            (Color::Indexed(221), vt100::Color::Idx(221)),
            (Color::Rgb(0, 9, 255), vt100::Color::Rgb(0, 9, 255)),
        ];
        for (fg, shown_fg) in colors {
            for (bg, shown_bg) in colors {
                let mut terminal = vt100::Parser::default();
                let style = Style::new().bold().reversed().fg(fg).bg(bg);
                terminal.process((styled_text("a", style) + "b").as_bytes());
                let [styled, after] = [0, 1].map(|x| {
                    let cell = terminal.screen().cell(0, x).unwrap();
                    (cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.inverse())
                });
                assert_eq!(styled, (shown_fg, shown_bg, true, true));
                assert_eq!(after, (colors[0].1, colors[0].1, false, false));
            }
        }
    }
}
