//! The steps of the calculation that `hanoi distance --explain` prints.

use std::io::Write;

use hanoi::{Move, ReducedPair, SierpinskiAddress, TernaryAddress};

use crate::cli::Failure;
use crate::game::{Puzzle, RouteChoice};
use crate::wording::rule_in_words;

pub fn explain(out: &mut impl Write, puzzle: Puzzle) -> Result<(), Failure> {
    let (start, goal) = (puzzle.start(), puzzle.goal());
    if let Some([rule, _]) = rule_in_words(puzzle.rules()) {
        // The addresses tell distances only under the standard rules.
        writeln!(out, "From     {start}\nTo       {goal}\nRules    {}: {rule}", puzzle.rules())?;
    } else {
        write_addresses(out, puzzle)?;
    }
    let Some(choice) = RouteChoice::between(start, goal, puzzle) else {
        return Ok(writeln!(out, "The positions are the same, so nothing is left.\nDistance 0")?);
    };
    let Move { disc, from, to } = choice.needed;
    let spare = from.spare(to);
    writeln!(out, "Disc {disc} is the largest that must move, from post {from} to post {to}.")?;

    if let Some([before, after]) = choice.direct {
        writeln!(out, "Direct   {before} + 1 + {after} = {}", before + 1 + after)?;
        writeln!(
            out,
            "         Clear the way onto post {spare}, move disc {disc} once, then finish."
        )?;
    } else {
        writeln!(out, "Direct   not allowed: no disc may move from post {from} to post {to}.")?;
    }
    if let Some([before, between, after]) = choice.detour {
        let length =
            choice.detour_length().map_or("2^128 or more".to_owned(), |length| length.to_string());
        writeln!(out, "Detour   {before} + 1 + {between} + 1 + {after} = {length}")?;
        writeln!(
            out,
            "         Clear the way onto post {to}, move disc {disc} to post {spare}, carry the rest to"
        )?;
        writeln!(out, "         post {from}, move disc {disc} to post {to}, then finish.")?;
    } else {
        writeln!(
            out,
            "Detour   not allowed: no disc may go from post {from} by way of post {spare} to post {to}."
        )?;
    }

    let winner = if choice.takes_detour() {
        "the detour wins"
    } else if choice.direct_length() == choice.detour_length() {
        "the two routes tie"
    } else {
        "the direct route wins"
    };
    Ok(writeln!(out, "Distance {}: {winner}.", puzzle.par())?)
}

fn write_addresses(out: &mut impl Write, puzzle: Puzzle) -> Result<(), Failure> {
    for (name, position) in [("From", puzzle.start()), ("To", puzzle.goal())] {
        let (sierpinski, ternary) =
            (SierpinskiAddress::from(position), TernaryAddress::from(position));
        writeln!(out, "{name:9}{position}  sa:{sierpinski}  ta:{ternary}")?;
    }
    let pair = ReducedPair::new(puzzle.start().into(), puzzle.goal().into())?;
    let triples = <[_; 2]>::from(pair.triples()).map(|[a, b, c]| format!("ta:{a},{b},{c}"));
    Ok(writeln!(out, "Reduced  {}", triples.join("  "))?)
}
