//! The verdict on a list of moves, for a teacher or for a script.

use std::io::{self, Write};

use hanoi::Towers;
use serde::Serialize;

use crate::check::{Fault, Judge, Skipped, Verdict};
use crate::wording::{counted, grouped};

/// The object that `--json` prints, with its fields in this order.
#[derive(Serialize)]
struct Json<'a> {
    verdict: &'static str,
    moves: u128,
    par: u128,
    wasted: u128,
    distance: u128,
    #[serde(flatten)]
    fault: &'a Option<Fault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    first_wasted_line: Option<u64>,
    #[serde(flatten)]
    skipped: &'a Skipped,
}

pub fn write_text(verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    let judge = &verdict.judge;
    let Judge { puzzle, position, moves, .. } = *judge;
    let distance = puzzle.distance_from(position);
    let mut lines = vec![match &judge.fault {
        Some(Fault { line, reason, .. }) => {
            format!("Illegal move on line {line} (move {}): {reason}.", grouped(moves + 1))
        }
        None if judge.is_solved() => format!("Solved in {}.", counted(moves, "legal move")),
        None if moves == 0 => "Unfinished: the list has no moves.".to_owned(),
        None => {
            format!("Unfinished: every move is legal, with {} to go.", counted(distance, "move"))
        }
    }];
    if let Some(Fault { quote: Some(quote), .. }) = &judge.fault {
        lines.push(format!("The line reads: {quote}"));
    }
    if !judge.is_solved() {
        let towers = Towers::new(position);
        lines.push(format!(
            "\n{}\n",
            if judge.is_zero_based { towers.zero_based() } else { towers }
        ));
    }
    let [distance, made, par, wasted] =
        [distance, moves, puzzle.par(), judge.wasted()].map(grouped);
    lines.push(format!("Distance {distance}   Moves {made}   Par {par}   Wasted {wasted}"));
    if let Some((line, number)) = judge.first_waste {
        lines.push(format!("The first wasted move is move {}, on line {line}.", grouped(number)));
    }
    let is_unfinished = judge.fault.is_none() && moves > 0 && !judge.is_solved();
    if let Some(post) = position.tower_post().filter(|_| is_unfinished) {
        let cure = format!("if that was the goal, give --to {post}");
        lines.push(format!("The moves end with a whole tower; {cure}."));
    }
    if verdict.counts_from_zero {
        let note = "The list counts from 0, so 1 was added to its numbers of discs or moves.";
        lines.push(note.to_owned());
    }
    if verdict.is_inferred {
        let cure = "--one-based or --zero-based settles that";
        lines.push(format!("The posts were read as {}; {cure}.", judge.numbering()));
    }
    let list = verdict.skipped.first.iter().map(u64::to_string).collect::<Vec<_>>().join(", ");
    match (verdict.skipped.count, verdict.skipped.count - verdict.skipped.first.len() as u64) {
        (0, _) => {}
        (1, _) => lines.push(format!("Skipped line {list}, which holds no move.")),
        (_, 0) => lines.push(format!("Skipped lines {list}, which hold no moves.")),
        (_, more) => lines.push(format!("Skipped lines {list} and {more} more.")),
    }
    writeln!(out, "{}", lines.join("\n"))
}

pub fn write_json(verdict: &Verdict, out: &mut impl Write) -> io::Result<()> {
    let judge = &verdict.judge;
    let json = Json {
        verdict: match judge.fault {
            Some(_) => "illegal",
            None if judge.is_solved() => "solved",
            None => "unfinished",
        },
        moves: judge.moves,
        par: judge.puzzle.par(),
        wasted: judge.wasted(),
        distance: judge.puzzle.distance_from(judge.position),
        fault: &judge.fault,
        first_wasted_line: judge.first_waste.map(|(line, _)| line),
        skipped: &verdict.skipped,
    };
    serde_json::to_writer(&mut *out, &json)?;
    writeln!(out)
}
