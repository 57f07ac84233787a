//! What the player is told about their latest moves.

use crate::game::{Game, Trend};

/// After this many moves, a player no longer needs to be told the keys.
const MOVES_TO_LEARN_THE_KEYS: u32 = 4;
/// A player goes in circles if so many of the latest so many steps have wasted moves.
const CIRCLES: (usize, usize) = (3, 5);

/// How a move went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveGrade {
    pub trend: Trend,
    pub wasted: u128,
}

impl MoveGrade {
    /// That of the latest move. In a blind game it gets none.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let trend = game.history().trend().filter(|_| !game.hides_distance())?;
        Some(Self { trend, wasted: game.history().wasted_by_steps_back().next()? })
    }
}

/// What the player has been told since launch, so that it is not said for ever.
#[derive(Default)]
pub struct TipsShown {
    moves: u32,
}

impl TipsShown {
    pub fn knows_the_keys(&self) -> bool {
        self.moves >= MOVES_TO_LEARN_THE_KEYS
    }

    pub(super) fn count_move(&mut self) {
        self.moves = self.moves.saturating_add(1);
    }
}

/// In a blind game, the answer would give the distance away.
pub(super) fn is_going_in_circles(game: &Game) -> bool {
    let (enough, latest) = CIRCLES;
    let recent: Vec<u128> = game.history().wasted_by_steps_back().take(latest).collect();
    !game.hides_distance()
        && recent.first().is_some_and(|&wasted| wasted > 0)
        && recent.iter().filter(|&&wasted| wasted > 0).count() >= enough
}
