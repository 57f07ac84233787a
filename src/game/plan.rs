//! The chain of reasons that leads from the goal to a best move.

use hanoi::{Move, Position, Post};

use super::ways::gather_smaller;
use super::{History, Ways};

/// A smaller tower is not worth mentioning in a hint.
const TOWER_WORTH_A_TIP: u8 = 4;

pub struct Plan {
    position: Position,
    pub goal: Position,
    /// From the largest disc out of place down to the disc to move now. Each link's disc is the
    /// largest that is not yet where the link before needs the smaller discs.
    pub links: Vec<Link>,
    /// The best move, which is that of the last link.
    pub step: Move,
}

/// A disc that has to move.
#[derive(Clone, Copy)]
pub struct Link {
    /// Its next move.
    pub step: Move,
    /// The post where it is wanted. That is the target of its move, unless it takes a detour.
    pub wanted_on: Post,
    /// Whether the rules would let it go there at once.
    pub could_go_directly: bool,
}

impl Link {
    pub fn is_detour(self) -> bool {
        self.step.to != self.wanted_on
    }

    /// Where the smaller discs must be for its move.
    pub fn gather_on(self) -> Post {
        self.step.from.spare(self.step.to)
    }
}

impl Plan {
    /// There is no plan at the goal.
    pub fn new(history: &History) -> Option<Self> {
        let (position, puzzle) = (history.position(), history.puzzle());
        let (mut links, mut target) = (Vec::new(), puzzle.goal());
        while let Some(ways) = Ways::between(position, target, puzzle) {
            let Move { disc, from, to: wanted_on } = ways.needed;
            let to = if ways.takes_detour() { from.spare(wanted_on) } else { wanted_on };
            let link = Link {
                step: Move { disc, from, to },
                wanted_on,
                could_go_directly: ways.direct.is_some(),
            };
            target = gather_smaller(position, disc, link.gather_on());
            links.push(link);
        }
        Some(Self { position, goal: puzzle.goal(), step: links.last()?.step, links })
    }

    /// The tower move that makes the next stretch of best moves at once, if there is a long one.
    pub fn tower_move(&self) -> Option<Move> {
        self.links.iter().enumerate().find_map(|(index, link)| {
            let tower = Move { to: link.wanted_on, ..link.step };
            let is_whole = self.position.gathered(tower.disc, tower.from) == self.position;
            // After the first link, the smaller discs are always wanted on the same post.
            let stays_whole =
                index > 0 || self.position.gathered(tower.disc, tower.to) == self.goal;
            (is_whole && stays_whole && tower.disc.number() >= TOWER_WORTH_A_TIP).then_some(tower)
        })
    }
}
