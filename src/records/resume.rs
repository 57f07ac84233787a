//! Chooses which unfinished game to resume. All the code that resumes a game, or offers to, uses
//! this module.

use jiff::Timestamp;
use thiserror::Error;

use super::{Outcome, Summary};
use crate::game::{GameId, SCREEN_DISCS, Setup};

/// Which game the player has asked to resume.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Wanted {
    /// The latest unfinished game, with any number of discs, as for `--resume`.
    Latest,
    /// The latest unfinished game that the full screen can show, other than the game with this ID,
    /// which is in play.
    LatestBesides(GameId),
    /// An unfinished attempt at this daily puzzle or rung. If the setup is blind, only a blind
    /// attempt matches, since any other has shown its distance.
    Attempt(Setup),
    Game(GameId),
}

/// Why no game could be resumed.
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
            Self::LatestBesides(id) => {
                !game.has_file(id) && game.setup.puzzle.discs() <= SCREEN_DISCS
            }
            Self::Attempt(Setup { puzzle, origin, blind, .. }) => {
                (game.setup.puzzle, game.setup.origin) == (*puzzle, *origin)
                    && (game.setup.blind || !blind)
            }
            Self::Game(id) => game.has_file(id),
        }
    }

    /// The unfinished games that match, latest first. The game to resume is the first of them that
    /// is not open in another window.
    pub fn candidates<'a>(
        &'a self,
        summary: &'a Summary,
        now: Timestamp,
    ) -> impl Iterator<Item = &'a Outcome> {
        summary.unfinished(now).filter(|game| self.is_met_by(game))
    }

    /// Returns the game that would be resumed according to `summary`, or `None` if no game matches
    /// or all that match are open in other windows.
    pub fn game<'a>(&'a self, summary: &'a Summary, now: Timestamp) -> Option<&'a Outcome> {
        self.candidates(summary, now).find(|game| !game.is_open_elsewhere)
    }
}
