//! Reads a list of moves line by line, and decides which of its lines are played.

use hanoi::Post;

use super::doubts::Doubts;
use super::drawing::is_tower;
use super::entries::{Entries, ListEntry};
use super::error::{ListError, ListResult};
use super::judge::Judge;
use super::limits::Limits;
use super::line::{LineKind, ListLine, NO_MOVE, NO_POST, Written};
use super::names::Spelling;
use super::pattern::Pattern;
use super::posts::{Name, Posts};
use super::reader::LineReader;
use super::verdict::{Skipped, Verdict};
use crate::game::Puzzle;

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
    /// A judge for each numbering of the posts that the list has not ruled out: 1-3, and then 0-2.
    judges: Vec<Judge<'a>>,
    /// Whether some move has named its posts by digits.
    has_digits: bool,
    /// How many moves the list has had, legal or not.
    moves: u64,
    /// Whether the list counts its discs, or its moves, from 0.
    counts_from_zero: bool,
    /// A line that could be a move, or could be a title or a total. The next line decides.
    pending: Option<(ListEntry, ListLine)>,
    skipped: Skipped,
    doubts: Doubts<'a>,
    /// The first and the last skipped line, for the message about a text that has no move.
    skipped_ends: Vec<ListEntry>,
    spelling: Spelling,
    /// The moves so far, if [`ListOptions::keeps_moves`] asks for them.
    kept: Option<Vec<Written>>,
}

/// Reads a whole list and judges it.
pub fn judge_list<'a>(
    entries: &mut Entries,
    puzzle: Puzzle,
    options: &'a ListOptions,
) -> ListResult<Verdict<'a>> {
    let ListOptions { pattern, posts, is_zero_based, keeps_moves } = options;
    let numberings = is_zero_based.map_or(vec![false, true], |given| vec![given]);
    let judges: Vec<_> = numberings.iter().map(|&zero| Judge::new(puzzle, posts, zero)).collect();
    let doubts = Doubts::new(&judges, pattern.is_some());
    let kept = keeps_moves.then(Vec::new);
    let mut checker = Checker { judges, doubts, kept, ..Checker::default() };
    let (mut reader, mut limits) = (LineReader::new(posts.clone()), Limits::default());
    while let Some(entry) = entries.next()? {
        if limits.has_read_enough(&checker.judges[0]) {
            return checker.finish(false);
        }
        let moves_before = checker.moves;
        match pattern {
            _ if entry.text.trim().is_empty() => {}
            Some(pattern) => checker.take_matches(&entry, pattern)?,
            None => checker.take_by_keywords(&entry, &mut reader)?,
        }
        limits.count(&entry, checker.moves - moves_before, &checker.judges)?;
    }
    checker.finish(true)
}

impl<'a> Checker<'a> {
    /// Has every judge make the move `written`, which `entry` holds. Notes whether the entry may
    /// instead list the finished tower.
    fn make_move(&mut self, entry: &ListEntry, mut written: Written) {
        let is_extra = !self.doubts.has_pattern && self.judges.iter().any(Judge::is_solved);
        let may_be_tower = is_extra && is_tower(&entry.text, self.judges[0].puzzle.discs());
        self.doubts.closing_tower = may_be_tower.then(|| entry.named());
        self.counts_from_zero |= self.moves == 0 && matches!(written.number, Some((0, _)));
        if let Some((number, _)) = &mut written.number {
            *number = number.saturating_add(self.counts_from_zero.into());
        }
        self.judges.iter_mut().for_each(|judge| judge.play(entry, written));
        self.moves += 1;
    }

    /// Takes an entry that is read by its keywords, because there is no pattern.
    fn take_by_keywords(&mut self, entry: &ListEntry, reader: &mut LineReader) -> ListResult<()> {
        let whole = reader.read(&entry.text);
        let Some(parts) = reader.split(&entry.text, &whole) else { return self.take(entry, whole) };
        // A line of several moves may be a whole list.
        self.doubts.blocks.gap.allows_split = true;
        for text in parts {
            self.take(&ListEntry { text: text.to_owned(), ..*entry }, reader.read(text))?;
        }
        self.doubts.blocks.gap.allows_split = true;
        Ok(())
    }

    /// Takes every move that `pattern` finds in an entry.
    fn take_matches(&mut self, entry: &ListEntry, pattern: &Pattern) -> ListResult<()> {
        let posts = self.judges[0].posts;
        let (moves, rest) = pattern.read(&entry.text, posts);
        let has_begun = self.moves > 0 || !moves.is_empty();
        let others = moves.iter().map(|&(before, _)| before).chain([rest]);
        let others = others.filter(|text| !text.is_empty());
        let is_broken = others.clone().any(|text| pattern.has_broken_move(text, posts, has_begun));
        if !moves.is_empty() && pattern.has_joined_moves(&entry.text, moves.len()) {
            return Err(ListError::JoinedMoves(entry.named()));
        } else if is_broken && pattern.has_wording && !self.is_decided() {
            return self.take(entry, ListLine::new(LineKind::Move, Err(NO_POST)));
        } else if moves.is_empty() {
            let remark = ListLine::new(LineKind::Remark, Err(NO_MOVE));
            return self.take(entry, ListLine { could_be_a_move: is_broken, ..remark });
        }
        let letters = others.flat_map(|text| text.matches(char::is_alphabetic));
        let wording: String = if moves.len() == 1 { letters.collect() } else { String::new() };
        // A line of several moves may be a whole list.
        self.doubts.blocks.gap.allows_split |= moves.len() > 1;
        for &(before, written) in &moves {
            self.doubts.blocks.skip(entry.line, before);
            let line = ListLine::new(LineKind::Move, Ok(written));
            self.take(entry, ListLine { wording: wording.clone(), ..line })?;
        }
        self.doubts.blocks.skip(entry.line, rest);
        self.doubts.blocks.gap.allows_split |= moves.len() > 1;
        Ok(())
    }

    /// Plays or skips a line, or holds it as the pending line.
    fn take(&mut self, entry: &ListEntry, line: ListLine) -> ListResult<()> {
        let is_skipped = match line.kind {
            _ if self.is_decided() => false,
            LineKind::Drawing | LineKind::Remark => true,
            LineKind::Summary => self.moves == 0 || self.pending.is_some(),
            LineKind::Number(value) => line.written.is_err() && self.is_title(value),
            _ => self.lists_discs(&entry.text),
        };
        if is_skipped {
            self.skip(entry, &line);
            return Ok(());
        }
        // The pending line is not a closing total, since this line follows it. So it is played,
        // unless it is a title.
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
            // Text before the first move cannot split the list in two, so it is forgotten.
            self.doubts.blocks.take_gap(entry.line);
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
        let counts = [self.moves.into(), self.judges[0].puzzle.par()];
        let is_total =
            matches!(line.kind, LineKind::Number(value) if counts.contains(&value.into()));
        match line.written {
            Ok(written) if line.is_move() && (!is_total || self.doubts.fits(line)) => {
                self.doubts.add_move(entry, line, written);
                self.make_move(entry, written);
            }
            _ => self.doubts.add_skipped(entry, line),
        }
    }

    /// Whether the lone number `value` is a title: it comes before the first move, and is par or
    /// the number of discs.
    fn is_title(&self, value: u64) -> bool {
        self.moves == 0 && self.judges[0].is_par_or_discs(value)
    }

    /// Whether `text` lists the discs on one post, as `[2, 1]` does after moves that name their
    /// posts in words or letters.
    fn lists_discs(&self, text: &str) -> bool {
        let is_list = || text.trim_start().starts_with('[') && !text.contains(char::is_alphabetic);
        let is_named = !self.has_digits && !self.judges[0].posts.are_given();
        self.moves > 0 && is_named && is_list()
    }

    /// Plays the pending line if `is_move` says that it is a move, and otherwise skips it.
    fn resolve_pending(&mut self, is_move: impl Fn(&Self, &ListLine) -> bool) -> ListResult<()> {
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
            judge.play(&ListEntry::default(), written);
            outcome(&judge)
        })
    }

    fn skip(&mut self, entry: &ListEntry, line: &ListLine) {
        if self.moves == 0 {
            self.skipped_ends.truncate(1);
            self.skipped_ends.push(entry.clone());
        }
        self.skipped.add(entry.line);
        self.doubts.add_skipped(entry, line);
    }

    /// Plays `line` as the list's next move, or returns why it is not a move.
    fn play(&mut self, entry: &ListEntry, line: &ListLine) -> ListResult<()> {
        let unreadable = |cause: &str| {
            ListError::Unreadable(format!("{} cannot be read as a move: {cause}", entry.named()))
        };
        let written = match (line.kind, line.written) {
            (LineKind::Summary, _) => Err("a move takes one disc"),
            (LineKind::Number(_), Err(_)) => Err("it is neither two posts nor the count of moves"),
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
        if self.moves < MOVES_FOR_SPELLING {
            self.spelling.learn(&entry.text, written, self.judges[0].posts);
        }
        if let Some(kept) = self.kept.as_mut().filter(|kept| kept.len() <= MOST_KEPT_MOVES) {
            kept.push(written);
        }
        self.has_digits |= written.from.is_digit();
        self.make_move(entry, written);
        // A first move that is illegal may be a title. A pattern leaves no such doubt.
        let is_illegal = self.moves == 1 && self.judges.iter().all(|judge| judge.fault.is_some());
        self.doubts.blocks.gap.allows_split |= is_illegal && !self.doubts.has_pattern;
        Ok(())
    }

    /// Whether no further move could change the verdict.
    fn is_decided(&self) -> bool {
        (self.judges.len() == 1 || !self.has_digits) && self.judges[0].fault.is_some()
    }

    /// Gives the verdict. `is_whole` says whether the list was read to its end.
    fn finish(mut self, is_whole: bool) -> ListResult<Verdict<'a>> {
        // A last line such as `13` may be the count of moves, or a move. It is a move if it solves
        // the puzzle.
        self.resolve_pending(|checker, last| {
            last.kind == LineKind::Words || checker.would_lead_to(last, Judge::is_solved)
        })?;
        if self.moves == 0 && self.skipped.count > 0 {
            let ends: Vec<_> = self.skipped_ends.iter().map(ListEntry::named).collect();
            let cause = format!("no move was understood in {}", ends.join(" to "));
            return Err(ListError::Unreadable(cause));
        }
        // A numbering under which not even the first move can be made is ruled out.
        let is_inferred = self.has_digits && self.judges.len() > 1;
        let may_be_zero_based = is_inferred && self.judges[1].moves > 0;
        if may_be_zero_based && self.judges[0].moves > 0 {
            return Err(ListError::Numbering);
        }
        let judge = self.judges.swap_remove(may_be_zero_based.into());
        self.doubts.settle(&judge, is_whole)?;
        let post_names = if judge.posts.are_given() {
            Post::ALL.map(|post| judge.posts.describe(Name::Post(post)))
        } else if self.has_digits || self.moves == 0 {
            Post::ALL.map(|post| (post.number() - u8::from(judge.is_zero_based)).to_string())
        } else {
            self.spelling.names()
        };
        let legal = self.kept.into_iter().flatten().take(judge.moves as usize);
        let other_size = judge.other_size.filter(|_| is_whole);
        Ok(Verdict {
            is_inferred,
            counts_from_zero: self.counts_from_zero,
            skipped: self.skipped,
            post_names,
            solves_discs: other_size.and_then(|tower| tower.discs_solved(judge.puzzle)),
            moves: legal.filter_map(|written| judge.posts_of(written)).collect(),
            judge,
        })
    }
}
