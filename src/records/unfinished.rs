//! The unfinished games, in the order in which the menu lists them.

use jiff::Timestamp;

use super::{Outcome, Summary};
use crate::game::SCREEN_DISCS;

/// The most games that lead the list.
const MOST_LEADING: usize = 5;
/// A game is worth going on with once it is this many moves closer to its goal.
const HEADWAY: u128 = 3;

pub struct UnfinishedList<'a> {
    /// All that the full screen can show: the leading ones and then the rest, each the latest first.
    pub games: Vec<&'a Outcome>,
    /// How many lead.
    pub leading: usize,
}

impl<'a> UnfinishedList<'a> {
    pub fn new(summary: &'a Summary, now: Timestamp) -> Self {
        let (mut games, mut rest) = (Vec::new(), Vec::new());
        for game in summary.unfinished(now).filter(|game| game.setup.puzzle.discs() <= SCREEN_DISCS)
        {
            // A blind game is judged by its moves, since its place must not give the distance away.
            let headway = game.headway().unwrap_or(game.moves);
            if games.len() < MOST_LEADING && headway >= HEADWAY && !game.is_open_elsewhere {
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
