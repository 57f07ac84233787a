//! The reasons for a best move.

use hanoi::{Disc, Move, Post};

use super::counted;
use crate::game::Plan;

/// The hint, in wordings from the fullest to the shortest.
pub fn hint(plan: &Plan) -> [String; 3] {
    let Move { disc, from, to } = plan.step;
    let (largest, post) = plan.wanted[0];
    let gathering = plan.wanted.get(1).filter(|_| disc != largest).map(|&(rest, pile)| {
        if rest == Disc::MIN {
            return ("disc 1 must first go to".to_owned(), "1 goes to".to_owned(), pile);
        }
        let link = if rest.number() == 2 { "and" } else { "to" };
        (format!("discs 1 {link} {rest} must first gather on"), format!("1-{rest} gather on"), pile)
    });
    let (aim, short_aim) = match plan.detour_to {
        Some(home) => (
            format!(
                "A detour is shorter: disc {largest} moves twice, to post {post} and then to {home}"
            ),
            format!("Detour: {largest} goes via {post}"),
        ),
        None => (
            format!("Disc {largest} must go to post {post}"),
            format!("{largest} must go to {post}"),
        ),
    };
    let (reason, short_reason) = match gathering {
        Some((who, short_who, pile)) => (
            format!("{aim}, so {who} post {pile}."),
            format!("{short_aim}, so {short_who} {pile}."),
        ),
        None => {
            (format!("{aim}, and the way is clear."), format!("{short_aim}; the way is clear."))
        }
    };
    let hint = format!("Hint: disc {disc} from {from} to {to}.");
    [format!("{hint} {reason}"), format!("{hint} {short_reason}"), hint]
}

/// The stack of goals, from the whole puzzle down to the one that the move in hand serves.
pub fn solver_goals(plan: &Plan) -> Vec<String> {
    let tower = |size: u8, post: Post| format!("{} to post {post}", counted(size, "disc"));
    let (largest, post) = plan.wanted[0];
    let mut goals: Vec<String> = match (plan.goal.tower_post(), plan.detour_to) {
        (Some(_), _) => {
            (largest.number()..=plan.goal.discs()).rev().map(|size| tower(size, post)).collect()
        }
        (None, Some(home)) => vec![format!("disc {largest} to {home} via {post}")],
        (None, None) => vec![format!("disc {largest} to post {post}")],
    };
    let rest = plan.wanted[1..].iter().take_while(|(disc, _)| *disc >= plan.step.disc);
    goals.extend(rest.map(|&(disc, post)| tower(disc.number(), post)));
    goals
}
