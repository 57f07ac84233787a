//! The reasons for a best move.

use hanoi::{Disc, Move, Post};

use super::counted;
use crate::game::{Link, Plan};

/// What the largest disc out of place needs, without the move. Longest wording first.
pub fn nudge(plan: &Plan) -> [String; 2] {
    let link = plan.links[0];
    let disc = link.step.disc;
    if plan.links.len() == 1 {
        let look = format!("Hint: look at disc {disc}, the largest out of place.");
        return [format!("{look} Nothing is in its way."), format!("Hint: look at disc {disc}.")];
    }
    let short = format!("Hint: {disc} to {}, so smaller to {}.", link.step.to, link.gather_on());
    [format!("Hint: {}.", clause(link, false)), short]
}

/// A sentence for each link of the chain, from the largest disc down to the move.
pub fn reasons(links: &[Link]) -> Vec<String> {
    let sentence = |(index, &link): (usize, &Link)| {
        let clause = clause(link, index + 1 == links.len());
        if index == 0 {
            format!("{}.", capitalized(&clause))
        } else {
            format!("For that, {clause}.")
        }
    };
    links.iter().enumerate().map(sentence).collect()
}

/// The best move after a word such as `Hint`, and then its reasons, in wordings from the fullest to
/// the shortest. The links furthest from the move are the first to go.
pub fn explanation(plan: &Plan, lead: &str) -> Vec<String> {
    let statement = format!("{lead}: {}.", plan.step);
    let mut wordings = vec![format!("{statement} {}", reasons(&plan.links).join(" "))];
    for first in 0..plan.links.len() - 1 {
        let needs: Vec<_> = plan.links[first + 1..].iter().map(|&link| aim(link, "on")).collect();
        let start = capitalized(&aim(plan.links[first], "to"));
        wordings.push(format!("{statement} {start} needs {}.", needs.join(", which needs ")));
    }
    if let Some(&last) = plan.links.last().filter(|last| last.is_detour()) {
        wordings.push(format!("{statement} It is on a detour to post {}.", last.wanted_on));
    }
    wordings.push(statement);
    wordings
}

/// `disc 5 must go to post 3, so discs 1 to 4 must gather on post 1`.
fn clause(link: Link, is_next: bool) -> String {
    let Move { disc, to, .. } = link.step;
    let way = match (link.is_detour(), link.could_go_directly) {
        (false, _) => String::new(),
        (true, false) => format!(" by way of post {to}"),
        (true, true) => format!(" by a shorter detour over post {to}"),
    };
    let post = link.gather_on();
    let consequence = match disc.smaller().filter(|_| !is_next).map(Disc::number) {
        None => "and the way is clear".to_owned(),
        Some(1) => format!("so disc 1 must be on post {post}"),
        Some(2) => format!("so discs 1 and 2 must gather on post {post}"),
        Some(largest) => format!("so discs 1 to {largest} must gather on post {post}"),
    };
    format!("disc {disc} must go to post {}{way}, {consequence}", link.wanted_on)
}

/// `disc 3 on post 1`.
fn aim(link: Link, preposition: &str) -> String {
    let way = if link.is_detour() { format!(" via {}", link.step.to) } else { String::new() };
    format!("disc {} {preposition} post {}{way}", link.step.disc, link.wanted_on)
}

fn capitalized(text: &str) -> String {
    let (first, rest) = text.split_at(1);
    first.to_uppercase() + rest
}

/// The solver's stack of goals, from the whole puzzle down to the one that its next move serves.
pub fn solver_goals(plan: &Plan) -> Vec<String> {
    let tower = |size: u8, post: Post| format!("{} to post {post}", counted(size, "disc"));
    let mut goals = Vec::new();
    // The tower that is being built, if the goal is one: its size and its post.
    let mut building = plan.goal.tower_post().map(|post| (plan.goal.discs(), post));
    for link in &plan.links {
        let Move { disc, to, .. } = link.step;
        if let Some((size, post)) = building {
            goals.extend((disc.number()..=size).rev().map(|size| tower(size, post)));
        }
        if link.is_detour() {
            goals.push(format!("disc {disc} to {} via {to}", link.wanted_on));
        } else if building.is_none() {
            goals.push(format!("disc {disc} to post {to}"));
        }
        building = Some((disc.number() - 1, link.gather_on()));
    }
    goals
}
