//! Which characters may be sent to the terminal.

use ratatui::buffer::Buffer;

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
    ("└", "└", "+"),
    ("█", "█", "#"),
    ("▀", "▀", "#"),
    ("▄", "▄", "#"),
    ("▐", "▐", "#"),
    ("▌", "▌", "#"),
    ("▂", "█", "#"),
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
        for cell in frame.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            let stand_ins = STAND_INS.iter().find(|(symbol, ..)| *symbol == cell.symbol());
            cell.set_symbol(match (stand_ins, self) {
                (Some((_, console, _)), Self::Console) => console,
                (Some((.., ascii)), _) => ascii,
                (None, _) => "?",
            });
        }
    }
}
