//! Every colour and character that depends on what the terminal can show.

mod charset;
mod detect;
mod oklch;
mod palette;

use ratatui::style::{Color, Style};

pub use charset::Charset;
pub use detect::System;
pub use palette::Paint;

use crate::game::Role;

/// How many colours there are to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColorDepth {
    None,
    Sixteen,
    Indexed,
    True,
}

/// The meaning of a badge's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Good,
    Caution,
    Bad,
    Neutral,
}

/// The colours and characters to draw with. Ordinary text and the background keep the terminal's
/// own colours, so each accent is a middle tone that shows on both light and dark.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Theme {
    pub depth: ColorDepth,
    pub charset: Charset,
}

impl Theme {
    /// The style for keys, the cursor and whatever else invites an action.
    pub fn accent(self) -> Style {
        self.text(0x00_3B_82_E0, 32, Color::Cyan).bold()
    }

    pub fn good(self) -> Style {
        self.text(0x00_24_A0_74, 29, Color::Green).bold()
    }

    pub fn caution(self) -> Style {
        self.text(0x00_B8_7A_0C, 136, Color::Magenta).bold()
    }

    pub fn bad(self) -> Style {
        self.text(0x00_E5_48_4D, 167, Color::Red).bold()
    }

    /// The style for borders, captions and whatever else should not draw the eye.
    pub fn quiet(self) -> Style {
        self.text(0x00_7E_82_94, 244, Color::Reset)
    }

    /// The style of a badge: text on a patch of colour, as for the first figure of the status bar.
    /// Without colour, it is reversed text.
    pub fn badge(self, tone: Tone) -> Style {
        let (patch, basic_ink) = match tone {
            Tone::Good => (self.color(0x00_7A_D6_AE, 115, Color::Green), Color::Black),
            Tone::Caution => (self.color(0x00_F2_C4_62, 221, Color::Magenta), Color::White),
            Tone::Bad => (self.color(0x00_FF_94_8C, 210, Color::Red), Color::White),
            Tone::Neutral => (self.color(0x00_9C_C4_F8, 111, Color::Cyan), Color::Black),
        };
        self.lettering(self.color(0x00_12_14_1C, 233, basic_ink), patch)
    }

    /// The style for highlighted text that must stand out even on a disc.
    pub fn marker(self) -> Style {
        self.lettering(
            self.color(0x00_FF_FF_FF, 231, Color::Black),
            self.color(0x00_1F_5F_D0, 26, Color::Gray),
        )
    }

    /// The style for the name of a post in the function, and for its value.
    pub fn role(self, role: Role) -> Style {
        match role {
            Role::From => self.text(0x00_D0_70_14, 166, Color::Red),
            Role::To => self.text(0x00_24_A0_74, 29, Color::Green),
            Role::Spare => self.text(0x00_A0_6C_E8, 134, Color::Magenta),
        }
    }

    /// The style for the line of the function that is running, or at fault. It is light text on a
    /// dark band, whatever the terminal's background. With few colours it is only bold.
    pub fn band(self, is_fault: bool) -> Style {
        let (rgb, index) = if is_fault { (0x00_6A_22_2C, 52) } else { (0x00_27_30_58, 237) };
        let ink = self.text(0x00_FF_FF_FF, 231, Color::Reset);
        ink.bg(self.color(rgb, index, Color::Reset)).bold()
    }

    /// The style for the name of a post on the [`Self::band`].
    pub fn role_on_band(self, role: Role) -> Style {
        match self.depth {
            ColorDepth::None | ColorDepth::Sixteen => self.role(role),
            ColorDepth::Indexed | ColorDepth::True => Style::new().fg(self.role_ink(role)),
        }
    }

    /// The style for strong text in the colour `ink` on the colour `ground`.
    pub fn lettering(self, ink: Color, ground: Color) -> Style {
        match self.depth {
            ColorDepth::None => Style::new().reversed().bold(),
            // Among sixteen colours, bold would turn black ink grey.
            ColorDepth::Sixteen => Style::new().fg(ink).bg(ground),
            ColorDepth::Indexed | ColorDepth::True => Style::new().fg(ink).bg(ground).bold(),
        }
    }

    /// Whether shapes must be drawn as outlines of characters, because there is neither colour nor
    /// a half block to tell one from the next.
    pub fn is_line_art(self) -> bool {
        self.depth == ColorDepth::None && !self.charset.has_half_blocks()
    }

    fn text(self, rgb: u32, index: u8, basic: Color) -> Style {
        Style::new().fg(self.color(rgb, index, basic))
    }

    /// Picks the colour for this theme's depth: `rgb` for true colour, `index` for 256 colours,
    /// `basic` for sixteen, and the terminal's own if there is no colour.
    fn color(self, rgb: u32, index: u8, basic: Color) -> Color {
        match self.depth {
            ColorDepth::None => Color::Reset,
            ColorDepth::Sixteen => basic,
            ColorDepth::Indexed => Color::Indexed(index),
            ColorDepth::True => Color::from_u32(rgb),
        }
    }
}

#[cfg(test)]
mod tests;
