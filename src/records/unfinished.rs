//! The unfinished games, in the order in which the menu lists them.

use jiff::Timestamp;

use super::{Outcome, Summary};
use crate::game::SCREEN_DISCS;

/// The most games in the leading group, at the top of the list.
const MOST_LEADING: usize = 5;
/// How many moves closer to its goal a game must be than at its start, to join the leading group.
const LEAST_HEADWAY: u128 = 3;

/// The unfinished games for the menu. A leading group of games with real progress comes first.
pub struct UnfinishedList<'a> {
    /// Every unfinished game that the full screen can show: first the leading group, then the rest.
    /// Within each group the latest game comes first.
    pub games: Vec<&'a Outcome>,
    /// How many games at the start of `games` are listed first because they have made real
    /// progress.
    pub leading: usize,
}

impl<'a> UnfinishedList<'a> {
    pub fn new(summary: &'a Summary, now: Timestamp) -> Self {
        let (mut games, mut rest) = (Vec::new(), Vec::new());
        for game in summary.unfinished(now).filter(|game| game.setup.puzzle.discs() <= SCREEN_DISCS)
        {
            // A blind game is judged by its moves, since its place must not give the distance away.
            let headway = game.headway().unwrap_or(game.moves);
            if games.len() < MOST_LEADING && headway >= LEAST_HEADWAY && !game.is_open_elsewhere {
                games.push(game);
            } else {
                rest.push(game);
            }
        }
        let leading = games.len();
        games.append(&mut rest);
        Self { games, leading }
    }
}
