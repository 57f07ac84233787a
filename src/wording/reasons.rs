//! The words that go with the chain as it is drawn on the discs.

use hanoi::Move;

use super::hint::consequence;
use super::{counted, grouped};
use crate::game::{Chain, Link, LinkKind};

/// Each of its sentences comes in wordings from the fullest to the shortest.
#[derive(Clone, Copy)]
pub struct Reasons<'a> {
    pub chain: &'a Chain,
    /// The length of a route would give the distance of a blind game away.
    pub hides_lengths: bool,
}

impl Reasons<'_> {
    /// Why the largest disc of the chain goes where it does.
    pub fn first(self) -> Vec<String> {
        let link @ Link { step: Move { disc, from, to }, wanted_on, kind } = self.chain.links[0];
        let lengths = self.lengths(link);
        match kind {
            LinkKind::Direct if self.chain.links.len() == 1 => vec![
                format!("The goal needs disc {disc} on post {to}, and the way is clear."),
                format!("Goal: {disc} on {to}."),
            ],
            LinkKind::Direct => vec![
                format!(
                    "The goal needs disc {disc} on post {to}, and each smaller disc's arrow clears \
                     the way for the one before. The rest can stay."
                ),
                format!("The goal needs disc {disc} on post {to}."),
                format!("Goal: {disc} on {to}."),
            ],
            LinkKind::Tie { .. } => vec![
                format!(
                    "The goal needs disc {disc} on post {to}. Going straight and the detour over \
                     post {} are a tie{lengths}.",
                    link.gather_on()
                ),
                format!("Disc {disc} to {to}: a tie with the detour{lengths}."),
                format!("{disc} to {to} is a tie."),
            ],
            LinkKind::Detour { .. } => vec![
                format!(
                    "The goal needs disc {disc} on post {wanted_on}, and a detour over post {to} \
                     is shorter than going straight{lengths}."
                ),
                format!("Detour: {disc} to {wanted_on} via {to}{lengths}."),
                format!("{disc} detours{lengths}."),
                format!("{disc} detours."),
            ],
            LinkKind::Forced => vec![
                format!(
                    "The goal needs disc {disc} on post {wanted_on}. The rules allow no move from \
                     {from} to {wanted_on}, so they force a hop to post {to}."
                ),
                format!("The rules force {disc} to go to {wanted_on} via {to}."),
                format!("Rules force {disc} via {to}."),
            ],
        }
    }

    /// Why the link at an index is there, and what follows from it.
    pub fn link(self, index: usize) -> Vec<String> {
        let links = &self.chain.links;
        let link @ Link { step: Move { disc, to, .. }, wanted_on, kind } = links[index];
        let cause = match index.checked_sub(1) {
            Some(before) => format!("disc {}", links[before].step.disc),
            None => "the goal".to_owned(),
        };
        let need = format!("{cause} needs disc {disc} on post {wanted_on}");
        let (lengths, next) = (self.lengths(link), consequence(link, index + 1 == links.len()));
        let [full, short, shortest] = match kind {
            LinkKind::Direct => {
                return vec![
                    format!("{need}, {next}."),
                    format!("{need}."),
                    format!("{disc} to {to}."),
                ];
            }
            LinkKind::Tie { .. } => [
                format!("{need}, where going straight is a tie with the detour{lengths}"),
                format!("{disc} to {to} is a tie with the detour{lengths}"),
                format!("{disc} to {to}, a tie"),
            ],
            LinkKind::Detour { .. } => [
                format!("{need}, by a shorter detour over post {to}{lengths}"),
                format!("{disc} to {wanted_on} by a detour over {to}{lengths}"),
                format!("{disc} detours"),
            ],
            LinkKind::Forced => [
                format!("{need}, and the rules force a hop to post {to} first"),
                format!("the rules force disc {disc} to go to {wanted_on} via {to}"),
                format!("{disc} forced to {to}"),
            ],
        };
        vec![format!("{full}, {next}."), format!("{full}."), short + ".", shortest + "."]
    }

    /// ` (717 moves, not 846)`.
    fn lengths(self, link: Link) -> String {
        match link.kind {
            _ if self.hides_lengths => String::new(),
            LinkKind::Tie { length } => format!(" ({})", counted(length, "move")),
            LinkKind::Detour { length, direct_length } => {
                format!(" ({}, not {})", counted(length, "move"), grouped(direct_length))
            }
            LinkKind::Direct | LinkKind::Forced => String::new(),
        }
    }
}
