//! The player's preferences.

use strum::{IntoStaticStr, VariantArray};

use super::Direction;
use crate::deal::PuzzleKind;
use crate::game::SCREEN_DISCS;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "each is a switch")]
pub struct Settings {
    /// The size of the puzzle that bare `hanoi` deals.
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

/// Its name in the settings file is that of its variant in lower case, and so may never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Setting {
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

    /// The names of all, with commas between them.
    pub fn names() -> String {
        Self::VARIANTS.iter().map(|setting| setting.name()).collect::<Vec<_>>().join(", ")
    }
}

/// One disc more or fewer, going round at the limits of the screen.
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

    /// One setting, as both the menu and the file write it.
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
