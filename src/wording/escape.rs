//! Makes a user's text safe to show.

use std::path::Path;

/// Makes `text` from outside the program safe to show: shortens it in the middle if it is long, and
/// escapes anything that a terminal would interpret.
pub fn echoed(text: &str) -> String {
    const KEPT_AT_EACH_END: usize = 30;
    let length = text.chars().count();
    if length <= 2 * KEPT_AT_EACH_END + 3 {
        return escaped(text);
    }
    let head: String = text.chars().take(KEPT_AT_EACH_END).collect();
    let tail: String = text.chars().skip(length - KEPT_AT_EACH_END).collect();
    escaped(&format!("{head}...{tail}"))
}

/// Returns `text` with each character that could harm the terminal written as an escape sequence.
/// Accents, vowel signs and joiners stay as they are, since names in many scripts need them.
pub fn escaped(text: &str) -> String {
    let spell = |c: char| if is_harmful(c) { c.escape_debug().to_string() } else { c.to_string() };
    text.chars().map(spell).collect()
}

/// Whether `character` is a control code, breaks the line, or changes the direction of the text.
fn is_harmful(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

pub fn echoed_path(path: &Path) -> String {
    echoed(&path.to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outside_text_is_shortened_and_escaped() {
        assert_eq!(echoed("é'\u{1b}[2J\n\u{9b}\u{202e}"), r"é'\u{1b}[2J\n\u{9b}\u{202e}");
        assert_eq!(echoed(&"a".repeat(63)), "a".repeat(63));
        let long = format!("{}----{}", "a".repeat(30), "z".repeat(30));
        assert_eq!(echoed(&long), long.replace("----", "..."));
    }

    #[test]
    fn names_in_any_script_are_left_alone() {
        for name in ["Jose\u{301}", "हिंदी", "น้ำผึ้ง", "علی\u{200c}رضا", "山田\u{3000}花子"]
        {
            assert_eq!(escaped(name), name);
        }
    }
}
