//! What the player is told about their latest moves.

use crate::game::{Game, Trend};

/// How many of the latest steps are looked at, to tell whether a player is going in circles.
const RECENT_STEPS: usize = 5;
/// A player is going in circles if at least this many of the recent steps have wasted moves.
const WASTEFUL_STEPS: usize = 3;

/// What a move did to the distance, and how many moves it wasted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveGrade {
    pub trend: Trend,
    pub wasted: u128,
}

impl MoveGrade {
    /// Returns the grade of the latest move in `game`, or `None` if there is no such move or the
    /// distance is hidden.
    pub(super) fn of(game: &Game) -> Option<Self> {
        let trend = game.history().trend().filter(|_| !game.hides_distance())?;
        Some(Self { trend, wasted: game.history().wasted_by_steps_back().next()? })
    }
}

/// Whether the latest step wasted moves, and so did enough of the recent steps. It is always false
/// while the distance is hidden, since the answer would give the distance away.
pub(super) fn is_going_in_circles(game: &Game) -> bool {
    let recent: Vec<u128> = game.history().wasted_by_steps_back().take(RECENT_STEPS).collect();
    !game.hides_distance()
        && recent.first().is_some_and(|&wasted| wasted > 0)
        && recent.iter().filter(|&&wasted| wasted > 0).count() >= WASTEFUL_STEPS
}
