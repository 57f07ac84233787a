//! Reads a list of moves line by line, and decides which of its lines are played.

use hanoi::Post;

use super::doubts::Doubts;
use super::entries::{Entries, ListEntry};
use super::error::ListError;
use super::judge::Judge;
use super::line::{LineKind, LineReader, ListLine, NO_MOVE, NO_POST, Written, has_joined_post};
use super::other_size::OtherSize;
use super::pattern::{Pattern, without_colors};
use super::posts::{Name, Posts};
use super::spelling::Spelling;
use super::verdict::{Skipped, Verdict};
use crate::game::Puzzle;
use crate::store::text::TextReader;
use crate::wording::echoed;

/// How many moves and other lines are read after an illegal move. A faulty program may never stop.
const READ_AFTER_FAULT: u64 = 100_000;
/// The names of the posts are learnt from this many moves at the start of the list.
const MOVES_FOR_SPELLING: u64 = 64;
/// The most moves that are kept for a review. Twenty discs take half as many.
pub const MOST_KEPT_MOVES: usize = 1 << 21;

/// What the user has said about the list.
#[derive(Default)]
pub struct ListOptions {
    pub pattern: Option<Pattern>,
    pub posts: Posts,
    pub is_zero_based: Option<bool>,
    /// Whether the verdict is to hold the moves, up to one more than [`MOST_KEPT_MOVES`].
    pub keeps_moves: bool,
}

#[derive(Default)]
struct Checker<'a> {
    /// A judge for each numbering of the posts, 1-3 or 0-2, that the list has not ruled out.
    judges: Vec<Judge<'a>>,
    has_digits: bool,
    moves: u64,
    /// Whether the list counts its discs, or its moves, from 0.
    counts_from_zero: bool,
    /// A line that could be a move, or could be a title or a total. The next line decides.
    pending: Option<(ListEntry, ListLine)>,
    skipped: Skipped,
    doubts: Doubts<'a>,
    read_after_fault: u64,
    spelling: Spelling,
    /// The list's moves, played on a taller tower with the posts numbered from 1 and from 0.
    other_sizes: Vec<OtherSize>,
    /// The moves so far, if they are to be kept.
    kept: Option<Vec<Written>>,
}

/// Reads a whole list and judges it.
pub fn judge_list<'a>(
    input: TextReader,
    puzzle: Puzzle,
    options: &'a ListOptions,
) -> Result<Verdict<'a>, ListError> {
    let ListOptions { pattern, posts, is_zero_based, keeps_moves } = options;
    let numberings = is_zero_based.map_or(vec![false, true], |given| vec![given]);
    let judges: Vec<_> = numberings.iter().map(|&zero| Judge::new(puzzle, posts, zero)).collect();
    let doubts = Doubts::new(judges.clone(), pattern.is_some());
    let other_sizes = vec![OtherSize::new(puzzle), OtherSize::new(puzzle)];
    let kept = keeps_moves.then(Vec::new);
    let mut checker = Checker { judges, doubts, other_sizes, kept, ..Checker::default() };
    let mut entries = Entries::new(input, pattern.is_none());
    let mut reader = LineReader::new(posts.clone(), false);
    let is_plain_move = |text: &str| {
        !has_joined_post(text) && {
            let whole = reader.read(text);
            whole.is_move() || reader.split(text, &whole).is_some()
        }
    };
    let has_plain_moves = pattern.is_none() && entries.opens_with(is_plain_move)?;
    let mut reader = LineReader::new(posts.clone(), has_plain_moves);
    while !checker.has_read_enough()
        && let Some(entry) = entries.next()?
    {
        match pattern {
            _ if entry.text.trim().is_empty() => {
                checker.read_after_fault += u64::from(checker.is_decided());
            }
            Some(pattern) => checker.take_matches(&entry, pattern)?,
            None => checker.take_by_keywords(&entry, &mut reader)?,
        }
    }
    checker.finish()
}

impl<'a> Checker<'a> {
    /// Whether to stop reading, because an illegal move came long ago. A list that could still turn
    /// out to solve one more disc is read for as long as that would take.
    fn has_read_enough(&self) -> bool {
        let judge = &self.judges[0];
        self.read_after_fault >= READ_AFTER_FAULT
            && !(self.other_sizes[usize::from(judge.is_zero_based)].is_legal()
                && u128::from(self.read_after_fault) <= 3 * judge.moves)
    }

    /// Counts a move of the list, whether it comes before an illegal move or after one.
    fn count_move(&mut self, written: Written) {
        for judge in &self.judges {
            self.other_sizes[usize::from(judge.is_zero_based)]
                .play(judge.posts_of(written), written);
        }
        self.moves += 1;
    }

    /// The move with 1 added to its number, if the list counts its discs or its moves from 0.
    fn counted_from_one(&self, written: Written) -> Written {
        let add =
            |(number, role): (u64, _)| (number.saturating_add(self.counts_from_zero.into()), role);
        Written { number: written.number.map(add), ..written }
    }

    /// Takes an entry that is read by its keywords, because there is no pattern.
    fn take_by_keywords(
        &mut self,
        entry: &ListEntry,
        reader: &mut LineReader,
    ) -> Result<(), ListError> {
        let whole = reader.read(&entry.text);
        let Some(parts) = reader.split(&entry.text, &whole) else { return self.take(entry, whole) };
        // A line of several moves may be a whole list.
        self.doubts.runs.split();
        for text in parts {
            self.take(&ListEntry { text: text.to_owned(), ..*entry }, reader.read(text))?;
        }
        self.doubts.runs.split();
        Ok(())
    }

    /// Takes every move that `pattern` finds in an entry.
    fn take_matches(&mut self, entry: &ListEntry, pattern: &Pattern) -> Result<(), ListError> {
        let (text, posts) = (without_colors(&entry.text), self.judges[0].posts);
        let (moves, rest) = pattern.read(&text, posts);
        let has_begun = self.moves > 0 || !moves.is_empty();
        let mut others = moves.iter().map(|&(before, _)| before).chain([rest]);
        if !self.is_decided() && others.any(|text| pattern.has_broken_move(text, posts, has_begun))
        {
            return self.take(entry, ListLine::new(LineKind::Move, Err(NO_POST)));
        } else if moves.is_empty() {
            return self.take(entry, ListLine::new(LineKind::Remark, Err(NO_MOVE)));
        }
        if moves.len() > 1 {
            self.doubts.runs.split();
        }
        for &(before, written) in &moves {
            self.doubts.runs.skip(entry.line, before);
            self.take(entry, ListLine::new(LineKind::Move, Ok(written)))?;
        }
        self.doubts.runs.skip(entry.line, rest);
        if moves.len() > 1 {
            self.doubts.runs.split();
        }
        Ok(())
    }

    /// Plays or skips a line, or holds it as the pending line.
    fn take(&mut self, entry: &ListEntry, line: ListLine) -> Result<(), ListError> {
        let is_skipped = match line.kind {
            _ if self.is_decided() => false,
            LineKind::Drawing | LineKind::Remark => true,
            LineKind::Summary => self.moves == 0 || self.pending.is_some(),
            LineKind::Number(value) => line.written.is_err() && self.is_title(value),
            _ => self.is_last_post(&entry.text),
        };
        if is_skipped {
            self.skip(entry, &line);
            return Ok(());
        }
        // Another line follows the pending one, so that was not a closing total. Play it, unless it
        // was a title.
        self.resolve_pending(|checker, pending| match (pending.kind, line.kind) {
            (LineKind::Words, LineKind::Words) => true,
            (LineKind::Number(_), LineKind::Number(_)) if checker.moves == 0 => {
                checker.would_lead_to(pending, |then| then.fault.is_none())
            }
            _ => checker.moves > 0,
        })?;
        if self.is_decided() {
            self.take_after_fault(entry, &line);
            return Ok(());
        } else if self.moves == 0 {
            // Forget the text before the first move. Only text after it can split the list in two.
            self.doubts.runs.take_gap(entry.line);
        }
        let must_wait = match line.kind {
            LineKind::Number(value) => value == self.moves || self.is_title(value),
            LineKind::Words => self.moves == 0,
            kind => kind == LineKind::Summary,
        };
        if !must_wait {
            return self.play(entry, &line);
        }
        self.pending = Some((entry.clone(), line));
        Ok(())
    }

    /// Takes a line that comes after an illegal move. It is not played, but it may show that the
    /// list was misread.
    fn take_after_fault(&mut self, entry: &ListEntry, line: &ListLine) {
        self.read_after_fault += 1;
        let counts = [self.moves.into(), self.judges[0].puzzle.par()];
        let is_total =
            matches!(line.kind, LineKind::Number(value) if counts.contains(&value.into()));
        match line.written {
            Ok(written) if line.is_move() && (!is_total || self.doubts.fits(line)) => {
                self.doubts.add_move(entry, line, written);
                self.count_move(self.counted_from_one(written));
            }
            _ => self.doubts.add_skipped(entry, line),
        }
    }

    /// Whether a lone number before the first move is a title: programs often begin by printing the
    /// number of discs, or of the moves to come.
    fn is_title(&self, value: u64) -> bool {
        let puzzle = self.judges[0].puzzle;
        self.moves == 0 && [puzzle.discs().into(), puzzle.par()].contains(&value.into())
    }

    /// Whether `text` lists the discs on one post, such as `[2, 1]`, after the puzzle has been
    /// solved by moves that name their posts in words or letters.
    fn is_last_post(&self, text: &str) -> bool {
        let is_list = || text.trim_start().starts_with('[') && !text.contains(char::is_alphabetic);
        let is_named = !self.has_digits && !self.judges[0].posts.are_given();
        self.moves > 0 && is_named && self.judges[0].is_solved() && is_list()
    }

    /// Plays the pending line if `is_move` says that it is a move, and otherwise skips it.
    fn resolve_pending(
        &mut self,
        is_move: impl Fn(&Self, &ListLine) -> bool,
    ) -> Result<(), ListError> {
        let Some((entry, line)) = self.pending.take() else { return Ok(()) };
        if is_move(self, &line) {
            return self.play(&entry, &line);
        }
        self.skip(&entry, &line);
        Ok(())
    }

    /// Whether `line` is a lone number which, played as the next move, would leave any judge in a
    /// state that passes `outcome`.
    fn would_lead_to(&self, line: &ListLine, outcome: impl Fn(&Judge<'a>) -> bool) -> bool {
        let (LineKind::Number(_), Ok(written)) = (line.kind, line.written) else { return false };
        self.judges.iter().cloned().any(|mut judge| {
            judge.play(0, written);
            outcome(&judge)
        })
    }

    fn skip(&mut self, entry: &ListEntry, line: &ListLine) {
        self.skipped.add(entry.line);
        self.doubts.add_skipped(entry, line);
    }

    fn play(&mut self, entry: &ListEntry, line: &ListLine) -> Result<(), ListError> {
        let unreadable = |cause: &str| {
            ListError::Wording(format!("{} cannot be read as a move: {cause}", entry.named()))
        };
        let written = match (line.kind, line.written) {
            (LineKind::Summary, _) => Err("a move takes one disc"),
            (LineKind::Number(_), Err(_)) => {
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
        self.doubts.add_move(entry, line, written);
        self.counts_from_zero |= self.moves == 0 && matches!(written.number, Some((0, _)));
        let written = self.counted_from_one(written);
        if self.moves < MOVES_FOR_SPELLING {
            self.spelling.learn(&entry.text, written, self.judges[0].posts);
        }
        if let Some(kept) = self.kept.as_mut().filter(|kept| kept.len() <= MOST_KEPT_MOVES) {
            kept.push(written);
        }
        for judge in &mut self.judges {
            judge.play(entry.line, written);
            if let Some(fault) = judge.fault.as_mut().filter(|fault| fault.line == entry.line) {
                fault.quote.get_or_insert_with(|| echoed(entry.text.trim()));
            }
        }
        // A first line that cannot be played may be a title in the shape of a move.
        if self.moves == 0 && self.judges.iter().all(|judge| judge.moves == 0) {
            self.doubts.runs.split();
        }
        self.has_digits |= written.from.is_digit();
        self.count_move(written);
        Ok(())
    }

    /// Whether no further move could change the verdict.
    fn is_decided(&self) -> bool {
        (self.judges.len() == 1 || !self.has_digits) && self.judges[0].fault.is_some()
    }

    fn finish(mut self) -> Result<Verdict<'a>, ListError> {
        // A last line such as `13` may be the count of moves, or a move. It is a move if it solves
        // the puzzle.
        self.resolve_pending(|checker, last| {
            last.kind == LineKind::Words || checker.would_lead_to(last, Judge::is_solved)
        })?;
        if self.moves == 0 && self.skipped.count > 0 {
            return Err(ListError::Wording("no move was understood in the text".into()));
        }
        // A numbering under which not even the first move can be made is ruled out.
        let is_inferred = self.has_digits && self.judges.len() > 1;
        let choice = match &self.judges[..] {
            [one, zero] if is_inferred && zero.moves > 0 && one.moves > 0 => {
                return Err(ListError::Numbering);
            }
            [_, zero] => usize::from(is_inferred && zero.moves > 0),
            _ => 0,
        };
        let is_whole = !self.has_read_enough();
        let judge = self.judges.swap_remove(choice);
        self.doubts.settle(&judge, is_whole)?;
        let post_names = if judge.posts.are_given() {
            Post::ALL.map(|post| judge.posts.describe(Name::Post(post)))
        } else if self.has_digits || self.moves == 0 {
            Post::ALL.map(|post| (post.number() - u8::from(judge.is_zero_based)).to_string())
        } else {
            self.spelling.names()
        };
        let legal = self.kept.into_iter().flatten().take(judge.moves as usize);
        let other_size = &self.other_sizes[usize::from(judge.is_zero_based)];
        Ok(Verdict {
            is_inferred,
            counts_from_zero: self.counts_from_zero,
            skipped: self.skipped,
            post_names,
            solves_discs: other_size.discs_solved(&judge).filter(|_| is_whole),
            moves: legal.filter_map(|written| judge.posts_of(written)).collect(),
            judge,
        })
    }
}
