//! `hanoi distance`.

mod explain;

use std::io::{self, BufWriter, Write};

use clap::Args;
use hanoi::{ParseError, Post, Rules};

use super::Failure;
use super::values::{self, PositionArgument};
use crate::game::Puzzle;
use crate::store::text::TextReader;
use crate::wording::echoed;
use explain::explain;

#[derive(Args)]
#[group(skip)]
#[command(after_help = "\
Examples:
  hanoi distance 312121             to the tower on post 3
  hanoi distance 122 211 --explain  how the detour wins
  hanoi random --count 9 | hanoi distance -")]
pub struct Arguments {
    /// A position, or - to read lines of FROM or FROM -> TO from standard input
    #[arg(value_parser = source)]
    from: Source,
    /// The other position [default: 3]
    to: Option<PositionArgument>,
    /// The size of a tower that is given as one digit
    #[arg(short = 'n', long, visible_alias = "disks", value_name = "N")]
    #[arg(value_parser = values::discs, allow_negative_numbers = true)]
    discs: Option<u8>,
    /// The moves that are allowed: standard, adjacent, clockwise, or a list such as 12,23,31,13
    #[arg(long, value_name = "R", default_value = "standard")]
    rules: Rules,
    /// Show the working: the addresses, the reduced pair and both candidate routes
    #[arg(long)]
    explain: bool,
}

#[derive(Clone, Copy)]
enum Source {
    Lines,
    Position(PositionArgument),
}

fn source(text: &str) -> Result<Source, ParseError> {
    if text == "-" { Ok(Source::Lines) } else { text.parse().map(Source::Position) }
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        let mut out = BufWriter::new(io::stdout().lock());
        match self.from {
            Source::Position(from) => {
                self.answer(&mut out, self.puzzle(from, self.to).map_err(Failure::Usage)?)?;
            }
            Source::Lines => self.answer_lines(&mut out)?,
        }
        Ok(out.flush()?)
    }

    fn answer_lines(&self, out: &mut impl Write) -> Result<(), Failure> {
        let mut input = TextReader::new(io::stdin().lock());
        while let Some((number, line)) = input.line()? {
            if !line.trim().is_empty() {
                let puzzle = self.read(&line).map_err(|cause| {
                    Failure::Usage(format!("line {number} ('{}'): {cause}", echoed(&line)))
                })?;
                self.answer(out, puzzle)?;
            }
            // Flush before a read that may block: a program that sends one line at a time is
            // waiting for this answer.
            if input.may_block() {
                out.flush()?;
            }
        }
        Ok(())
    }

    fn read(&self, line: &str) -> Result<Puzzle, String> {
        let parse =
            |text: &str| text.parse::<PositionArgument>().map_err(|error| error.to_string());
        match ["->", "→", "=>"].into_iter().find_map(|arrow| line.split_once(arrow)) {
            Some((from, to)) => self.puzzle(parse(from)?, Some(parse(to)?)),
            None if is_two_rollcalls(line) => {
                Err("ambiguous: write two positions as FROM -> TO, or one without the gap".into())
            }
            None => self.puzzle(parse(line)?, self.to),
        }
    }

    fn puzzle(
        &self,
        from: PositionArgument,
        to: Option<PositionArgument>,
    ) -> Result<Puzzle, String> {
        let to = to.unwrap_or(PositionArgument::Tower(Post::Three));
        let discs = values::agreed_size(self.discs, &[Some(from), Some(to)])?.unwrap_or(1);
        let puzzle =
            from.sized(discs).and_then(|from| Puzzle::new(from, to.sized(discs)?, self.rules));
        puzzle.map_err(|error| error.to_string())
    }

    fn answer(&self, out: &mut impl Write, puzzle: Puzzle) -> Result<(), Failure> {
        if self.explain { explain(out, puzzle) } else { Ok(writeln!(out, "{}", puzzle.par())?) }
    }
}

/// Whether `line` is two words of equal length that look like rollcalls, such as `122 211`. That
/// could be one rollcall with a gap in it, but just as well a pair without its arrow.
fn is_two_rollcalls(line: &str) -> bool {
    let mut words = line.split([' ', '\t', ',']).filter(|word| !word.is_empty());
    let is_rollcall =
        |word: &str| word.len() > 1 && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    matches!(
        (words.next(), words.next(), words.next()),
        (Some(one), Some(other), None) if one.len() == other.len() && is_rollcall(one) && is_rollcall(other)
    )
}
