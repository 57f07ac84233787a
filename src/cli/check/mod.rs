//! `hanoi check`.

mod checker;
mod drawing;
mod entries;
mod line;
mod referee;
mod report;
mod tokens;
mod values;

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::Failure;

use super::puzzle_options::PuzzleOptions;
use crate::deal::PuzzleKind;
use crate::store::text::Input;
use crate::wording::echoed_path;
use referee::Numbering;

#[derive(Args)]
#[group(skip)]
#[command(after_help = "\
Reads sentences, numbered lines, bare pairs and JSON, with posts as 1-3, 0-2, A-C or left, \
middle and right. The status is 0 if the moves solve the puzzle, 1 if they are illegal or \
unfinished, and 2 if they cannot be read.

Examples:
  python3 towers.py | hanoi check -n 5
  hanoi check --from 312121 --json moves.txt")]
pub struct Arguments {
    /// The list of moves [default: standard input]
    file: Option<PathBuf>,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    /// The list numbers the posts 0 to 2
    #[arg(long, conflicts_with = "one_based")]
    zero_based: bool,
    /// The list numbers the posts 1 to 3
    #[arg(long)]
    one_based: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let lack = match &self.file {
            _ if !self.puzzle.has_size() => {
                Some("which puzzle? Give its size with -n, or its start with --from")
            }
            _ if self.puzzle.is_left_to_chance() => Some("which random puzzle? Give its --seed"),
            None if io::stdin().is_terminal() => {
                Some("which moves? Name a file, pipe them in, or give - to type them")
            }
            _ => None,
        };
        if let Some(lack) = lack {
            return Err(Failure::Usage(lack.to_owned()));
        }
        let puzzle = self.puzzle.deal(PuzzleKind::CLASSIC)?.0.puzzle;
        let numbering = match (self.zero_based, self.one_based) {
            (true, _) => Some(Numbering::FromZero),
            (_, true) => Some(Numbering::FromOne),
            _ => None,
        };
        let input = match self.file.filter(|path| path != Path::new("-")) {
            Some(path) => Input::new(File::open(&path).map_err(|error| {
                Failure::Usage(format!("cannot open {}: {error}", echoed_path(&path)))
            })?),
            None => Input::new(io::stdin().lock()),
        };
        let report = checker::check(input, puzzle, numbering)?;
        let mut out = io::stdout().lock();
        if self.json { report.write_json(&mut out) } else { report.write_text(&mut out) }?;
        Ok(if report.referee.is_solved() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
