//! Writes part of a route as fast as its reader takes it.
//!
//! Most of a long route carries the same small tower to and fro, between single moves of the larger
//! discs. The text of each of those journeys is made once, and then written as a block.

use std::io::{self, Write};
use std::ops::Range;

use hanoi::{Disc, Position, Post, RuledRoute};

use super::format::Notation;
use crate::cli::progress::Progress;
use crate::game::Puzzle;

/// The most moves in a block: about 100 kB, for each pair of posts.
const LONGEST_BLOCK: u128 = 1 << 12;

pub struct RouteWriter<W> {
    out: W,
    notation: Notation,
    puzzle: Puzzle,
    route: RuledRoute,
    /// The moves still to write, counted from 0.
    wanted: Range<u128>,
    /// The largest disc of the small tower.
    tower: Disc,
    /// The text that carries it from one post to another, once that has been needed.
    blocks: [[Vec<u8>; 3]; 3],
    progress: Progress,
}

impl<W: Write> RouteWriter<W> {
    pub fn new(out: W, notation: Notation, puzzle: Puzzle, wanted: Range<u128>) -> Self {
        let start = puzzle.start();
        let is_short = |&disc: &Disc| {
            let towers = Post::ALL.map(|post| start.gathered(disc, post));
            towers
                .iter()
                .all(|&from| towers.iter().all(|&to| puzzle.distance(from, to) <= LONGEST_BLOCK))
        };
        let tower = (1..=puzzle.discs()).filter_map(Disc::new).take_while(is_short).last();
        Self {
            out,
            notation,
            puzzle,
            route: puzzle.route_from(start),
            progress: Progress::new(wanted.end - wanted.start),
            wanted,
            tower: tower.unwrap_or(Disc::MIN),
            blocks: Default::default(),
        }
    }

    pub fn write(mut self) -> io::Result<()> {
        self.notation.write_towers(&mut self.out, self.route.position_after(self.wanted.start))?;
        while !self.wanted.is_empty() {
            let position = self.route.position_after(self.wanted.start);
            match self.next_block(position) {
                Some((posts, length)) => self.write_block(position, posts, length)?,
                None => self.write_moves(position)?,
            }
        }
        Ok(())
    }

    /// The posts and the length of the small tower's journey, if a whole one comes next.
    fn next_block(&self, position: Position) -> Option<([Post; 2], u128)> {
        let from = self.tower_post(position).filter(|_| self.notation.repeats())?;
        Post::ALL.into_iter().filter(|&to| to != from).find_map(|to| {
            let after = position.gathered(self.tower, to);
            let length = self.puzzle.distance(position, after);
            let is_wanted = length <= self.wanted.end - self.wanted.start;
            let is_next =
                is_wanted && self.route.position_after(self.wanted.start + length) == after;
            is_next.then_some(([from, to], length))
        })
    }

    fn write_block(
        &mut self,
        position: Position,
        [from, to]: [Post; 2],
        length: u128,
    ) -> io::Result<()> {
        let block = &mut self.blocks[from][to];
        if block.is_empty() {
            for step in self.puzzle.route(position, position.gathered(self.tower, to)).moves() {
                self.notation.write_move(block, 0, step)?;
            }
        }
        self.wanted.start += length;
        self.progress.advance(length);
        self.out.write_all(block)
    }

    /// Writes one move at a time, until a block might follow.
    fn write_moves(&mut self, mut position: Position) -> io::Result<()> {
        for (index, step) in self.wanted.clone().zip(self.route.moves_after(self.wanted.start)) {
            position.make_move(step.from, step.to).expect("a route's moves are legal");
            self.notation.write_move(&mut self.out, index + 1, step)?;
            self.notation.write_towers(&mut self.out, position)?;
            self.wanted.start += 1;
            self.progress.advance(1);
            if self.notation.repeats() && self.tower_post(position).is_some() {
                break;
            }
        }
        Ok(())
    }

    /// The post of the small tower, if its discs are together.
    fn tower_post(&self, position: Position) -> Option<Post> {
        position.post_of(Disc::MIN).filter(|&post| position.gathered(self.tower, post) == position)
    }
}
