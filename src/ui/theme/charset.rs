//! Which characters may be sent to the terminal.

use ratatui::buffer::Buffer;

/// The characters that a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Charset {
    Ascii,
    /// The Linux console, whose fonts have little beyond the old PC's lines and blocks.
    Console,
    Unicode,
}

/// Each character that widgets use, with what stands for it on the console and in ASCII.
const STAND_INS: &[(&str, &str, &str)] = &[
    ("━", "═", "="),
    ("─", "─", "-"),
    ("│", "│", "|"),
    ("┃", "│", "|"),
    ("╭", "┌", "+"),
    ("╮", "┐", "+"),
    ("╰", "└", "+"),
    ("╯", "┘", "+"),
    ("█", "█", "#"),
    ("▀", "▀", "#"),
    ("▄", "▄", "o"),
    ("▐", "▐", "#"),
    ("▌", "▌", "#"),
    ("▁", "_", "_"),
    ("▂", "_", "_"),
    ("▃", "▄", "o"),
    ("▅", "▄", "o"),
    ("▆", "█", "#"),
    ("▇", "█", "#"),
    ("▒", "▒", "%"),
    ("░", "░", ":"),
    ("▲", "▲", "^"),
    ("▼", "▼", "v"),
    ("►", ">", ">"),
    ("◄", "<", "<"),
    ("↑", "↑", "^"),
    ("↓", "↓", "v"),
    ("→", "→", ">"),
    ("←", "←", "<"),
    ("·", "·", "."),
    ("•", "*", "*"),
    ("■", "■", "#"),
    ("●", "@", "@"),
    ("◆", "G", "G"),
    ("◇", "X", "X"),
    ("★", "*", "*"),
    ("☆", ".", "."),
    ("♥", "♥", "*"),
    ("♡", ".", "."),
    ("✓", "+", "+"),
    ("…", ".", "."),
    ("┄", "-", "-"),
    ("┆", ":", ":"),
    ("├", "├", "+"),
    ("└", "└", "+"),
    ("┤", "┤", "+"),
    ("┬", "┬", "+"),
    ("┴", "┴", "+"),
    ("┼", "┼", "+"),
    ("┌", "┌", "+"),
    ("┐", "┐", "+"),
    ("┘", "┘", "+"),
];

impl Charset {
    /// What the locale and the terminal's name allow.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(&variable);
        // Windows has no such variables, and its console takes Unicode regardless.
        let is_utf8 = locale.map_or(cfg!(windows), |name| {
            name.to_ascii_lowercase().replace('-', "").contains("utf8")
        });
        match variable("TERM") {
            _ if !is_utf8 => Self::Ascii,
            Some(term) if term.starts_with("linux") => Self::Console,
            _ => Self::Unicode,
        }
    }

    /// Replaces whatever a finished frame has outside this set, so that no widget can forget to.
    pub fn restrict(self, frame: &mut Buffer) {
        if self == Self::Unicode {
            return;
        }
        // The cell that a wide character covered is already a blank, so its row keeps its length.
        for cell in frame.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_symbol(self.stand_in(cell.symbol()));
        }
    }

    /// The same for text that is printed.
    pub fn spell(self, text: &str) -> String {
        let symbols = text.split_inclusive(|_| true);
        symbols
            .map(|symbol| {
                if self == Self::Unicode || symbol.is_ascii() {
                    symbol
                } else {
                    self.stand_in(symbol)
                }
            })
            .collect()
    }

    fn stand_in(self, symbol: &str) -> &'static str {
        match STAND_INS.iter().find(|(original, ..)| *original == symbol) {
            Some((_, console, _)) if self == Self::Console => console,
            Some((.., ascii)) => ascii,
            None => "?",
        }
    }
}
