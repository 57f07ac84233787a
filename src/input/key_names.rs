//! The names of keys, on the screen and in the settings.

use crossterm::event::KeyCode;

use crate::wording::escaped;

/// The keys that have a name, with the label that the screen gives each.
const NAMED: &[(&str, KeyCode, &str)] = &[
    ("space", KeyCode::Char(' '), "Space"),
    ("enter", KeyCode::Enter, "Enter"),
    ("return", KeyCode::Enter, "Enter"),
    ("esc", KeyCode::Esc, "Esc"),
    ("escape", KeyCode::Esc, "Esc"),
    ("backspace", KeyCode::Backspace, "Backspace"),
    ("tab", KeyCode::Tab, "Tab"),
    ("left", KeyCode::Left, "←"),
    ("right", KeyCode::Right, "→"),
    ("up", KeyCode::Up, "↑"),
    ("down", KeyCode::Down, "↓"),
    ("home", KeyCode::Home, "Home"),
    ("end", KeyCode::End, "End"),
    ("pageup", KeyCode::PageUp, "PageUp"),
    ("pagedown", KeyCode::PageDown, "PageDown"),
    ("insert", KeyCode::Insert, "Insert"),
    ("delete", KeyCode::Delete, "Delete"),
    // The character itself starts a comment in the settings.
    ("hash", KeyCode::Char('#'), "#"),
];

/// What the screen calls a key. A character that it cannot show goes by its number in Unicode.
pub fn label(key: KeyCode, is_ascii_only: bool) -> String {
    match (NAMED.iter().find(|(_, named, _)| *named == key), key) {
        (Some((.., label)), _) => (*label).to_owned(),
        (None, KeyCode::Char(character)) if !is_legible(key, is_ascii_only) => {
            format!("U+{:04X}", u32::from(character))
        }
        (None, _) => key.to_string(),
    }
}

/// Whether the screen can show a key as it is.
pub fn is_legible(key: KeyCode, is_ascii_only: bool) -> bool {
    let KeyCode::Char(character) = key else { return true };
    if character.is_ascii() {
        return !character.is_ascii_control();
    }
    let text = character.to_string();
    !is_ascii_only && escaped(&text) == text
}

/// Reads one character, or a name such as `space`, `Page-Up` or `F5`.
pub fn parse(text: &str) -> Option<KeyCode> {
    if let Some(&(_, key, _)) = NAMED.iter().find(|(.., label)| *label == text) {
        return Some(key);
    }
    if let Ok(character) = text.parse::<char>() {
        return (!character.is_control()).then(|| KeyCode::Char(lowercase(character)));
    }
    let name = simplified(text);
    if let Some(&(_, key, _)) = NAMED.iter().find(|(known, ..)| *known == name) {
        return Some(key);
    }
    name.strip_prefix('f')?.parse().ok().filter(|number| (1..=12).contains(number)).map(KeyCode::F)
}

/// A name in lower case, without the marks that may join its words.
pub fn simplified(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "")
}

pub fn lowercase(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

/// The ASCII character that a full-width one stands for, as East Asian input methods type them.
pub fn narrow(character: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(character as u32 - OFFSET).unwrap_or(character),
        '\u{3000}' => ' ',
        _ => character,
    }
}
