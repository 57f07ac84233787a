//! Writes part of a route as fast as its reader takes it.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::io::{self, Write};
use std::ops::Range;

use hanoi::{Leg, Route, Transfer};

use super::format::Notation;
use crate::cli::progress::Progress;

/// The longest transfer whose text is kept for reuse: about 100 kB, for each pair of posts.
const LONGEST_BLOCK: u128 = (1 << 12) - 1;

pub struct RouteWriter<W> {
    out: W,
    notation: Notation,
    /// The moves to write, counted from 0.
    wanted: Range<u128>,
    /// A transfer of so many discs between two posts is always the same text.
    blocks: HashMap<Transfer, Vec<u8>>,
    progress: Progress,
}

impl<W: Write> RouteWriter<W> {
    pub fn new(out: W, notation: Notation, wanted: Range<u128>) -> Self {
        let progress = Progress::new(wanted.end - wanted.start);
        Self { out, notation, wanted, blocks: HashMap::new(), progress }
    }

    pub fn write(mut self, route: &Route) -> io::Result<()> {
        if self.notation.repeats() {
            return self.write_legs(route.legs().iter().copied(), 0);
        }
        let mut position = route.position_after(self.wanted.start);
        self.notation.write_towers(&mut self.out, position)?;
        for (index, step) in self.wanted.clone().zip(route.moves_after(self.wanted.start)) {
            position.make_move(step.from, step.to).expect("a route's moves are legal");
            self.notation.write_move(&mut self.out, index + 1, step)?;
            self.notation.write_towers(&mut self.out, position)?;
            self.progress.advance(1);
        }
        Ok(())
    }

    /// Writes what is wanted of some legs, whose first move has the index `start`.
    fn write_legs(
        &mut self,
        legs: impl IntoIterator<Item = Leg>,
        mut start: u128,
    ) -> io::Result<()> {
        for leg in legs {
            let end = start + leg.length();
            let is_all_wanted = self.wanted.start <= start && end <= self.wanted.end;
            match leg {
                _ if end <= self.wanted.start || self.wanted.end <= start => {}
                Leg::Move(step) => {
                    self.notation.write_move(&mut self.out, end, step)?;
                    self.progress.advance(1);
                }
                Leg::Transfer(transfer) if is_all_wanted && leg.length() <= LONGEST_BLOCK => {
                    self.write_block(transfer)?;
                }
                Leg::Transfer(transfer) => {
                    let (before, largest, after) = transfer.split();
                    let parts = [
                        before.map(Leg::Transfer),
                        Some(Leg::Move(largest)),
                        after.map(Leg::Transfer),
                    ];
                    self.write_legs(parts.into_iter().flatten(), start)?;
                }
            }
            start = end;
        }
        Ok(())
    }

    fn write_block(&mut self, transfer: Transfer) -> io::Result<()> {
        let block = match self.blocks.entry(transfer) {
            Entry::Occupied(block) => block.into_mut(),
            Entry::Vacant(slot) => {
                let mut block = Vec::new();
                transfer
                    .moves()
                    .try_for_each(|step| self.notation.write_move(&mut block, 0, step))?;
                slot.insert(block)
            }
        };
        self.progress.advance(transfer.length());
        self.out.write_all(block)
    }
}
