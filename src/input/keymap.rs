//! Which key does what.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use strum::IntoEnumIterator;
use thiserror::Error;

use super::Scope;
use super::bindings::{self, DEFAULTS};
use super::key_names::{self, lowercase, narrow, simplified};
use crate::app::{Action, AppAction};
use crate::wording::echoed;

#[derive(Clone, Debug)]
pub struct Keymap {
    /// Each action with its keys. If two actions in a scope have the same key, the earlier action
    /// gets it, so an action that the player rebinds is moved to the front.
    bindings: Vec<(Action, Vec<KeyCode>)>,
}

/// What is wrong with a key binding in the player's settings.
#[derive(Debug, PartialEq, Eq, Error)]
pub enum BindingError {
    #[error("there is no action '{}'; the manual lists them, such as post1, undo and hint", echoed(.0))]
    UnknownAction(String),
    #[error("'{}' is not a key; write one character, or a name such as space or left", echoed(.0))]
    UnknownKey(String),
    #[error("keys with Ctrl or Alt cannot be bound, and Ctrl-C always quits")]
    Chord,
    #[error("no key is given; write it as in 'key undo = z', and # as hash")]
    NoKey,
}

/// An action that has no key left on some screen, because other actions have taken all its keys.
#[derive(Debug, PartialEq, Eq, Error)]
#[error(
    "this leaves {name} with no key{}; give it one with 'key {name} = ...'",
    if *.has_key_elsewhere { " on some screens" } else { "" }
)]
pub struct KeylessAction {
    name: &'static str,
    has_key_elsewhere: bool,
    /// The most recently rebound of the actions that have taken this action's keys.
    pub taker: Action,
}

impl Default for Keymap {
    fn default() -> Self {
        Self { bindings: DEFAULTS.iter().map(|&(_, action, keys)| (action, keys.into())).collect() }
    }
}

impl Keymap {
    /// Binds the action called `name` to `keys` in place of its old keys, and returns that action.
    /// On an error, the key map is unchanged.
    pub fn rebind(&mut self, name: &str, keys: &[&str]) -> Result<Action, BindingError> {
        let named = bindings::names().find(|(known, _)| simplified(known) == simplified(name));
        let (_, action) = named.ok_or_else(|| BindingError::UnknownAction(name.to_owned()))?;
        let keys: Vec<_> = keys.iter().map(|key| parse_key(key)).collect::<Result<_, _>>()?;
        if keys.is_empty() {
            return Err(BindingError::NoKey);
        }
        self.bindings.retain(|&(other, _)| other != action);
        self.bindings.insert(0, (action, keys));
        Ok(action)
    }

    /// Returns the action that `key` stands for in `scope`, or `Action::Unbound` if there is none.
    pub fn action(&self, scope: Scope, key: KeyEvent) -> Action {
        let bound = |code| self.lookup(scope, code);
        let KeyCode::Char(typed) = key.code else {
            return bound(key.code).unwrap_or(Action::Unbound(None));
        };
        let character = lowercase(typed);
        if key.modifiers - KeyModifiers::SHIFT != KeyModifiers::CONTROL {
            let action = bound(KeyCode::Char(character));
            let action = action.or_else(|| bound(KeyCode::Char(narrow(character))));
            return action.unwrap_or(Action::Unbound(Some(typed)));
        }
        // Windows reports a chord by the letter that its key has in the layout, so the Cyrillic
        // letters on the C and L keys count too.
        let action = match character {
            'c' | '\u{441}' => Some(Action::App(AppAction::Interrupt)),
            'l' | '\u{434}' => Some(Action::App(AppAction::Redraw)),
            'z' if cfg!(unix) => Some(Action::App(AppAction::Suspend)),
            // A line feed arrives as Ctrl-J, and byte 8 (backspace) as Ctrl-H.
            'j' => bound(KeyCode::Enter),
            'h' => bound(KeyCode::Backspace),
            _ => None,
        };
        action.unwrap_or(Action::Unbound(None))
    }

    /// Returns the label of the key to show for `action`, preferring the first key that the screen
    /// can display. Returns `None` if other actions have taken all its keys in `scope`, except that
    /// quitting falls back to Ctrl-C.
    pub fn label(&self, scope: Scope, action: Action, is_ascii_only: bool) -> Option<String> {
        let (_, keys) = self.bindings.iter().find(|(bound, _)| *bound == action)?;
        let mut kept = keys.iter().filter(|&&key| self.lookup(scope, key) == Some(action));
        let legible = kept.clone().find(|&&key| key_names::is_legible(key, is_ascii_only));
        match legible.or_else(|| kept.next()) {
            Some(&key) => Some(key_names::label(key, is_ascii_only)),
            None => (action == Action::App(AppAction::Quit)).then(|| "Ctrl-C".to_owned()),
        }
    }

    /// The actions that have no key left on at least one screen where they apply.
    pub fn keyless_actions(&self) -> Vec<KeylessAction> {
        let mut keyless = Vec::new();
        for (action, keys) in &self.bindings {
            let (kept, lost): (Vec<_>, Vec<_>) = Scope::iter()
                .filter(|scope| scope.has(*action))
                .partition(|&scope| self.label(scope, *action, false).is_some());
            let Some(&scope) = lost.first() else { continue };
            let has_a_key = |other| keys.iter().any(|&key| self.lookup(scope, key) == Some(other));
            let taker =
                self.bindings.iter().map(|&(other, _)| other).find(|&other| has_a_key(other));
            let (name, has_key_elsewhere) = (action_name(*action), !kept.is_empty());
            keyless.extend(taker.map(|taker| KeylessAction { name, has_key_elsewhere, taker }));
        }
        keyless
    }

    pub(super) fn lookup(&self, scope: Scope, key: KeyCode) -> Option<Action> {
        let actions = self.bindings.iter().filter(|(_, keys)| keys.contains(&key));
        actions.map(|&(action, _)| action).find(|&action| scope.has(action))
    }
}

/// The name of `action` in the settings file, or an empty string if the action cannot be bound.
pub fn action_name(action: Action) -> &'static str {
    bindings::names().find(|&(_, named)| named == action).map_or("", |(name, _)| name)
}

fn parse_key(text: &str) -> Result<KeyCode, BindingError> {
    key_names::parse(text).ok_or_else(|| {
        let name = text.to_lowercase();
        if ["ctrl", "control", "alt", "^"].iter().any(|prefix| name.starts_with(prefix)) {
            BindingError::Chord
        } else {
            BindingError::UnknownKey(text.to_owned())
        }
    })
}
