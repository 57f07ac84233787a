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
/// What a console shows in place of each group of characters. For any other it takes the stand-in
/// of ASCII.
const CONSOLE_STAND_INS: &[(&str, char)] = &[
    ("━", '═'),
    ("┃", '│'),
    ("╭", '┌'),
    ("╮", '┐'),
    ("╰", '└'),
    ("╯", '┘'),
    ("▀▄▐▌▃▅", '▒'),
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
    ("▄▃▅", 'o'),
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
    ("◇", 'X'),
];

impl Charset {
    /// Whether a shape can end in the middle of a cell.
    pub fn has_half_blocks(self) -> bool {
        self == Self::Unicode
    }

    /// Replaces whatever a finished frame has outside this set, so that no widget can forget to.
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

    /// `text` in this set of characters. A character with no stand-in, such as a player's own, is
    /// written as its number in Unicode.
    pub fn spell(self, text: &str) -> String {
        let spell = |character: char| match self.stand_in(character) {
            Some(stand_in) => stand_in.to_string(),
            None => character.escape_unicode().to_string(),
        };
        text.chars().map(spell).collect()
    }

    /// The character itself if this set has it, or else what stands for it, if anything does.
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

    /// The characters of a set's stand-ins that are neither ASCII nor among those given.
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
