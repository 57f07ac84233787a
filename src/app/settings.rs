//! The player's preferences.

use strum::{EnumString, IntoStaticStr, VariantArray};

use super::Direction;
use crate::deal::PuzzleKind;
use crate::game::SCREEN_DISCS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch")]
pub struct Settings {
    /// The number of discs in the puzzle that `hanoi` deals when it has no arguments.
    pub discs: u8,
    pub animation: bool,
    /// Whether the map stands beside the board in a wide window.
    pub map: bool,
    pub clock: bool,
    pub ascii: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            discs: PuzzleKind::USUAL.discs,
            animation: true,
            map: false,
            clock: false,
            ascii: false,
        }
    }
}

/// One of the [`Settings`]. Its name in the settings file is the variant's name in lower case, so a
/// variant must never be renamed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Setting {
    #[strum(to_string = "discs", serialize = "disks")]
    Discs,
    Animation,
    Map,
    Clock,
    Ascii,
}

impl Setting {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// The names of all the settings, separated by commas.
    pub fn names() -> String {
        Self::VARIANTS.iter().map(|setting| setting.name()).collect::<Vec<_>>().join(", ")
    }
}

/// Returns `discs` plus or minus one, wrapping around between 1 and `SCREEN_DISCS`.
pub(super) fn next_disc_count(discs: u8, direction: Direction) -> u8 {
    direction.cycle(usize::from(discs - 1), SCREEN_DISCS.into()) as u8 + 1
}

impl Settings {
    pub(super) fn change(&mut self, setting: Setting, direction: Direction) {
        match setting {
            Setting::Discs => self.discs = next_disc_count(self.discs, direction),
            Setting::Animation => self.animation = !self.animation,
            Setting::Map => self.map = !self.map,
            Setting::Clock => self.clock = !self.clock,
            Setting::Ascii => self.ascii = !self.ascii,
        }
    }

    /// The value of `setting` as text, which is the same in the menu and in the settings file.
    pub fn value(self, setting: Setting) -> String {
        let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
        match setting {
            Setting::Discs => self.discs.to_string(),
            Setting::Animation => switch(self.animation),
            Setting::Map => switch(self.map),
            Setting::Clock => switch(self.clock),
            Setting::Ascii => switch(self.ascii),
        }
    }
}
