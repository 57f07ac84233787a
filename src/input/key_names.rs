//! The names of keys, on the screen and in the settings.

use crossterm::event::KeyCode;

/// The keys that have a name: the name in the settings file, the key, and its label on the screen.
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
    // `#` needs a name because the character itself starts a comment in the settings file.
    ("hash", KeyCode::Char('#'), "#"),
];

/// Returns the label of `key` on the screen. A character that the screen cannot show is written as
/// its code point, such as `U+00E9`.
pub fn label(key: KeyCode, is_ascii_only: bool) -> String {
    match (NAMED.iter().find(|(_, named, _)| *named == key), key) {
        (Some((.., label)), _) => (*label).to_owned(),
        (None, KeyCode::Char(character)) if !is_legible(key, is_ascii_only) => {
            format!("U+{:04X}", u32::from(character))
        }
        (None, _) => key.to_string(),
    }
}

/// Whether the screen can show `key` by its own character or name, rather than as a code point.
pub fn is_legible(key: KeyCode, is_ascii_only: bool) -> bool {
    let KeyCode::Char(character) = key else { return true };
    if character.is_ascii() {
        return !character.is_ascii_control();
    }
    // Rust escapes the characters that are invisible, and the accents that cannot stand alone.
    !is_ascii_only && character.escape_debug().len() == 1
}

/// Parses a key from one character, or from a name such as `space`, `Page-Up` or `F5`.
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

/// Returns `name` in lower case, without hyphens, underscores or spaces.
pub fn simplified(name: &str) -> String {
    name.to_lowercase().replace(['-', '_', ' '], "")
}

pub fn lowercase(character: char) -> char {
    character.to_lowercase().next().unwrap_or(character)
}

/// Converts a full-width character, as East Asian input methods type them, to its ASCII equivalent.
/// Any other character is returned unchanged.
pub fn narrow(character: char) -> char {
    const OFFSET: u32 = '！' as u32 - '!' as u32;
    match character {
        '！'..='～' => char::from_u32(character as u32 - OFFSET).unwrap_or(character),
        '\u{3000}' => ' ',
        _ => character,
    }
}
