//! The verdict on a list of moves, for a teacher or for a script.

use std::io::{self, Write};

use hanoi::Towers;
use serde::Serialize;

use super::referee::{Numbering, Referee};
use crate::wording::{counted, grouped};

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
        let list = self.skipped.first.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
        match self.skipped.count {
            0 => Ok(()),
            1 => writeln!(out, "Skipped line {list}, which holds no move."),
            count if count <= NAMED as u64 => {
                writeln!(out, "Skipped lines {list}, which hold no moves.")
            }
            count => writeln!(out, "Skipped lines {list} and {} more.", count - NAMED as u64),
        }
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let referee = &self.referee;
        let json = Json {
            verdict: match referee.fault {
                Some(_) => "illegal",
                None if referee.is_solved() => "solved",
                None => "unfinished",
            },
            moves: referee.moves,
            par: referee.puzzle.par(),
            wasted: referee.wasted(),
            distance: referee.puzzle.distance_from(referee.position),
            line: referee.fault.as_ref().map(|(line, _)| *line),
            reason: referee.fault.as_ref().map(|(_, reason)| reason.as_str()),
            first_wasted_line: referee.first_waste.map(|(line, _)| line),
            skipped: &self.skipped.first,
            skipped_count: self.skipped.count,
        };
        serde_json::to_writer(&mut *out, &json)?;
        writeln!(out)
    }
}

/// The object that `--json` prints, with its fields in this order.
#[derive(Serialize)]
struct Json<'a> {
    verdict: &'static str,
    moves: u128,
    par: u128,
    wasted: u128,
    distance: u128,
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reason: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wasted_line: Option<u64>,
    skipped: &'a [u64],
    skipped_count: u64,
}
