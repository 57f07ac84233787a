//! The chain of reasons that leads from the goal to a best move.

use std::iter;

use hanoi::{Disc, Move, Position, Post, ReducedPair};

use super::History;
use super::wording::counted;

/// A smaller tower is not worth mentioning in a hint.
const TOWER_WORTH_A_TIP: u8 = 4;

pub struct Plan {
    position: Position,
    goal: Position,
    /// Where each disc is wanted, from the largest out of place down to disc 1. Below the first,
    /// a disc is wanted there together with all the smaller ones.
    wanted: Vec<(Disc, Post)>,
    /// The move in hand.
    pub step: Move,
    /// Where the largest goes in the end, if it takes the detour.
    detour_to: Option<Post>,
}

impl Plan {
    /// There is no plan at the goal.
    pub fn new(history: &History) -> Option<Self> {
        let (position, goal) = (history.position(), history.puzzle().goal());
        let pair = ReducedPair::new(position.into(), goal.into()).ok()?;
        let largest = pair.largest()?;
        let (home, takes_detour) = (goal.post_of(largest)?, pair.distance() < pair.direct());
        let mut to = if takes_detour { position.post_of(largest)?.spare(home) } else { home };
        let (mut wanted, mut step) = (Vec::new(), None);
        for disc in iter::successors(Some(largest), |disc| disc.smaller()) {
            wanted.push((disc, to));
            let from = position.post_of(disc)?;
            if from != to {
                // It can go only once the smaller discs are out of its way.
                step = Some(Move { disc, from, to });
                to = from.spare(to);
            }
        }
        Some(Self { position, goal, wanted, step: step?, detour_to: takes_detour.then_some(home) })
    }

    /// The hint, in wordings from the fullest to the shortest.
    pub fn hint(&self) -> [String; 3] {
        let Move { disc, from, to } = self.step;
        let (largest, post) = self.wanted[0];
        let gathering = self.wanted.get(1).filter(|_| disc != largest).map(|&(rest, pile)| {
            if rest == Disc::MIN {
                return ("disc 1 must first go to".to_owned(), "1 goes to".to_owned(), pile);
            }
            let link = if rest.number() == 2 { "and" } else { "to" };
            (
                format!("discs 1 {link} {rest} must first gather on"),
                format!("1-{rest} gather on"),
                pile,
            )
        });
        let (aim, short_aim) = match self.detour_to {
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

    /// The tower move that makes the next stretch of best moves at once, if there is a long one.
    pub fn shortcut(&self) -> Option<Move> {
        let from = self.step.from;
        self.wanted.iter().enumerate().find_map(|(index, &(disc, to))| {
            let is_whole = self.position.gathered(disc, from) == self.position;
            let stays_whole = index > 0 || self.position.gathered(disc, to) == self.goal;
            let is_long = disc.number() >= TOWER_WORTH_A_TIP;
            (is_whole && stays_whole && is_long && from != to).then_some(Move { disc, from, to })
        })
    }

    /// The stack of goals, from the whole puzzle down to the one that the move in hand serves.
    pub fn goals(&self) -> Vec<String> {
        let tower = |size: u8, post: Post| format!("{} to post {post}", counted(size, "disc"));
        let (largest, post) = self.wanted[0];
        let mut goals: Vec<String> = match (self.goal.tower_post(), self.detour_to) {
            (Some(_), _) => {
                (largest.number()..=self.goal.discs()).rev().map(|size| tower(size, post)).collect()
            }
            (None, Some(home)) => vec![format!("disc {largest} to {home} via {post}")],
            (None, None) => vec![format!("disc {largest} to post {post}")],
        };
        let rest = self.wanted[1..].iter().take_while(|(disc, _)| *disc >= self.step.disc);
        goals.extend(rest.map(|&(disc, post)| tower(disc.number(), post)));
        goals
    }
}
