//! The page on which the settings are changed.

use super::Transition;
use super::selection::{self, Choice};
use crate::app::{Action, Direction, MapVisibility, Request, Setting, Shared};

#[derive(Default)]
pub struct SettingsMenu {
    pub selected: usize,
}

impl SettingsMenu {
    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        let direction = match selection::update(&mut self.selected, Setting::ALL.len(), action) {
            Some(Choice::Change(direction)) => direction,
            Some(Choice::Confirm) => Direction::Forwards,
            None => return Transition::Stay,
        };
        let setting = Setting::ALL[self.selected];
        shared.settings.change(setting, direction);
        shared.motion.enable(shared.settings.animation);
        if setting == Setting::Map {
            shared.map = MapVisibility::from_setting(shared.settings.map);
        }
        shared.request(Request::SaveSetting(setting, shared.settings));
        Transition::Stay
    }
}
