//! The names of keys.

use crossterm::event::KeyCode;

/// Each key that is not shown as its own character, with the label that the screen gives it.
const NAMED: &[(KeyCode, &str)] = &[
    (KeyCode::Char(' '), "Space"),
    (KeyCode::Enter, "Enter"),
    (KeyCode::Esc, "Esc"),
    (KeyCode::Backspace, "Backspace"),
    (KeyCode::Left, "←"),
    (KeyCode::Right, "→"),
    (KeyCode::Up, "↑"),
    (KeyCode::Down, "↓"),
    (KeyCode::Home, "Home"),
    (KeyCode::End, "End"),
];

pub fn label(key: KeyCode) -> String {
    let named = NAMED.iter().find(|(named, _)| *named == key);
    named.map_or_else(|| key.to_string(), |(_, label)| (*label).to_owned())
}
