//! Rules other than the standard ones, in words.

use hanoi::Rules;

use crate::game::post_pairs;

/// A function that names rules: [`rules_label`] for printed output, or [`rules_in_brief`] for the
/// full screen.
pub type NameRules = fn(Rules) -> Option<String>;

/// Names `rules`, as in `adjacent rules` or `rules 12,13,23,31`. Returns `None` for the standard
/// rules.
pub fn rules_label(rules: Rules) -> Option<String> {
    let name = (rules != Rules::STANDARD).then(|| rules.to_string())?;
    Some(if name.contains(',') { format!("rules {name}") } else { format!("{name} rules") })
}

/// Names `rules` for the full screen. It is like [`rules_label`], but says what is forbidden, as in
/// `no 2 to 3`, instead of listing the allowed pairs. Returns `None` for the standard rules.
pub fn rules_in_brief(rules: Rules) -> Option<String> {
    match (rules, &forbidden(rules)[..]) {
        (Rules::ADJACENT | Rules::CLOCKWISE, _) | (_, []) => rules_label(rules),
        (_, [only]) => Some(format!("no {only}")),
        (_, [others @ .., last]) => Some(format!("no {} or {last}", others.join(", "))),
    }
}

/// The moves that `rules` forbid, each written as in `1 to 3`.
fn forbidden(rules: Rules) -> Vec<String> {
    let forbidden = post_pairs().filter(|&(from, to)| !rules.allows(from, to));
    forbidden.map(|(from, to)| format!("{from} to {to}")).collect()
}

/// Says what `rules` forbid, in a long and a short sentence. Returns `None` for the standard rules.
pub fn rule_in_words(rules: Rules) -> Option<[String; 2]> {
    let moves = forbidden(rules);
    let sentences = match rules {
        Rules::STANDARD => return None,
        Rules::ADJACENT => ["Discs move only between neighbouring posts.", "Next post only."],
        Rules::CLOCKWISE => {
            ["Discs move only from 1 to 2, from 2 to 3 and from 3 to 1.", "Clockwise only."]
        }
        _ => {
            let long = format!("No disc may move from {}.", moves.join(", or from "));
            return Some([long, format!("Not {}.", moves.join(", "))]);
        }
    };
    Some(sentences.map(String::from))
}
