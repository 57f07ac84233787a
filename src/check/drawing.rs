//! Recognises the lines with which a program shows its towers between moves.

/// Whether `text` is a row of the towers that `solve --towers` draws, or lists the discs on the
/// posts.
pub fn is_drawing(text: &str) -> bool {
    is_row_of_discs(text) || is_base(text) || is_lists(text)
}

fn is_row_of_discs(text: &str) -> bool {
    let is_disc = |word: &str| {
        let number = word.trim_matches('=');
        word.starts_with('=')
            && word.ends_with('=')
            && number.bytes().all(|byte| byte.is_ascii_digit())
    };
    text.split_whitespace().all(|word| word == "|" || is_disc(word))
}

fn is_base(text: &str) -> bool {
    let labels = || text.split(['-', ' ']).filter(|label| !label.is_empty());
    text.starts_with('-')
        && text.trim_end().ends_with('-')
        && (labels().eq(["1", "2", "3"]) || labels().eq(["0", "1", "2"]))
}

/// Whether `text` lists the discs on all three posts, as in `[3, 2] [] [1]`, or on one, as in `A:
/// [3, 2]`. No disc may appear twice.
fn is_lists(text: &str) -> bool {
    let Some((before, _)) = text.split_once('[') else { return false };
    if text.contains('>') || text.split_whitespace().any(|word| word.eq_ignore_ascii_case("to")) {
        return false;
    }
    let lists = || text.split('[').skip(1).map(|rest| rest.split(']').next().unwrap_or(rest));
    let mut seen = 0_u128;
    let mut discs = lists().flat_map(|list| list.split([',', ' '])).filter(|disc| !disc.is_empty());
    let are_discs = discs.all(|disc| {
        let bit = disc.parse().ok().and_then(|number| 1_u128.checked_shl(number)).unwrap_or(0);
        seen ^= bit;
        seen & bit != 0
    });
    let name = before.rsplit(|gap: char| !gap.is_alphanumeric()).find(|word| !word.is_empty());
    let is_named = matches!(name, Some("A" | "B" | "C")) && before.trim_end().ends_with([':', '=']);
    are_discs && (lists().count() == 3 || is_named)
}
