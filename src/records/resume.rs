//! Which unfinished game goes on. Every way of resuming, and every offer to, asks here.

use jiff::Timestamp;
use thiserror::Error;

use super::{Outcome, Summary};
use crate::game::{GameId, SCREEN_DISCS, Setup};

/// What a player has asked to go on with.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The latest game of any size, as for `--resume`.
    Latest,
    /// The latest that the full screen can show, other than the one in play.
    LatestBesides(GameId),
    /// An attempt at this daily puzzle. One that has shown its distance cannot go on blind.
    Daily(Setup),
    Game(GameId),
}

/// Why no game goes on.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum NotResumed {
    #[error("there is no unfinished game to resume")]
    NoneUnfinished,
    #[error("no game to resume: the unfinished one is open in another window")]
    OpenElsewhere,
    #[error("cannot resume that game: {0}")]
    Unreadable(String),
}

impl Wanted {
    fn is_met_by(&self, game: &Outcome) -> bool {
        match self {
            Self::Latest => true,
            Self::LatestBesides(id) => game.id != *id && game.setup.puzzle.discs() <= SCREEN_DISCS,
            Self::Daily(daily) => {
                game.setup.origin == daily.origin && (game.setup.blind || !daily.blind)
            }
            Self::Game(id) => game.id == *id,
        }
    }

    /// The games to try, in order. The first that no other window has open goes on.
    pub fn candidates<'a>(
        &'a self,
        summary: &'a Summary,
        now: Timestamp,
    ) -> impl Iterator<Item = &'a Outcome> {
        summary.unfinished(now).filter(|game| self.is_met_by(game))
    }

    /// The game that would go on, as far as the summary knows.
    pub fn game<'a>(&'a self, summary: &'a Summary, now: Timestamp) -> Option<&'a Outcome> {
        self.candidates(summary, now).find(|game| !game.is_open_elsewhere)
    }
}
