//! The chain of reasons that leads from the goal to a best move.

use hanoi::{Move, Position, Post};

use super::route_choice::gather_smaller;
use super::{History, Puzzle, RouteChoice};

/// A smaller tower is not worth mentioning in a hint.
const TOWER_WORTH_A_TIP: u8 = 4;

#[derive(Clone)]
pub struct Chain {
    position: Position,
    pub goal: Position,
    /// From the largest disc out of place down to the disc to move now. Each link's disc is the
    /// largest that is not yet where the link before needs the smaller discs.
    pub links: Vec<Link>,
    /// The best move, which is that of the last link.
    pub step: Move,
}

/// How much of a chain a hint shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum HintLevel {
    /// What the largest disc out of place needs.
    Nudge,
    /// The whole chain of reasons, and the move.
    Chain,
}

/// A disc that has to move.
#[derive(Clone, Copy)]
pub struct Link {
    /// Its next move.
    pub step: Move,
    /// The post where it is wanted. That is the target of its move, unless it takes a detour.
    pub wanted_on: Post,
    pub kind: LinkKind,
}

/// How a disc gets to the post where it is wanted. A length counts the moves until it and all the
/// smaller discs are where they are wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkKind {
    Direct,
    /// It goes directly, but the detour would be as short.
    Tie {
        length: u128,
    },
    Detour {
        length: u128,
        direct_length: u128,
    },
    /// The rules do not let it go directly.
    Forced,
}

impl LinkKind {
    fn of(choice: &RouteChoice) -> Self {
        match (choice.direct_length(), choice.detour_length()) {
            (None, _) => Self::Forced,
            (Some(direct_length), Some(length)) if choice.takes_detour() => {
                Self::Detour { length, direct_length }
            }
            (Some(length), Some(detour)) if detour == length => Self::Tie { length },
            (Some(_), _) => Self::Direct,
        }
    }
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

impl Chain {
    /// There is no chain at the goal.
    pub fn of(history: &History) -> Option<Self> {
        Self::new(history.puzzle(), history.position())
    }

    /// The same from any position of a puzzle.
    pub fn new(puzzle: Puzzle, position: Position) -> Option<Self> {
        let (mut links, mut target) = (Vec::new(), puzzle.goal());
        while let Some(choice) = RouteChoice::between(position, target, puzzle) {
            let Move { disc, from, to: wanted_on } = choice.needed;
            let to = if choice.takes_detour() { from.spare(wanted_on) } else { wanted_on };
            let link =
                Link { step: Move { disc, from, to }, wanted_on, kind: LinkKind::of(&choice) };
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

#[cfg(test)]
mod tests {
    use hanoi::Rules;

    use super::*;

    /// So following the hints takes exactly par.
    #[test]
    fn the_move_wastes_nothing_between_any_positions_of_four_discs() {
        let rollcall = |code: usize| [1, 3, 9, 27].map(|place| Post::ALL[code / place % 3]);
        let positions: Vec<_> =
            (0..81).flat_map(|code| Position::from_rollcall(rollcall(code))).collect();
        for &start in &positions {
            for &goal in positions.iter().filter(|&&goal| goal != start) {
                let puzzle = Puzzle::new(start, goal, Rules::STANDARD).unwrap();
                let step = Chain::new(puzzle, start).unwrap().step;
                assert_eq!(puzzle.best_move(start), Some(step));
                let mut position = start;
                assert_eq!(position.make_move(step.from, step.to), Ok(step));
                assert_eq!(puzzle.wasted(1, position), 0, "{start} to {goal}");
            }
        }
    }
}
