//! Which key does what.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::Scope;
use super::bindings::DEFAULTS;
use super::key_names::label;
use crate::app::Action;

#[derive(Clone, Debug)]
pub struct Keymap {
    bindings: Vec<(Action, Vec<KeyCode>)>,
}

impl Default for Keymap {
    fn default() -> Self {
        Self { bindings: DEFAULTS.iter().map(|&(action, keys)| (action, keys.to_vec())).collect() }
    }
}

impl Keymap {
    /// What a key press means in a scope.
    pub fn action(&self, scope: Scope, key: KeyEvent) -> Action {
        let code = match key.code {
            KeyCode::Char(letter) => KeyCode::Char(letter.to_lowercase().next().unwrap_or(letter)),
            code => code,
        };
        let is_control = key.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        let code = match code {
            _ if !is_control => code,
            KeyCode::Char('c') => return Action::Quit,
            KeyCode::Char('z') => return Action::Suspend,
            KeyCode::Char('l') => return Action::Redraw,
            // A line feed and byte 8 arrive as these chords.
            KeyCode::Char('j') => KeyCode::Enter,
            KeyCode::Char('h') => KeyCode::Backspace,
            _ => return Action::Unbound,
        };
        self.lookup(scope, code).unwrap_or(Action::Unbound)
    }

    /// The key that the screen names for an action.
    pub fn label(&self, action: Action) -> Option<String> {
        let (_, keys) = self.bindings.iter().find(|(bound, _)| *bound == action)?;
        keys.first().copied().map(label)
    }

    pub(super) fn lookup(&self, scope: Scope, key: KeyCode) -> Option<Action> {
        let actions = self.bindings.iter().filter(|(_, keys)| keys.contains(&key));
        actions.map(|&(action, _)| action).find(|&action| scope.has(action))
    }
}
