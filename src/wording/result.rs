//! How a game turned out, in a sentence.

use super::quips::CHEERS;
use super::{counted, grouped, timed};
use crate::game::Game;
use crate::records::{Best, Summary};

/// How a solved game compares with par, or how far an unfinished one has to go.
pub fn result(game: &Game) -> String {
    let history = game.history();
    let moves = counted(history.moves(), "move");
    let assisted = if game.is_assisted() { ", assisted" } else { "" };
    if !game.is_solved() {
        format!("Distance {} left, after {moves}.", grouped(history.distance()))
    } else if game.is_solved_as_dealt() {
        "Solved as dealt, without a move.".to_owned()
    } else if game.is_perfect() {
        format!("Solved in {moves}, exactly par. Perfect!")
    } else if history.wasted() == 0 {
        format!("Solved in {moves}, exactly par{assisted}.")
    } else {
        format!("Solved in {moves}, {} over par{assisted}.", grouped(history.wasted()))
    }
}

/// A line for the winner of a solved game. `quip_seed` is any random number.
pub fn cheer(game: &Game, quip_seed: u64) -> &'static str {
    let section = if game.is_solved_as_dealt() {
        "lucky"
    } else if game.is_perfect() {
        "perfect"
    } else if game.history().wasted() >= game.puzzle().par().max(5) {
        "scenic"
    } else if game.is_assisted() {
        "assisted"
    } else {
        "any"
    };
    CHEERS.pick(section, quip_seed)
}

/// A sentence for each record that a game broke.
pub fn new_records(game: &Game, summary: &Summary) -> Vec<String> {
    let sentence = |best: &Best| match *best {
        Best::ClassicTime(time) => format!("New record: classic time, {}.", timed(time)),
        Best::LongestPerfect(moves) => {
            format!("New record: longest perfect game, {}.", counted(moves, "move"))
        }
        Best::FewestWasted(wasted) => format!("New record: fewest wasted, {}.", grouped(wasted)),
    };
    summary.bests_beaten_by(game.id()).iter().map(sentence).collect()
}
