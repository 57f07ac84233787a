//! The page on which the settings are changed.

use strum::VariantArray;

use super::Transition;
use super::selection::{self, Choice};
use crate::app::{Action, Direction, MapVisibility, Setting, Shared, StoreRequest};

#[derive(Default)]
pub struct SettingsMenu {
    pub selected: usize,
}

impl SettingsMenu {
    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        let choice = selection::update(&mut self.selected, Setting::VARIANTS.len(), action);
        let direction = match choice {
            Some(Choice::Change(direction)) => direction,
            Some(Choice::Confirm) => Direction::Forwards,
            None => return Transition::Stay,
        };
        let setting = Setting::VARIANTS[self.selected];
        shared.settings.change(setting, direction);
        shared.motion.enable(shared.settings.animation);
        if setting == Setting::Map {
            shared.map = MapVisibility::from_setting(shared.settings.map);
        }
        shared.request(StoreRequest::SaveSetting(setting, shared.settings));
        Transition::Stay
    }
}
