//! A shortest route as a tree of recursive calls.
//!
//! The tree is never stored. A call's steps follow from its two positions, so the calls that lead
//! to any one move are found without making the moves before it.

use std::ops::RangeInclusive;

use hanoi::{Disc, Move, Rules};

use super::puzzle::after_move;
use super::route_choice::gather_smaller;
use super::{Puzzle, RouteChoice};

/// A part of a shortest route that takes discs 1 to `largest` somewhere. A single move is the
/// simplest call, and has no steps of its own to show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    /// The puzzle from the position before the call to the position after it. That puzzle's par is
    /// the call's number of moves.
    pub puzzle: Puzzle,
    /// The largest disc that the call is named after. It is the disc of `main_move`, except that a
    /// `Gather` also counts larger discs that are already at the bottom of its tower.
    pub largest: Disc,
    pub kind: CallKind,
    /// The largest disc that the call moves, with its posts before and after the call.
    pub main_move: Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CallKind {
    /// The call is a single move, which is its `main_move`.
    Move,
    /// A whole tower goes from one post to another, as in the usual recursive solution.
    Carry,
    /// Scattered discs become a tower.
    Gather,
    /// A tower is spread over the posts.
    Scatter,
    /// The discs are scattered both before and after the call.
    Rearrange,
}

/// A call that has begun and is not finished, with its steps.
pub struct OpenCall<C = Call> {
    pub call: C,
    pub steps: Vec<C>,
    /// How many of `steps` are done. The step at this index contains the next move.
    pub steps_done: usize,
}

impl Call {
    /// The call that solves a puzzle, or `None` if the puzzle starts at its goal.
    pub fn root(puzzle: Puzzle) -> Option<Self> {
        Self::new(puzzle, Disc::new(puzzle.discs())?)
    }

    /// The call that takes discs 1 to `largest` from the start of `puzzle` to its goal, or `None`
    /// if they are there already.
    fn new(puzzle: Puzzle, largest: Disc) -> Option<Self> {
        let main_move @ Move { disc, from, to } = puzzle.main_move()?;
        let starts_whole = |top| puzzle.start().gathered(top, from) == puzzle.start();
        let ends_whole = |top| puzzle.goal().gathered(top, to) == puzzle.goal();
        // Larger discs that stay where they are do not count as part of the call, unless the call
        // gathers the other discs on top of them.
        let (kind, largest) = if puzzle.par() == 1 {
            (CallKind::Move, disc)
        } else if starts_whole(disc) && ends_whole(disc) {
            (CallKind::Carry, disc)
        } else if ends_whole(disc) {
            (CallKind::Gather, if ends_whole(largest) { largest } else { disc })
        } else if starts_whole(disc) {
            (CallKind::Scatter, disc)
        } else {
            (CallKind::Rearrange, disc)
        };
        Some(Self { puzzle, largest, kind, main_move })
    }

    /// The number of moves that the call makes.
    pub fn moves(self) -> u128 {
        self.puzzle.par()
    }

    /// The numbers of the call's discs: the disc that moves if the call is a single move, and
    /// otherwise discs 1 to `largest`.
    pub fn discs(self) -> RangeInclusive<u8> {
        let largest = self.largest.number();
        if self.kind == CallKind::Move { largest..=largest } else { 1..=largest }
    }

    /// Whether the function makes this call's moves: it carries a tower, which may be disc 1 alone,
    /// under the standard rules.
    pub fn is_of_the_function(self) -> bool {
        let is_tower = self.kind == CallKind::Carry || self.largest == Disc::MIN;
        is_tower && self.puzzle.rules() == Rules::STANDARD
    }

    /// Whether the largest disc that moves goes by way of the spare post, and so moves twice.
    pub fn takes_detour(self) -> bool {
        let (start, goal) = (self.puzzle.start(), self.puzzle.goal());
        RouteChoice::between(start, goal, self.puzzle).is_some_and(|choice| choice.takes_detour())
    }

    /// Returns the call's steps. They are the one or two moves of its largest moving disc, and
    /// calls that move the smaller discs before, between and after those moves. A call that would
    /// make no move is left out.
    pub fn steps(self) -> Vec<Self> {
        let Move { disc, from, to } = self.main_move;
        let spare = from.spare(to);
        let hops =
            if self.takes_detour() { &[(from, spare), (spare, to)][..] } else { &[(from, to)] };
        let part =
            |start, end| Self::new(self.puzzle.between(start, end), disc.smaller().unwrap_or(disc));
        let (mut steps, mut position) = (Vec::new(), self.puzzle.start());
        for &(from, to) in hops {
            let cleared = gather_smaller(position, disc, from.spare(to));
            let moved = after_move(cleared, from, to);
            steps.extend([part(position, cleared), part(cleared, moved)].into_iter().flatten());
            position = moved;
        }
        steps.extend(part(position, self.puzzle.goal()));
        steps
    }

    /// Returns the calls that are under way after `moves_made` moves of this call, from this call
    /// inwards to the call that makes the next move. At the end of the route, only this call is
    /// returned.
    pub fn open_calls(self, moves_made: u128) -> Vec<OpenCall> {
        let (mut open, mut next, mut moves_before) = (Vec::new(), Some(self), 0);
        while let Some(call) = next {
            let mut level = OpenCall { call, steps: call.steps(), steps_done: 0 };
            while let Some(step) = level.present_step()
                && step.moves() <= moves_made - moves_before
            {
                moves_before += step.moves();
                level.steps_done += 1;
            }
            next = level.present_step().filter(|step| step.kind != CallKind::Move);
            open.push(level);
        }
        open
    }
}

impl OpenCall {
    /// The step that contains the next move, or `None` if the call is finished.
    pub fn present_step(&self) -> Option<Call> {
        self.steps.get(self.steps_done).copied()
    }
}

#[cfg(test)]
mod tests;
