//! What the stages of a rush are called, and what each teaches.

use hanoi::Rules;

use crate::game::{Link, LinkKind, Stage};

pub fn stage_name(stage: Stage) -> &'static str {
    match stage {
        Stage::PostThree => "towers on post 3",
        Stage::AnyPost => "towers on any post",
        Stage::Scattered => "scattered goals",
        Stage::Detours => "detours",
    }
}

/// A tip on what to look for in `stage`. A narrow window shows only its first sentence.
pub fn stage_tip(stage: Stage) -> &'static str {
    match stage {
        Stage::PostThree => "Start from the largest disc.",
        Stage::AnyPost => "The goal can be any post. Look for the green one first.",
        Stage::Scattered => "Aim the largest disc. The rest of the goal does not count.",
        Stage::Detours => "Take the shorter route. It may be the one over the third post.",
    }
}

/// The two paragraphs that teach `stage`: the general rule, and how it applies to the example.
/// `link` is the first link of the example's chain.
pub fn stage_lesson(stage: Stage, rules: Rules, link: Link) -> [String; 2] {
    let (disc, post) = (link.step.disc, link.wanted_on);
    let advice = if rules == Rules::STANDARD {
        "a detour wins nine times in ten"
    } else {
        "suspect a detour"
    };
    match (stage, link.kind) {
        (_, LinkKind::Detour { length, direct_length }) => [
            format!("When the two largest discs trade posts, {advice}: the largest goes to the third post first."),
            format!("Here 3 and 2 each want the other's post. Over post {} takes {length} moves, and straight takes {direct_length}.", link.step.to),
        ],
        (Stage::Scattered, _) => [
            "The goal may now be scattered, and is listed under the base. Only its marked disc counts.".to_owned(),
            format!("Here disc {disc} belongs on post {post}. Clear its way as you would for a tower."),
        ],
        _ => [
            "The tower may now be wanted on any post. The base marks which, so look there first.".to_owned(),
            format!("Here disc {disc} belongs on post {post}, and the other arrows clear its way."),
        ],
    }
}
