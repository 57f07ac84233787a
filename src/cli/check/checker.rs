//! Follows a whole list of moves, settling what no single line can.

use super::doubts::Sample;
use super::entries::Entries;
use super::judge::Judge;
use super::line::{Kind, Line, Reader, has_joined_post};
use super::pattern::Pattern;
use super::posts::Posts;
use super::report::{Report, Skipped};
use crate::cli::Failure;
use crate::game::Puzzle;
use crate::store::text::Input;
use crate::wording::echoed;

/// How many lines are read after an illegal move, to see whether it was misread.
const READ_AFTER_FAULT: usize = 1000;

/// What the user has said about the list.
#[derive(Default)]
pub struct Options {
    pub pattern: Option<Pattern>,
    pub posts: Posts,
    pub is_zero_based: Option<bool>,
}

#[derive(Default)]
struct Checker<'a> {
    /// One for each numbering that the list may yet be using.
    judges: Vec<Judge<'a>>,
    has_digits: bool,
    moves: u64,
    /// Whether the list counts its discs, or its moves, from 0.
    counts_from_zero: bool,
    /// A line that is a title or a total, unless what follows shows otherwise.
    pending: Option<(u64, String, Line)>,
    skipped: Skipped,
    sample: Sample,
}

pub fn check<'a>(
    input: Input,
    puzzle: Puzzle,
    options: &'a Options,
) -> Result<Report<'a>, Failure> {
    let Options { pattern, posts, is_zero_based } = options;
    let numberings = is_zero_based.map_or(vec![false, true], |given| vec![given]);
    let judges = numberings.into_iter().map(|zero| Judge::new(puzzle, posts, zero)).collect();
    let mut checker = Checker { judges, ..Checker::default() };
    let mut entries = Entries::new(input, pattern.is_none());
    let mut reader = Reader::new(posts.clone(), false);
    let is_plain_move = |text: &str| !has_joined_post(text) && reader.read(text)[0].is_move();
    let has_plain_moves = pattern.is_none() && entries.opens_with(is_plain_move)?;
    let mut reader = Reader::new(posts.clone(), has_plain_moves);
    while !checker.is_decided()
        && let Some((number, text)) = entries.next()?
    {
        let lines = match pattern {
            _ if text.trim().is_empty() => continue,
            Some(pattern) => pattern.read(&text, posts, checker.moves > 0),
            None => reader.read(&text),
        };
        lines.into_iter().try_for_each(|line| checker.take(number, &text, line))?;
    }
    let (report, mut sample) = checker.finish()?;
    if pattern.is_some() {
        return Ok(report);
    }
    for _ in 0..report.judge.fault.as_ref().map_or(0, |_| READ_AFTER_FAULT) {
        let Ok(Some((number, text))) = entries.next() else { break };
        for line in reader.read(&text) {
            sample.add_after_fault(number, &line);
        }
    }
    sample.doubt(&report.judge).map_or(Ok(report), |doubt| Err(refusal(&doubt)))
}

/// The cause, and on a second line the cure.
pub fn refusal(cause: &str) -> Failure {
    const EXAMPLE: &str = "--pattern 'disc {disc} from {from} to {to}' --posts P,Q,R";
    Failure::Usage(format!("{cause}\nSay how the list words a move, as in {EXAMPLE}"))
}

impl<'a> Checker<'a> {
    fn take(&mut self, number: u64, text: &str, line: Line) -> Result<(), Failure> {
        let is_skipped = match line.kind {
            Kind::Remark => true,
            Kind::Summary => self.moves == 0 || self.pending.is_some(),
            Kind::Number(value) => line.written.is_err() && self.is_title(value),
            _ => self.is_last_post(text),
        };
        if is_skipped {
            self.skip(number, &line);
            return Ok(());
        }
        // More follows the pending line, so it was no total. It may still have been a title.
        self.settle(|checker, pending| match (pending.kind, line.kind) {
            (Kind::Words, Kind::Words) => true,
            (Kind::Number(_), Kind::Number(_)) if checker.moves == 0 => {
                checker.would(pending, |then| then.fault.is_none())
            }
            _ => checker.moves > 0,
        })?;
        let must_wait = match line.kind {
            Kind::Number(value) => value == self.moves || self.is_title(value),
            Kind::Words => self.moves == 0,
            kind => kind == Kind::Summary,
        };
        if !must_wait {
            return self.play(number, text, &line);
        }
        self.pending = Some((number, text.to_owned(), line));
        Ok(())
    }

    /// Programs often begin with the number of discs, or of the moves to come.
    fn is_title(&self, value: u64) -> bool {
        let puzzle = self.judges[0].puzzle;
        self.moves == 0 && [puzzle.discs().into(), puzzle.par()].contains(&value.into())
    }

    /// A list that names its posts in words may end by printing the discs on one: `[2, 1]`.
    fn is_last_post(&self, text: &str) -> bool {
        let is_list = || text.trim_start().starts_with('[') && !text.contains(char::is_alphabetic);
        let is_named = !self.has_digits && !self.judges[0].posts.are_given();
        self.moves > 0 && is_named && self.judges[0].is_solved() && is_list()
    }

    /// Plays or skips the pending line.
    fn settle(&mut self, is_move: impl Fn(&Self, &Line) -> bool) -> Result<(), Failure> {
        let Some((number, text, line)) = self.pending.take() else { return Ok(()) };
        if is_move(self, &line) {
            return self.play(number, &text, &line);
        }
        self.skip(number, &line);
        Ok(())
    }

    /// Whether a lone number, played as a move, would have some outcome under any numbering.
    fn would(&self, line: &Line, outcome: impl Fn(&Judge<'a>) -> bool) -> bool {
        let (Kind::Number(_), Ok(written)) = (line.kind, line.written) else { return false };
        self.judges.iter().cloned().any(|mut judge| {
            judge.play(0, written);
            outcome(&judge)
        })
    }

    fn skip(&mut self, number: u64, line: &Line) {
        self.skipped.add(number);
        self.sample.add(number, line, false);
    }

    fn play(&mut self, number: u64, text: &str, line: &Line) -> Result<(), Failure> {
        let quote = || echoed(text.trim());
        let unreadable = |cause: &str| {
            refusal(&format!("line {number} ('{}') cannot be read as a move: {cause}", quote()))
        };
        let mut written = match (line.kind, line.written) {
            (Kind::Summary, _) => Err("a move takes one disc"),
            (Kind::Number(_), Err(_)) => {
                Err("it is neither two posts nor the closing count of moves")
            }
            (_, written) => written,
        }
        .map_err(unreadable)?;
        let only = (self.judges.len() == 1).then(|| self.judges[0].numbering());
        self.judges.retain(|judge| judge.posts_of(written).is_some());
        if self.judges.is_empty() {
            let numbering = only.unwrap_or("either 1-3 or 0-2");
            return Err(unreadable(&format!("the posts in this list are numbered {numbering}")));
        }
        if let Some((count, _)) = &mut written.number {
            self.counts_from_zero |= self.moves == 0 && *count == 0;
            *count = count.saturating_add(self.counts_from_zero.into());
        }
        for judge in &mut self.judges {
            judge.play(number, written);
            if let Some(fault) = judge.fault.as_mut().filter(|fault| fault.line == number) {
                fault.quote.get_or_insert_with(quote);
            }
        }
        self.sample.add(number, line, true);
        self.has_digits |= written.from.is_digit();
        self.moves += 1;
        Ok(())
    }

    /// Whether no further move could change the verdict.
    fn is_decided(&self) -> bool {
        (self.judges.len() == 1 || !self.has_digits) && self.judges[0].fault.is_some()
    }

    fn finish(mut self) -> Result<(Report<'a>, Sample), Failure> {
        // The 14th move of a list may well be `13`.
        self.settle(|checker, last| {
            last.kind == Kind::Words || checker.would(last, Judge::is_solved)
        })?;
        if self.moves == 0 && self.skipped.count > 0 {
            return Err(refusal("no move was understood in the text"));
        }
        // A numbering under which not even the first move can be made is ruled out.
        let is_inferred = self.has_digits && self.judges.len() > 1;
        let choice = match &self.judges[..] {
            [one, zero] if is_inferred && zero.moves > 0 && one.moves > 0 => {
                return Err(refusal(
                    "the list names only posts 1 and 2, so its numbering cannot be told; \
                    give --one-based for 1-3 or --zero-based for 0-2",
                ));
            }
            [_, zero] => usize::from(is_inferred && zero.moves > 0),
            _ => 0,
        };
        let Self { counts_from_zero, skipped, sample, .. } = self;
        let judge = self.judges.swap_remove(choice);
        Ok((Report { judge, is_inferred, counts_from_zero, skipped }, sample))
    }
}
