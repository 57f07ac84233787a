//! Tries other ways to assign a move's values, such as `3 1 2`, to its disc, source and target.

use super::judge::Judge;
use super::line::{Role, Written};
use super::posts::Name;

/// Another reading of a list is believed if it keeps to a shortest route for this many moves more.
pub const LEAD: u128 = 3;
/// The indices of a move's values.
const NUMBER: usize = 0;
const FROM: usize = 1;
const TO: usize = 2;

/// The indices of the values that are taken for the source and for the target.
pub type Order = (usize, usize);

/// The orders in which the values of a move can be read. The first is the one that was taken.
pub fn open_orders(written: Written) -> impl Iterator<Item = Order> {
    let orders =
        [(FROM, TO), (TO, FROM), (NUMBER, FROM), (NUMBER, TO), (FROM, NUMBER), (TO, NUMBER)];
    orders.into_iter().filter(move |&(from, to)| {
        (from == FROM || !written.is_source_told) && (to == TO || !written.is_target_told)
    })
}

/// Whether the list may give its values in another order than they were read in. That is so if the
/// first move has a spare number that cannot be a disc, as `10 20` has, or if another order solves
/// the puzzle or keeps to a shortest route for longer. `unplayed` has a judge for each numbering
/// that the list may use.
pub fn is_order_unclear(opening: &[Written], judge: &Judge, unplayed: &[Judge]) -> bool {
    let Some(first) = opening.first() else { return false };
    let numbers = || opening.iter().filter_map(|written| Some(written.number?.0));
    let is_disc_sure = match first.number {
        // A list may number its discs from the largest. Then its first number or a later 0 is wrong.
        Some((_, Role::Disc)) => judge.moves > 0 && numbers().skip(1).all(|number| number > 0),
        // Disc numbers rise and fall: 1, 2, 1. Numbers that never fall, or that make one of the
        // first two moves illegal, may be something else.
        _ => judge.moves > 1 && !numbers().is_sorted(),
    };
    let is_better = |order, mut other: Judge| {
        let moves = opening.iter().map_while(|&written| reordered(written, order));
        moves.for_each(|written| other.play(0, written));
        other.is_solved() && other.moves == opening.len() as u128
            || other.best_moves() >= judge.moves + LEAD
    };
    let is_no_disc =
        |(number, role): (u64, Role)| role != Role::Disc && number > judge.puzzle.discs().into();
    judge.moves == 0 && first.number.is_some_and(is_no_disc)
        || open_orders(*first)
            .skip(is_disc_sure.into())
            .any(|order| unplayed.iter().any(|other| is_better(order, other.clone())))
}

/// The move whose source and target are the values of `written` at these indices. It names no disc.
pub fn reordered(written: Written, (from, to): Order) -> Option<Written> {
    let number = written.number.filter(|&(number, role)| number <= 3 && role != Role::Disc);
    let number = number.filter(|_| written.to.is_digit()).map(|(number, _)| number as u8);
    let values = [number.map(Name::Digit), Some(written.from), Some(written.to)];
    Some(Written { from: values[from]?, to: values[to]?, number: None, ..written })
}
