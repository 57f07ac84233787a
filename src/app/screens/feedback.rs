//! What the player is told about their latest move.

use crate::game::{Game, Trend};

/// After this many moves, a player no longer needs to be told the keys.
const MOVES_TO_LEARN_THE_KEYS: u32 = 4;
/// A hint is offered once so many of the latest so many steps have wasted moves.
const STRUGGLING: (usize, usize) = (3, 5);

/// How a move went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict {
    pub trend: Trend,
    pub wasted: u128,
    pub offers_hint: bool,
}

/// What the player has shown or been told since launch, so that it is not said again.
#[derive(Default)]
pub struct TipsShown {
    moves: u32,
    was_offered_a_hint: bool,
}

impl TipsShown {
    pub fn knows_the_keys(&self) -> bool {
        self.moves >= MOVES_TO_LEARN_THE_KEYS
    }

    /// Takes in the move that was just made. In a blind game it gets no verdict.
    pub(super) fn judge_move(&mut self, game: &Game) -> Option<Verdict> {
        self.moves = self.moves.saturating_add(1);
        let trend = game.history().trend().filter(|_| !game.hides_distance())?;
        let (enough, latest) = STRUGGLING;
        let recent: Vec<u128> = game.history().wastes_back().take(latest).collect();
        let wasted = *recent.first()?;
        let is_struggling =
            wasted > 0 && recent.iter().filter(|&&moves| moves > 0).count() >= enough;
        let offers_hint = is_struggling && !self.was_offered_a_hint && !game.is_assisted();
        self.was_offered_a_hint |= offers_hint;
        Some(Verdict { trend, wasted, offers_hint })
    }
}
