//! Every colour and character that depends on what the terminal can show.

mod charset;
mod palette;

use hanoi::Disc;
use ratatui::style::{Color, Style};

pub use charset::Charset;
pub use palette::Paint;

/// How many colours there are to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    None,
    Sixteen,
    Indexed,
    True,
}

impl ColorDepth {
    /// What the environment says of the terminal. `forced` overrides its reasons for no colour.
    pub fn detect(variable: impl Fn(&str) -> Option<String>, forced: bool) -> Self {
        let term = variable("TERM").unwrap_or_default();
        let is_mono = term.starts_with("vt") && !term.starts_with("vte")
            || term == "dumb"
            || ["-m", "-mono"].iter().any(|end| term.ends_with(end));
        let is_basic = ["linux", "ansi", "cons25"].iter().any(|name| term.starts_with(name))
            || ["-color", "-8color", "-16color"].iter().any(|end| term.ends_with(end));
        if !forced && (is_mono || variable("NO_COLOR").is_some()) {
            Self::None
        } else if matches!(variable("COLORTERM").as_deref(), Some("truecolor" | "24bit")) {
            Self::True
        } else if is_mono || is_basic {
            Self::Sixteen
        } else {
            Self::Indexed
        }
    }
}

/// Text and background stay the terminal's own, so each accent is a middle tone that shows on
/// both light and dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub depth: ColorDepth,
    pub charset: Charset,
}

impl Theme {
    /// A disc's colours, unless there are none.
    pub fn paint(self, disc: Disc) -> Option<Paint> {
        palette::paint(self.depth, disc)
    }

    /// Keys, the cursor and whatever else invites an action.
    pub fn accent(self) -> Style {
        self.tone(0x00_3B_82_E0, 32, Color::Cyan).bold()
    }

    pub fn good(self) -> Style {
        self.tone(0x00_12_96_82, 30, Color::Green).bold()
    }

    pub fn caution(self) -> Style {
        self.tone(0x00_B8_7A_0C, 136, Color::Magenta).bold()
    }

    pub fn bad(self) -> Style {
        self.tone(0x00_E5_48_4D, 167, Color::Red).bold()
    }

    /// Furniture that should not draw the eye.
    pub fn quiet(self) -> Style {
        self.tone(0x00_7E_82_94, 244, Color::Reset)
    }

    /// The colour of posts and a base that are drawn solid, where there is one that suits.
    pub fn timber(self) -> Option<Color> {
        match self.depth {
            ColorDepth::True => Some(Color::from_u32(0x00_5A_5E_72)),
            ColorDepth::Indexed => Some(Color::Indexed(240)),
            ColorDepth::Sixteen | ColorDepth::None => None,
        }
    }

    /// Text on timber.
    pub fn engraving(self) -> Style {
        self.tone(0x00_FF_FF_FF, 231, Color::White).bold()
    }

    fn tone(self, rgb: u32, index: u8, basic: Color) -> Style {
        Style::new().fg(match self.depth {
            ColorDepth::None => Color::Reset,
            ColorDepth::Sixteen => basic,
            ColorDepth::Indexed => Color::Indexed(index),
            ColorDepth::True => Color::from_u32(rgb),
        })
    }
}

#[cfg(test)]
mod tests;
