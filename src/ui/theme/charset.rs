//! Which characters may be sent to the terminal.

use ratatui::buffer::Buffer;

/// The characters that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Ascii,
    /// The characters that both the Linux console and the classic Windows console are sure to have:
    /// lines and shades, but no block smaller than a cell.
    Console,
    Unicode,
}

/// The characters outside ASCII that a console shows as they are.
const ON_CONSOLE: &str = "─│┌┐└┘├┤┬┴┼█▒░■▲▼↑↓→←·";
/// Groups of characters, each with the character that a console shows in their place. For a
/// character that is neither here nor in `ON_CONSOLE`, a console uses `ASCII_STAND_INS`.
const CONSOLE_STAND_INS: &[(&str, char)] = &[
    ("━", '═'),
    ("┃", '│'),
    ("╭", '┌'),
    ("╮", '┐'),
    ("╰", '└'),
    ("╯", '┘'),
    ("▀▄▐▌▖▃▅", '▒'),
    ("▆▇", '█'),
    ("♥", '♦'),
];
/// Every character outside ASCII that widgets use, in groups, with what stands for them in ASCII.
const ASCII_STAND_INS: &[(&str, char)] = &[
    ("━", '='),
    ("─┄", '-'),
    ("│┃", '|'),
    ("╭╮╰╯┌┐└┘├┤┬┴┼", '+'),
    ("█▀▐▌▆▇■", '#'),
    ("▄▖▃▅", 'o'),
    ("▁▂", '_'),
    ("▒", '%'),
    ("░┆", ':'),
    ("▲↑", '^'),
    ("▼↓✓", 'v'),
    ("►→", '>'),
    ("◄←", '<'),
    ("·☆♡…", '.'),
    ("•★♥", '*'),
    ("●", '@'),
    ("◆", 'G'),
    ("◇✗", 'X'),
];

impl Charset {
    /// Whether a shape can end in the middle of a cell.
    pub fn has_half_blocks(self) -> bool {
        self == Self::Unicode
    }

    /// Replaces every character of the finished `frame` that is outside this set. Doing that once
    /// for the whole frame means that no widget can forget to.
    pub fn restrict(self, frame: &mut Buffer) {
        if self == Self::Unicode {
            return;
        }
        // The cell that a wide character covered is already a blank, so its row keeps its length.
        for cell in frame.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            let stand_in = cell.symbol().parse().ok().and_then(|symbol| self.stand_in(symbol));
            cell.set_char(stand_in.unwrap_or('?'));
        }
    }

    /// Returns `text` using only this set of characters. A character with no stand-in, such as one
    /// that the player typed, is written as an escape such as `\u{e9}`.
    pub fn spell(self, text: &str) -> String {
        let spell = |character: char| match self.stand_in(character) {
            Some(stand_in) => stand_in.to_string(),
            None => character.escape_unicode().to_string(),
        };
        text.chars().map(spell).collect()
    }

    /// Returns `character` if this set has it, or else the character that stands for it. Returns
    /// `None` if it has no stand-in.
    fn stand_in(self, character: char) -> Option<char> {
        let look_up = |table: &[(&str, char)]| {
            let found = table.iter().find(|(group, _)| group.contains(character));
            found.map(|&(_, stand_in)| stand_in)
        };
        match self {
            _ if character.is_ascii() => Some(character),
            Self::Unicode => Some(character),
            Self::Console if ON_CONSOLE.contains(character) => Some(character),
            Self::Console => look_up(CONSOLE_STAND_INS).or_else(|| look_up(ASCII_STAND_INS)),
            Self::Ascii => look_up(ASCII_STAND_INS),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Converts every symbol that widgets use to `charset`, and returns the resulting characters
    /// that are neither ASCII nor in `known`.
    fn outside(charset: Charset, known: &str) -> String {
        let symbols: String = ASCII_STAND_INS.iter().map(|&(group, _)| group).collect();
        charset.spell(&symbols).replace(|c: char| c.is_ascii() || known.contains(c), "")
    }

    #[test]
    fn each_set_keeps_to_what_its_fonts_have() {
        let code_page_437 = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼░▒▓│┤┐└┴┬├─┼═║┘┌█▄▌▐▀·√■";
        // As in the Fixed, Terminus and VGA fonts of Debian's console-setup.
        let linux_console = "♦•↑↓→←▲▼░▒│┤┐└┴┬├─┼═┘┌█·■";
        assert_eq!(outside(Charset::Console, code_page_437), "");
        assert_eq!(outside(Charset::Console, linux_console), "");
        assert_eq!(outside(Charset::Ascii, ""), "");
    }
}
