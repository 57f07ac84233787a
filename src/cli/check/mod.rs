//! `hanoi check`, which judges a list of moves.

mod report;

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::Args;

use super::puzzle_options::PuzzleOptions;
use super::{Failure, farewell};
use crate::check::{ListOptions, Pattern, Posts, check};
use crate::deal::PuzzleKind;
use crate::store::text::TextReader;
use crate::wording::echoed_path;

#[derive(Args)]
#[group(skip)]
#[command(after_help = "\
Reads sentences, numbered lines, bare pairs and JSON, with posts as 1-3, 0-2, A-C or left, \
middle and right. The status is 0 if the moves solve the puzzle, 1 if they are illegal or \
unfinished, and 2 if they cannot be read beyond doubt.

Examples:
  python3 towers.py | hanoi check -n 5
  hanoi check --from 312121 --json moves.txt
  hanoi check -n 3 --pattern 'carry {from} to {to}' --posts P,Q,R moves.txt")]
pub struct Arguments {
    /// The list of moves [default: standard input]
    file: Option<PathBuf>,
    /// Print the verdict as one JSON object
    #[arg(long)]
    json: bool,
    /// The wording of a move, with {from}, {to}, perhaps {disc}, and {} for any text
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pattern: Option<String>,
    /// The names of posts 1, 2 and 3 in the list
    #[arg(long, value_name = "A,B,C", conflicts_with_all = ["zero_based", "one_based"])]
    posts: Option<Posts>,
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
        let is_zero_based = (self.zero_based || self.one_based).then_some(self.zero_based);
        let posts = self.posts.unwrap_or_default();
        let pattern = self.pattern.map(|text| Pattern::new(&text, &posts)).transpose();
        let pattern = pattern.map_err(|cause| Failure::Usage(format!("bad --pattern: {cause}")))?;
        let options = ListOptions { pattern, posts, is_zero_based };
        let input = match self.file.filter(|path| path != Path::new("-")) {
            Some(path) => TextReader::new(File::open(&path).map_err(|error| {
                Failure::Usage(format!("cannot open {}: {error}", echoed_path(&path)))
            })?),
            None => TextReader::new(io::stdin().lock()),
        };
        let verdict = check(input, puzzle, &options)?;
        let write = if self.json { report::write_json } else { report::write_text };
        // The status is the verdict's, whatever becomes of the report.
        if let Err(Failure::Runtime(cause)) =
            write(&verdict, &mut io::stdout()).map_err(Failure::from)
        {
            farewell::warn(&[cause]);
        }
        Ok(if verdict.judge.is_solved() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
    }
}
