//! Turns styled text into escape codes.
//!
//! crossterm names even the sixteen basic colours by their place among 256, which terminals that
//! have only sixteen misread. It is also slow over shaded discs, which change colour in every cell.

use ratatui::style::{Color, Modifier, Style};

const START: &str = "\x1b[";
const RESET: &str = "\x1b[0m";
const MODIFIERS: [(Modifier, u16); 5] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::ITALIC, 3),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];
const FOREGROUND: Layer = Layer { rgb: "\x1b[38;2;", indexed: "\x1b[38;5;", black: 30 };
const BACKGROUND: Layer = Layer { rgb: "\x1b[48;2;", indexed: "\x1b[48;5;", black: 40 };

/// The codes that colour the text, or its background.
#[derive(Clone, Copy)]
struct Layer {
    rgb: &'static str,
    indexed: &'static str,
    black: u16,
}

/// Text with a code wherever its style changes. It starts and ends in the terminal's own style.
pub struct AnsiText<'a> {
    text: &'a mut String,
    fg: Color,
    bg: Color,
    modifier: Modifier,
}

impl<'a> AnsiText<'a> {
    /// Goes on from the end of some text.
    pub fn after(text: &'a mut String) -> Self {
        Self { text, fg: Color::Reset, bg: Color::Reset, modifier: Modifier::empty() }
    }

    pub fn push(&mut self, text: &str, style: Style) {
        let (fg, bg) = (style.fg.unwrap_or_default(), style.bg.unwrap_or_default());
        if style.add_modifier != self.modifier {
            self.set_modifier(style.add_modifier);
        }
        if fg != self.fg {
            self.push_color(FOREGROUND, fg);
        }
        if bg != self.bg {
            self.push_color(BACKGROUND, bg);
        }
        (self.fg, self.bg) = (fg, bg);
        self.text.push_str(text);
    }

    /// Places the cursor, counting from 0.
    pub fn move_to(&mut self, x: u16, y: u16) {
        self.push_code(START, [y + 1, x + 1], 'H');
    }

    pub fn finish(self) {
        if (self.fg, self.bg, self.modifier) != (Color::Reset, Color::Reset, Modifier::empty()) {
            self.text.push_str(RESET);
        }
    }

    fn set_modifier(&mut self, wanted: Modifier) {
        // Every terminal can take a modifier away by a reset, which takes the colours with it.
        if !wanted.contains(self.modifier) {
            self.text.push_str(RESET);
            (self.fg, self.bg, self.modifier) = (Color::Reset, Color::Reset, Modifier::empty());
        }
        for (modifier, code) in MODIFIERS {
            if (wanted - self.modifier).contains(modifier) {
                self.push_code(START, [code], 'm');
            }
        }
        self.modifier = wanted;
    }

    fn push_color(&mut self, layer: Layer, color: Color) {
        match color {
            Color::Rgb(r, g, b) => self.push_code(layer.rgb, [r, g, b].map(u16::from), 'm'),
            Color::Indexed(index) => self.push_code(layer.indexed, [index.into()], 'm'),
            named => self.push_code(START, [layer.black + offset_of(named)], 'm'),
        }
    }

    fn push_code<const N: usize>(&mut self, start: &str, numbers: [u16; N], command: char) {
        self.text.push_str(start);
        for (index, number) in numbers.into_iter().enumerate() {
            self.push_number(number);
            self.text.push(if index + 1 < N { ';' } else { command });
        }
    }

    /// A frame can hold thousands, and `write!` is slow over so many.
    fn push_number(&mut self, number: u16) {
        for power in [1000, 100, 10] {
            if number >= power {
                self.text.push(digit(number / power));
            }
        }
        self.text.push(digit(number));
    }
}

/// The last digit of a number.
fn digit(number: u16) -> char {
    char::from(b'0' + (number % 10) as u8)
}

/// How far the code of one of the sixteen colours, or of the terminal's own, is from that of black.
fn offset_of(color: Color) -> u16 {
    use Color::{Black, Blue, Cyan, DarkGray, Gray, Green, Magenta, Red, White, Yellow};
    use Color::{LightBlue, LightCyan, LightGreen, LightMagenta, LightRed, LightYellow};
    const DEFAULT: u16 = 9;
    let plain = [Black, Red, Green, Yellow, Blue, Magenta, Cyan, Gray];
    let bright =
        [DarkGray, LightRed, LightGreen, LightYellow, LightBlue, LightMagenta, LightCyan, White];
    let mut offsets = plain.into_iter().zip(0..).chain(bright.into_iter().zip(60..));
    offsets.find(|&(named, _)| named == color).map_or(DEFAULT, |(_, offset)| offset)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn written(pieces: &[(&str, Style)]) -> String {
        let mut written = String::new();
        let mut ansi = AnsiText::after(&mut written);
        for &(text, style) in pieces {
            ansi.push(text, style);
        }
        ansi.finish();
        written
    }

    #[test]
    fn only_what_changes_is_sent() {
        let red = Style::new().red().on_cyan();
        assert_eq!(written(&[("a", Style::new()), ("b", Style::reset())]), "ab");
        assert_eq!(
            written(&[("a", red), ("b", red), ("c", red.bg(Color::Rgb(1, 20, 200)))]),
            "\x1b[31m\x1b[46mab\x1b[48;2;1;20;200mc\x1b[0m"
        );
    }

    #[test]
    fn a_terminal_shows_each_style_whichever_came_before() {
        let colors = [
            (Color::Reset, vt100::Color::Default),
            (Color::White, vt100::Color::Idx(15)),
            (Color::Indexed(221), vt100::Color::Idx(221)),
            (Color::Rgb(0, 9, 255), vt100::Color::Rgb(0, 9, 255)),
        ];
        let plain = Style::new();
        let mut styles = Vec::new();
        for (effects, shown) in [
            (plain, [false, false, false]),
            (plain.bold(), [true, false, false]),
            (plain.bold().reversed(), [true, true, false]),
            (plain.reversed().underlined(), [false, true, true]),
        ] {
            for (fg, shown_fg) in colors {
                styles
                    .extend(colors.map(|(bg, shown_bg)| {
                        (effects.fg(fg).bg(bg), (shown_fg, shown_bg, shown))
                    }));
            }
        }
        for &(before, _) in &styles {
            for &(style, expected) in &styles {
                let mut terminal = vt100::Parser::default();
                terminal.process((written(&[("a", before), ("b", style)]) + "c").as_bytes());
                let [second, after] = [1, 2].map(|x| {
                    let cell = terminal.screen().cell(0, x).unwrap();
                    (
                        cell.fgcolor(),
                        cell.bgcolor(),
                        [cell.bold(), cell.inverse(), cell.underline()],
                    )
                });
                assert_eq!(second, expected, "{before:?} then {style:?}");
                assert_eq!(after, styles[0].1);
            }
        }
    }
}
