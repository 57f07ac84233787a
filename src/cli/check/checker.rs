//! Follows a whole list of moves, settling what no single line can.

use super::entries::Entries;
use super::line::{Extra, Line, Name, Reader, Written};
use super::referee::{Numbering, Referee};
use super::report::{Report, Skipped};
use crate::cli::Failure;
use crate::game::Puzzle;
use crate::store::text::Input;
use crate::wording::echoed;

/// A line that is a title or a total, unless what follows shows otherwise.
struct Doubt {
    number: u64,
    text: String,
    line: Line,
}

struct Checker {
    puzzle: Puzzle,
    /// One for each numbering that the list may yet be using.
    referees: Vec<Referee>,
    has_digits: bool,
    moves: u64,
    /// Whether the list counts its discs, or its moves, from 0.
    counts_from_zero: bool,
    doubt: Option<Doubt>,
    skipped: Skipped,
}

pub fn check(
    input: Input,
    puzzle: Puzzle,
    numbering: Option<Numbering>,
) -> Result<Report, Failure> {
    let numberings =
        numbering.map_or(vec![Numbering::FromOne, Numbering::FromZero], |given| vec![given]);
    let referees =
        numberings.into_iter().map(|numbering| Referee::new(puzzle, numbering)).collect();
    let mut checker = Checker {
        puzzle,
        referees,
        has_digits: false,
        moves: 0,
        counts_from_zero: false,
        doubt: None,
        skipped: Skipped::default(),
    };
    let (mut entries, mut reader) = (Entries::new(input), Reader::default());
    while let Some((number, text)) = entries.next()? {
        if !text.trim().is_empty() {
            checker.take(number, &text, reader.read(&text))?;
        }
        if checker.is_decided() {
            break;
        }
    }
    checker.finish()
}

impl Checker {
    fn take(&mut self, number: u64, text: &str, line: Line) -> Result<(), Failure> {
        match line {
            Line::Remark => self.skipped.add(number),
            Line::Summary if self.moves == 0 || self.doubt.is_some() => self.skipped.add(number),
            Line::Move(_) | Line::Unreadable(_) if self.is_last_post(text) => {
                self.skipped.add(number);
            }
            Line::Bare(value, None) if self.moves == 0 && self.is_title(value) => {
                self.skipped.add(number);
            }
            _ => {
                self.resolve_before(line)?;
                let is_doubtful = match line {
                    Line::Bare(value, _) => {
                        value == self.moves || self.moves == 0 && self.is_title(value)
                    }
                    Line::Loose(_) => self.moves == 0,
                    _ => line == Line::Summary,
                };
                if !is_doubtful {
                    return self.play(number, text, line);
                }
                self.doubt = Some(Doubt { number, text: text.to_owned(), line });
            }
        }
        Ok(())
    }

    /// Programs often begin with the number of discs, or of the moves to come.
    fn is_title(&self, value: u64) -> bool {
        value == u64::from(self.puzzle.discs()) || u128::from(value) == self.puzzle.par()
    }

    /// A list that names its posts in words may end by printing the discs on one: `[2, 1]`.
    fn is_last_post(&self, text: &str) -> bool {
        let is_list = || text.trim_start().starts_with('[') && !text.contains(char::is_alphabetic);
        self.moves > 0 && !self.has_digits && self.referees[0].is_solved() && is_list()
    }

    /// More follows the line in doubt, so it was no total. It may still have been a title.
    fn resolve_before(&mut self, next: Line) -> Result<(), Failure> {
        match (self.doubt.take(), next) {
            (Some(doubt), Line::Move(_) | Line::Unreadable(_))
            | (Some(doubt @ Doubt { line: Line::Bare(..), .. }), Line::Loose(_))
                if self.moves == 0 =>
            {
                self.skipped.add(doubt.number);
            }
            (Some(doubt @ Doubt { line: Line::Loose(_), .. }), Line::Loose(_)) => {
                self.play(doubt.number, &doubt.text, doubt.line)?;
            }
            (Some(doubt @ Doubt { line: Line::Loose(_), .. }), _)
            | (Some(doubt), Line::Summary) => self.skipped.add(doubt.number),
            (Some(doubt), _)
                if self.moves == 0 && !self.would(doubt.line, |then| then.fault.is_none()) =>
            {
                self.skipped.add(doubt.number);
            }
            (Some(doubt), _) => self.play(doubt.number, &doubt.text, doubt.line)?,
            (None, _) => {}
        }
        Ok(())
    }

    /// Whether a lone number, played as a move, would have some outcome under any numbering.
    fn would(&self, line: Line, outcome: impl Fn(&Referee) -> bool) -> bool {
        let Line::Bare(_, Some(written)) = line else { return false };
        self.referees.iter().filter(|referee| knows(referee, written)).cloned().any(
            |mut referee| {
                referee.play(0, written);
                outcome(&referee)
            },
        )
    }

    fn play(&mut self, number: u64, text: &str, line: Line) -> Result<(), Failure> {
        let unreadable = |cause: &str| {
            Err(Failure::Usage(format!(
                "line {number} ('{}') cannot be read as a move: {cause}",
                echoed(text.trim())
            )))
        };
        let mut written = match line {
            Line::Move(written) | Line::Loose(written) | Line::Bare(_, Some(written)) => written,
            Line::Unreadable(cause) => return unreadable(cause),
            Line::Bare(..) => {
                return unreadable("it is neither two posts nor the closing count of moves");
            }
            Line::Summary | Line::Remark => return unreadable("a move takes one disc"),
        };
        if !self.referees.iter().any(|referee| knows(referee, written)) {
            return unreadable(&match &self.referees[..] {
                [only] => format!("the posts in this list are numbered {}", only.numbering.range()),
                _ => "the posts are numbered either 1-3 or 0-2".to_owned(),
            });
        }
        if let Some(Extra::Disc(count) | Extra::Either(count)) = &mut written.extra {
            self.counts_from_zero |= self.moves == 0 && *count == 0;
            *count = count.saturating_add(self.counts_from_zero.into());
        }
        self.referees.retain(|referee| knows(referee, written));
        for referee in &mut self.referees {
            referee.play(number, written);
            if referee.fault.as_ref().is_some_and(|(line, _)| *line == number) {
                referee.quote.get_or_insert_with(|| echoed(text.trim()));
            }
        }
        self.has_digits |= matches!(written.from, Name::Digit(_));
        self.moves += 1;
        Ok(())
    }

    /// Whether nothing further could change the verdict.
    fn is_decided(&self) -> bool {
        (self.referees.len() == 1 || !self.has_digits) && self.referees[0].fault.is_some()
    }

    fn finish(mut self) -> Result<Report, Failure> {
        match self.doubt.take() {
            // The 14th move of a list may well be `13`.
            Some(doubt)
                if matches!(doubt.line, Line::Loose(_))
                    || self.would(doubt.line, Referee::is_solved) =>
            {
                self.play(doubt.number, &doubt.text, doubt.line)?;
            }
            Some(doubt) => self.skipped.add(doubt.number),
            None => {}
        }
        let choice = match &self.referees[..] {
            [one, zero] if self.has_digits => choose(one, zero).ok_or_else(|| {
                let cause = "the list names only posts 1 and 2, so its numbering cannot be told";
                Failure::Usage(format!("{cause}; give --one-based for 1-3 or --zero-based for 0-2"))
            })?,
            _ => 0,
        };
        let is_inferred = self.has_digits && self.referees.len() > 1;
        Ok(Report {
            referee: self.referees.swap_remove(choice),
            is_inferred,
            counts_from_zero: self.counts_from_zero,
            skipped: self.skipped,
        })
    }
}

fn knows(referee: &Referee, written: Written) -> bool {
    [written.from, written.to].into_iter().all(|name| referee.numbering.post(name).is_some())
}

/// Which of two numberings a list without a 0 or a 3 uses. One under which not even the first
/// move can be made is ruled out, and if both are, the verdict is the same.
fn choose(one: &Referee, zero: &Referee) -> Option<usize> {
    match (one.moves, zero.moves) {
        (_, 0) => Some(0),
        (0, _) => Some(1),
        _ => None,
    }
}
