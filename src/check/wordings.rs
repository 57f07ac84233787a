//! Finds out whether a list whose moves are worded in several ways does better without some of them.
//!
//! A title or a trace can read as a move, but is worded unlike the real moves. So every choice of
//! wordings to leave out is played alongside the whole list, until it meets an illegal move.

use std::mem;

use super::judge::Judge;
use super::line::{Role, Written};
use super::orders::{LEAD, Order, open_orders, reordered};

/// The most wordings, and the most choices among them, that are followed. Past either limit the
/// list stays in doubt.
const MOST_WORDINGS: usize = 64;
const MOST_READINGS: usize = 1024;
/// For this many moves, a reading notes whether it keeps to a shortest route.
const GRADED_MOVES: u128 = 64;

/// The list as it reads with only some of its wordings.
#[derive(Clone)]
struct Reading<'a> {
    judge: Judge<'a>,
    /// For each wording, the order in which its values are taken, or `None` if it is left out.
    orders: Vec<Option<Order>>,
    /// Whether any wording is left out, or read in another order than the whole list was judged in.
    differs: bool,
}

#[derive(Default)]
pub struct Wordings<'a> {
    shapes: Vec<String>,
    /// The readings that have met no illegal move.
    readings: Vec<Reading<'a>>,
    /// The most moves for which a reading that leaves something out has kept to a shortest route.
    most_best_moves: u128,
    /// Whether a number was taken for a disc, though no keyword says that it is one.
    has_guessed_disc: bool,
    is_too_varied: bool,
}

impl<'a> Wordings<'a> {
    /// Takes the next move. `unplayed` has a judge for each numbering that the list may use.
    pub fn play(&mut self, shape: &str, written: Written, unplayed: &[Judge<'a>]) {
        let index =
            self.shapes.iter().position(|known| known == shape).unwrap_or(self.shapes.len());
        self.is_too_varied |= index == MOST_WORDINGS || self.readings.len() > MOST_READINGS;
        if self.is_too_varied {
            return;
        }
        if self.shapes.is_empty() {
            let reading = |judge: &Judge<'a>| Reading {
                judge: judge.clone(),
                orders: Vec::new(),
                differs: false,
            };
            self.readings = unplayed.iter().map(reading).collect();
        }
        if index == self.shapes.len() {
            self.add_wording(shape, written);
        }
        self.has_guessed_disc |= written.number.is_some_and(|(_, role)| role != Role::Disc);
        self.readings.retain_mut(|Reading { judge, orders, differs }| {
            let Some(order) = orders[index] else { return true };
            let is_legal = reordered(written, order).is_some_and(|step| judge.follow(step));
            if is_legal && *differs && judge.moves <= GRADED_MOVES && judge.wasted() == 0 {
                self.most_best_moves = self.most_best_moves.max(judge.moves);
            }
            is_legal
        });
    }

    /// Splits each reading into one for each way to take a new wording, whose first move is `written`.
    fn add_wording(&mut self, shape: &str, written: Written) {
        self.shapes.push(shape.to_owned());
        for reading in mem::take(&mut self.readings) {
            for (index, order) in open_orders(written).map(Some).chain([None]).enumerate() {
                let orders = [&reading.orders[..], &[order]].concat();
                let differs = reading.differs || index > 0;
                self.readings.push(Reading { judge: reading.judge.clone(), orders, differs });
            }
        }
    }

    /// Whether leaving out some wordings may do better than `whole`, which played every move: it
    /// solves the puzzle, or keeps to a shortest route for longer.
    pub fn may_do_better(&self, whole: &Judge) -> bool {
        // These readings ignore the discs, so even the one with every wording may differ from `whole`.
        let solves = |reading: &Reading| {
            reading.judge.is_solved() && (reading.differs || self.has_guessed_disc)
        };
        self.is_too_varied
            || self.most_best_moves >= whole.moves + LEAD
            || self.readings.iter().any(solves)
    }
}
