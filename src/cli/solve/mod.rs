//! `hanoi solve`.

mod format;
mod writer;

use std::io::{self, BufWriter, Write};
use std::ops::Range;

use clap::Args;

use super::farewell;
use super::puzzle_options::PuzzleOptions;
use super::{Failure, values};
use crate::deal::PuzzleKind;
use crate::game::Puzzle;
use crate::terminal;
use crate::wording::{grouped, replay_options};
use format::{Format, Notation};
use writer::write_route;

/// The most moves that may be written to a file. Any more would take tens of gigabytes.
const MOST_INTO_A_FILE: u128 = 1 << 30;

#[derive(Args)]
#[group(skip)]
#[command(after_help = "\
The start is the classic tower, unless an option asks for another.

Examples:
  hanoi solve -n 3                          the seven classic moves
  hanoi solve --from 122 --to 211 --towers  the detour, drawn
  hanoi solve -n 64 --skip 10^18 --take 3   from deep in the route")]
pub struct Arguments {
    /// How to write each move
    #[arg(long, default_value = "text")]
    format: Format,
    /// Number the posts 0 to 2
    #[arg(long)]
    zero_based: bool,
    /// Draw each position
    #[arg(long)]
    towers: bool,
    /// Leave out the first K moves
    #[arg(long, value_name = "K", value_parser = values::number, allow_negative_numbers = true)]
    skip: Option<u128>,
    /// Stop after M moves
    #[arg(long, value_name = "M", value_parser = values::number, allow_negative_numbers = true)]
    take: Option<u128>,
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        if self.towers && self.format == Format::Json {
            return Err(Failure::Usage(
                "--towers draws text, which JSON cannot hold; leave one out".into(),
            ));
        }
        let (setup, _) = self.puzzle.deal(PuzzleKind::CLASSIC)?;
        if self.puzzle.is_left_to_chance() {
            farewell::warn(&[format!("solving {}", replay_options(setup))]);
        }
        let puzzle = setup.puzzle;
        let first = self.skip.unwrap_or(0).min(puzzle.par());
        let moves = first..first + self.take.unwrap_or(u128::MAX).min(puzzle.par() - first);
        let notation =
            Notation { format: self.format, zero_based: self.zero_based, towers: self.towers };

        let count = moves.end - moves.start;
        if count > MOST_INTO_A_FILE && terminal::output_is_a_file() {
            return Err(Failure::Usage(format!(
                "{} moves would take about {}; a file gets at most 2^30 moves, so choose a part with --take",
                grouped(count),
                size(estimate_bytes(puzzle, &moves, notation)?),
            )));
        }
        let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
        write_route(&mut out, notation, puzzle, moves)?;
        Ok(out.flush()?)
    }
}

/// Estimates how many bytes the range `moves` of the route would take, from a sample in its middle.
fn estimate_bytes(puzzle: Puzzle, moves: &Range<u128>, notation: Notation) -> io::Result<f64> {
    const SAMPLE: u128 = 256;
    let middle = moves.start.midpoint(moves.end);
    let mut sample = Vec::new();
    write_route(&mut sample, notation, puzzle, middle..middle + SAMPLE)?;
    Ok(sample.len() as f64 / SAMPLE as f64 * (moves.end - moves.start) as f64)
}

fn size(bytes: f64) -> String {
    let units = ["GB", "TB", "PB", "EB"].into_iter().zip([1e9, 1e12, 1e15, 1e18]);
    match units.into_iter().find(|(_, scale)| bytes < 1000.0 * scale) {
        Some((unit, scale)) => format!("{:.1} {unit}", bytes / scale),
        None => format!("{bytes:.1e} bytes"),
    }
}
