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

/// Returns `text` with its control and invisible characters written as escape sequences.
pub fn escaped(text: &str) -> String {
    let spell = |character: char| match character {
        '\\' | '\'' | '"' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    text.chars().map(spell).collect()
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
}
