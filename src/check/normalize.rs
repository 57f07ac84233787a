//! Removes differences between lines that have no meaning for a move.

use std::borrow::Cow;

use regex::regex;

pub fn without_colors(text: &str) -> Cow<'_, str> {
    let code = || regex!(r"\x1b(\[[0-9;]*.?)?");
    if text.contains('\x1b') { code().replace_all(text, "") } else { text.into() }
}

/// Rewrites full-width digits as ASCII digits.
pub fn ascii_digits(text: &str) -> Cow<'_, str> {
    let digit = |wide: char| char::from_digit(u32::from(wide).wrapping_sub('０'.into()), 10);
    let narrow = |character| digit(character).unwrap_or(character);
    if text.is_ascii() { text.into() } else { text.chars().map(narrow).collect() }
}

/// Rewrites full-width digits as ASCII digits, and a move such as `1.0,2.0` as `1,2`. Such a move
/// has two numbers that end in `.0`, and either ends with them or has a `to` or an arrow. In any
/// other line they are more likely times or versions.
pub fn plain_numbers(text: &str) -> Cow<'_, str> {
    let text = ascii_digits(text);
    let is_move = text.matches(".0").count() > 1
        && regex!(r"to|>|\.0+[^\p{L}]+\.0+[^\p{L}]*$").is_match(&text);
    let fraction = || regex!(r"([0-9])\.0+(?-u:\b)");
    if is_move { fraction().replace_all(&text, "$1").into_owned().into() } else { text }
}
