//! Which characters may be sent to the terminal.

use ratatui::buffer::Buffer;

/// The characters that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Ascii,
    /// The Linux console. Its usual fonts have lines and shades, but no block smaller than a cell.
    LinuxConsole,
    /// The lines and half blocks of the old PC, which the classic Windows console is sure to have.
    CodePage437,
    Unicode,
}

/// Each character that widgets use, with what stands for it in code page 437, on the Linux console
/// and in ASCII.
const STAND_INS: &[(&str, &str, &str, &str)] = &[
    ("━", "═", "═", "="),
    ("─", "─", "─", "-"),
    ("│", "│", "│", "|"),
    ("┃", "│", "│", "|"),
    ("╭", "┌", "┌", "+"),
    ("╮", "┐", "┐", "+"),
    ("╰", "└", "└", "+"),
    ("╯", "┘", "┘", "+"),
    ("█", "█", "█", "#"),
    ("▀", "▀", "▒", "#"),
    ("▄", "▄", "▒", "o"),
    ("▐", "▐", "▒", "#"),
    ("▌", "▌", "▒", "#"),
    ("▁", "_", "_", "_"),
    ("▂", "_", "_", "_"),
    ("▃", "▄", "▒", "o"),
    ("▅", "▄", "▒", "o"),
    ("▆", "█", "█", "#"),
    ("▇", "█", "█", "#"),
    ("▒", "▒", "▒", "%"),
    ("░", "░", "░", ":"),
    ("▲", "▲", "▲", "^"),
    ("▼", "▼", "▼", "v"),
    ("►", "►", ">", ">"),
    ("◄", "◄", "<", "<"),
    ("↑", "↑", "↑", "^"),
    ("↓", "↓", "↓", "v"),
    ("→", "→", "→", ">"),
    ("←", "←", "←", "<"),
    ("·", "·", "·", "."),
    ("•", "•", "*", "*"),
    ("■", "■", "■", "#"),
    ("●", "@", "@", "@"),
    ("◆", "G", "G", "G"),
    ("◇", "X", "X", "X"),
    ("★", "*", "*", "*"),
    ("☆", ".", ".", "."),
    ("♥", "♥", "♦", "*"),
    ("♡", ".", ".", "."),
    ("✓", "√", "+", "+"),
    ("…", ".", ".", "."),
    ("┄", "-", "-", "-"),
    ("┆", ":", ":", ":"),
    ("├", "├", "├", "+"),
    ("└", "└", "└", "+"),
    ("┤", "┤", "┤", "+"),
    ("┬", "┬", "┬", "+"),
    ("┴", "┴", "┴", "+"),
    ("┼", "┼", "┼", "+"),
    ("┌", "┌", "┌", "+"),
    ("┐", "┐", "┐", "+"),
    ("┘", "┘", "┘", "+"),
];

impl Charset {
    /// Whether a shape can end in the middle of a cell.
    pub fn has_half_blocks(self) -> bool {
        matches!(self, Self::CodePage437 | Self::Unicode)
    }

    /// Replaces whatever a finished frame has outside this set, so that no widget can forget to.
    pub fn restrict(self, frame: &mut Buffer) {
        if self == Self::Unicode {
            return;
        }
        // The cell that a wide character covered is already a blank, so its row keeps its length.
        for cell in frame.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_symbol(self.stand_in(cell.symbol()).unwrap_or("?"));
        }
    }

    /// The same for text. A character with no stand-in, such as a player's own, is written as its
    /// number.
    pub fn spell(self, text: &str) -> String {
        let mut spelled = String::new();
        for character in text.chars() {
            if self == Self::Unicode || character.is_ascii() {
                spelled.push(character);
            } else if let Some(stand_in) = self.stand_in(&character.to_string()) {
                spelled.push_str(stand_in);
            } else {
                spelled.extend(character.escape_unicode());
            }
        }
        spelled
    }

    fn stand_in(self, symbol: &str) -> Option<&'static str> {
        let &(unicode, code_page, linux, ascii) =
            STAND_INS.iter().find(|(original, ..)| *original == symbol)?;
        Some(match self {
            Self::Ascii => ascii,
            Self::LinuxConsole => linux,
            Self::CodePage437 => code_page,
            Self::Unicode => unicode,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The characters of a set's stand-ins that are neither ASCII nor among those given.
    fn outside(charset: Charset, known: &str) -> String {
        let symbols: String = STAND_INS.iter().map(|&(symbol, ..)| symbol).collect();
        charset.spell(&symbols).replace(|c: char| c.is_ascii() || known.contains(c), "")
    }

    #[test]
    fn each_set_keeps_to_what_its_fonts_have() {
        let code_page_437 = "☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼░▒▓│┤┐└┴┬├─┼═║┘┌█▄▌▐▀·√■";
        // As in the Fixed, Terminus and VGA fonts of Debian's console-setup.
        let linux_console = "♦•↑↓→←▲▼░▒│┤┐└┴┬├─┼═┘┌█·■";
        assert_eq!(outside(Charset::CodePage437, code_page_437), "");
        assert_eq!(outside(Charset::LinuxConsole, linux_console), "");
        assert_eq!(outside(Charset::Ascii, ""), "");
    }
}
