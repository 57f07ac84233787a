//! `hanoi random`.

use std::io::{self, BufWriter, Write};

use clap::Args;

use super::progress::Progress;
use super::puzzle_options::dealer;
use super::{Failure, values};
use crate::deal::{PuzzleKind, Start};

#[derive(Args)]
#[group(skip)]
#[command(after_help = "\
Examples:
  hanoi random -n 8 --count 30 --seed 1   the same thirty every time
  hanoi random -n 6 --par 20              twenty moves from the goal")]
pub struct Arguments {
    /// How many discs, from 1 to 128
    #[arg(short = 'n', long, visible_alias = "disks", value_name = "N", default_value_t = PuzzleKind::USUAL.discs)]
    #[arg(value_parser = values::discs, allow_negative_numbers = true)]
    discs: u8,
    /// Print the same positions on every machine and in every release
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// Print only positions exactly N moves from the tower on post 3
    #[arg(long, value_name = "N", value_parser = values::number, allow_negative_numbers = true)]
    par: Option<u128>,
    /// How many to print
    #[arg(long, value_name = "N", default_value = "1")]
    #[arg(value_parser = values::number, allow_negative_numbers = true)]
    count: u128,
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        let start = self.par.map_or(Start::Random, Start::Par);
        let kind = PuzzleKind { discs: self.discs, start, ..PuzzleKind::USUAL };
        let mut dealer = dealer(self.seed)?;
        let mut out = BufWriter::new(io::stdout().lock());
        let mut progress = Progress::new(self.count);
        for _ in 0..self.count {
            writeln!(out, "{}", kind.deal(&mut dealer)?.start())?;
            progress.advance(1);
        }
        Ok(out.flush()?)
    }
}
