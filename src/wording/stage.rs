//! What the stages of a rush are called, and what each teaches.

use super::{counted, grouped};
use crate::game::{Chain, Link, LinkKind, Stage};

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
        Stage::PostThree => "Work out first what the largest disc needs.",
        Stage::AnyPost => "The goal can be any post. Look for the green one first.",
        Stage::Scattered => {
            "The largest disc belongs on the green post. Only that decides the move."
        }
        Stage::Detours => "Take the shorter route. When there are two, you are told their lengths.",
    }
}

/// The two paragraphs that teach a stage: its rule, and how that applies to its example. `link` is
/// the first link of the example's chain.
pub fn stage_lesson(stage: Stage, link: Link) -> [String; 2] {
    let (disc, post, over) = (link.step.disc, link.wanted_on, link.step.to);
    let here = format!("Here disc {disc} belongs on post {post}.");
    let (rule, example) = match (stage, link.route_lengths()) {
        (Stage::Detours, Some((direct, detour))) => (
            "When the two largest discs trade posts, the largest may be quicker over the third post. You are told both lengths: take the shorter.",
            format!(
                "Here straight takes {direct} moves, and over post {over} takes {detour}. So disc {disc} goes to post {over} first."
            ),
        ),
        (Stage::Scattered, _) => (
            "The goal may now be scattered, and is listed under the base. Only the largest disc's goal decides the move.",
            format!("{here} Clear its way as you would for a tower."),
        ),
        _ => (
            "The tower may now be wanted on any post. The base marks which, so look there first.",
            format!("{here} The other discs with arrows are in its way."),
        ),
    };
    [rule.to_owned(), example]
}

/// Gives the lengths of the two routes of a disc that has a real choice, in a full and a short
/// wording, since a player of the rush has no time to count them. Returns `None` if `chain` has no
/// such disc.
///
/// From the stage of detours on, that is the largest disc whenever it trades posts with the next.
/// Under some rules it is also any smaller disc for which the detour is shorter.
pub fn route_choices(chain: &Chain, stage: Stage) -> Option<[String; 2]> {
    let is_told = |&(index, link): &(usize, &Link)| {
        matches!(link.kind, LinkKind::Detour { .. }) || index == 0 && stage == Stage::Detours
    };
    let told = chain.links.iter().enumerate().filter(is_told);
    let mut choices = told.filter_map(|(_, link)| Some((link, link.route_lengths()?)));
    let (link, (direct, detour)) = choices.next()?;
    let (disc, over) = (link.step.disc, link.step.from.spare(link.wanted_on));
    let others: Vec<_> = choices.map(|(link, _)| link.step.disc.to_string()).collect();
    let [moves, direct, detour] = [counted(direct, "move"), grouped(direct), grouped(detour)];
    let mut full = format!("Disc {disc} can go straight ({moves}) or over post {over} ({detour}).");
    let mut short = format!("{disc}: straight {direct}, over {detour}.");
    if !others.is_empty() {
        let others = others.join(" and ");
        full = format!("{full}\nThe detour is shorter for disc {others}.");
        short = format!("{short} Detour: {others}.");
    }
    Some([full, short])
}
