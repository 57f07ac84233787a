//! The verdict on a list of moves, for a teacher or for a script.

use std::io::{self, Write};

use hanoi::Towers;

use super::referee::{Numbering, Referee};
use crate::game::wording::{counted, grouped};

/// How many skipped lines are named. The rest are only counted, to keep memory constant.
const NAMED: usize = 20;

#[derive(Debug, Default)]
pub struct Skipped {
    first: Vec<u64>,
    count: u64,
}

impl Skipped {
    pub fn add(&mut self, line: u64) {
        if let Err(place) = self.first.binary_search(&line) {
            self.count += 1;
            self.first.insert(place, line);
            self.first.truncate(NAMED);
        }
    }

    fn list(&self, separator: &str) -> String {
        self.first.iter().map(u64::to_string).collect::<Vec<_>>().join(separator)
    }
}

#[derive(Debug)]
pub struct Report {
    pub referee: Referee,
    /// Whether the numbering follows only from which reading is legal.
    pub is_inferred: bool,
    pub counts_from_zero: bool,
    pub skipped: Skipped,
}

impl Report {
    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let referee = &self.referee;
        let Referee { puzzle, position, moves, numbering, .. } = *referee;
        let distance = puzzle.distance_from(position);
        match &referee.fault {
            Some((line, reason)) => {
                writeln!(
                    out,
                    "Illegal move on line {line} (move {}): {reason}.",
                    grouped(moves + 1)
                )?;
                referee
                    .quote
                    .iter()
                    .try_for_each(|quote| writeln!(out, "The line reads: {quote}"))?;
            }
            None if referee.is_solved() => {
                writeln!(out, "Solved in {}.", counted(moves, "legal move"))?;
            }
            None if moves == 0 => writeln!(out, "Unfinished: the list has no moves.")?,
            None => writeln!(
                out,
                "Unfinished: every move is legal, with {} to go.",
                counted(distance, "move")
            )?,
        }
        if !referee.is_solved() {
            let towers = Towers::new(position);
            writeln!(
                out,
                "\n{}\n",
                if numbering == Numbering::FromZero { towers.zero_based() } else { towers }
            )?;
        }
        let [distance, moves, par, wasted] =
            [distance, moves, puzzle.par(), referee.wasted()].map(grouped);
        writeln!(out, "Distance {distance}   Moves {moves}   Par {par}   Wasted {wasted}")?;
        if let Some((line, number)) = referee.first_waste {
            writeln!(out, "The first wasted move is move {}, on line {line}.", grouped(number))?;
        }
        if let Some(post) = position
            .tower_post()
            .filter(|_| referee.fault.is_none() && referee.moves > 0 && !referee.is_solved())
        {
            writeln!(
                out,
                "The moves end with a whole tower; if that was the goal, give --to {post}."
            )?;
        }
        if self.counts_from_zero {
            writeln!(
                out,
                "The list counts from 0, so 1 was added to its numbers of discs or moves."
            )?;
        }
        if self.is_inferred {
            writeln!(
                out,
                "The posts were read as {}; --one-based or --zero-based settles that.",
                numbering.range()
            )?;
        }
        let list = self.skipped.list(", ");
        match self.skipped.count {
            0 => Ok(()),
            1 => writeln!(out, "Skipped line {list}, which holds no move."),
            count if count <= NAMED as u64 => {
                writeln!(out, "Skipped lines {list}, which hold no moves.")
            }
            count => writeln!(out, "Skipped lines {list} and {} more.", count - NAMED as u64),
        }
    }

    /// No value needs escaping: the reason is made of our own words and numbers.
    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let referee = &self.referee;
        let Referee { puzzle, position, moves, .. } = *referee;
        let verdict = match referee.fault {
            Some(_) => "illegal",
            None if referee.is_solved() => "solved",
            None => "unfinished",
        };
        let (par, wasted, distance) =
            (puzzle.par(), referee.wasted(), puzzle.distance_from(position));
        write!(
            out,
            r#"{{"verdict":"{verdict}","moves":{moves},"par":{par},"wasted":{wasted},"distance":{distance}"#
        )?;
        if let Some((line, reason)) = &referee.fault {
            write!(out, r#","line":{line},"reason":"{reason}""#)?;
        }
        if let Some((line, _)) = referee.first_waste {
            write!(out, r#","first_wasted_line":{line}"#)?;
        }
        writeln!(
            out,
            r#","skipped":[{}],"skipped_count":{}}}"#,
            self.skipped.list(","),
            self.skipped.count
        )
    }
}
