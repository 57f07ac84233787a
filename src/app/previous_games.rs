//! The games that the player has left for a new puzzle, which undo can still bring back.

use super::Deal;
use crate::game::Game;

/// How many new puzzles in a row undo can take back.
const MOST_PREVIOUS_GAMES: usize = 32;

/// The last game in which a move was made, if any, and then the puzzles that were only looked at.
#[derive(Default)]
pub struct PreviousGames(Vec<Deal>);

impl PreviousGames {
    pub fn push(&mut self, left: Deal) {
        if left.game.is_worth_saving() {
            self.clear();
        } else if self.0.len() == MOST_PREVIOUS_GAMES {
            // Keep the oldest game, since it is the only one that may have been played.
            self.0.remove(1);
        }
        self.0.push(left);
    }

    /// Takes out the game to bring back in place of `game`. Returns `None` if there is none, or if
    /// a move has been made in `game`.
    pub fn pop_instead_of(&mut self, game: &Game) -> Option<Deal> {
        self.0.pop_if(|_| !game.is_worth_saving())
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}
