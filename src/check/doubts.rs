//! Looks for signs that a list was misread: moves that are worded differently, a skipped line that
//! could be a move, a title that was played, or several lists in one text.

use super::blocks::Blocks;
use super::entries::ListEntry;
use super::error::{ListError, ListResult};
use super::judge::Judge;
use super::line::{LineKind, ListLine, Written};
use super::posts::Name;
use super::readings::{MOST_WORDINGS, Readings};
use super::tokens::{BLANK, PART};

/// How many differently worded skipped lines are remembered. The limit keeps memory constant, and a
/// line that finds no room leaves the list in doubt.
const MOST_SKIPPED: usize = 50;
/// The length in bytes of the longest wording of a skipped line that is remembered.
const LONGEST_WORDING: usize = 1 << 14;
/// How many wordings a message quotes, besides that of the first move.
const MOST_QUOTED: usize = 3;
/// The marks with which a prompt may end.
const PROMPT_ENDS: [char; 6] = [':', '?', '=', '>', '：', '？'];

#[derive(Default)]
pub struct Doubts<'a> {
    pub blocks: Blocks<'a>,
    readings: Readings<'a>,
    pub has_pattern: bool,
    /// The first move of each wording.
    moves: Vec<Sample>,
    /// The first skipped line of each wording, among those that have a number or a post.
    skipped: Vec<Sample>,
    /// How many JSON lists had begun by the latest move.
    list: u64,
    /// The name of the latest move's line, if it follows a solution and may list the finished tower.
    pub closing_tower: Option<String>,
    /// The first doubt that keeps the list from being failed, whatever its other lines are.
    raised: Option<ListError>,
}

/// The first line that has a certain wording.
struct Sample {
    /// The line's number and text, for a message.
    name: String,
    line: ListLine,
    moves_before: u128,
    /// Whether a later move has the same wording. It stays `false` for a skipped line.
    is_repeated: bool,
}

impl<'a> Doubts<'a> {
    /// `unplayed` has a judge for each numbering of the posts that the list may use.
    pub fn new(unplayed: &[Judge<'a>], has_pattern: bool) -> Self {
        let (blocks, readings) = (Blocks::new(unplayed), Readings::new(unplayed));
        Self { blocks, readings, has_pattern, ..Self::default() }
    }

    /// Remembers `line`, which stands after the moves so far.
    fn sample(&self, entry: &ListEntry, line: &ListLine) -> Sample {
        let moves_before = self.blocks.moves;
        Sample { name: entry.named(), line: line.clone(), moves_before, is_repeated: false }
    }

    /// The first move of each wording. The list's first move is left out if only a prompt sets it
    /// apart from the second.
    fn wordings(&self) -> &[Sample] {
        match &self.moves[..] {
            [first, rest @ ..] if !first.is_repeated && follows_prompt(&first.line, rest) => rest,
            all => all,
        }
    }

    /// Whether `line` is worded like the list's first move, and names its posts in the same way.
    pub fn fits(&self, line: &ListLine) -> bool {
        self.wordings().first().is_some_and(|first| first.line.is_like(line))
    }

    /// Takes a `line` that is played as the move `written`.
    pub fn add_move(&mut self, entry: &ListEntry, line: &ListLine, written: Written) {
        if self.blocks.moves > 0 && entry.list != self.list {
            let cause = format!("line {} holds another list of moves", entry.line);
            self.raised.get_or_insert(ListError::SeveralBlocks(cause));
        }
        self.list = entry.list;
        let known = self.moves.iter().position(|known| known.line.is_like(line));
        let wording = known.unwrap_or(self.moves.len());
        if let Some(known) = self.moves.get_mut(wording) {
            known.is_repeated = true;
        } else if wording < MOST_WORDINGS {
            self.moves.push(self.sample(entry, line));
        }
        // Words that only the first move has may make it a title, so a block may begin after it.
        let has_extra_words = wording == 1 && (self.has_pattern || self.wordings().len() == 1);
        self.blocks.gap.allows_split |= self.blocks.moves == 1 && has_extra_words;
        if !self.has_pattern {
            self.readings.play(wording, written);
        }
        self.blocks.play(entry.line, written);
    }

    /// Takes a `line` that is not played.
    pub fn add_skipped(&mut self, entry: &ListEntry, line: &ListLine) {
        let is_number = matches!(line.kind, LineKind::Number(_));
        let has_value = line.wording.contains(BLANK) || line.wording.contains(PART);
        let is_kept = if line.kind == LineKind::Drawing {
            self.blocks.drawn_lines += 1;
            self.wordings().first().is_some_and(|first| first.line.shape() == line.shape())
        } else {
            self.blocks.skip(entry.line, &entry.text);
            has_value && !is_number
        };
        if let (Ok(written), false) = (line.written, is_number) {
            self.blocks.try_move(entry.line, written);
        }
        let is_new = |known: &ListLine| known.wording != line.wording || known.posts != line.posts;
        let is_kept = is_kept && self.skipped.iter().all(|known| is_new(&known.line));
        let has_room = self.skipped.len() < MOST_SKIPPED && line.wording.len() < LONGEST_WORDING;
        if is_kept && has_room {
            self.skipped.push(self.sample(entry, line));
        }
        if is_kept && !has_room || line.could_be_a_move {
            self.raised.get_or_insert_with(|| skipped_move(&entry.named()));
        }
    }

    /// Returns an error if the list that `judge` has played may have been misread. `is_whole` says
    /// whether the list was read to its end.
    pub fn settle(mut self, judge: &Judge, is_whole: bool) -> ListResult<()> {
        let is_solved = judge.is_solved();
        let is_broken = |Sample { line, .. }: &&Sample| {
            (!is_solved || line.written.is_err())
                && self.moves.iter().any(|known| is_worded_like(line, &known.line, is_solved))
        };
        if let Some(Sample { name, .. }) = self.skipped.iter().find(is_broken) {
            let cause = format!("{name} is worded like a move, but does not name two posts");
            return Err(ListError::Unreadable(cause));
        }
        let (raised, blocks) = (self.raised.take(), self.blocks.settle(self.has_pattern));
        let wordings = self.wordings();
        let [Sample { name, line: first, .. }, others @ ..] = wordings else { return Ok(()) };
        let hides_move = |known: &&Sample| {
            if is_solved { ends_with_move(known, first, judge) } else { holds(&known.line, first) }
        };
        if let Some(skipped) = self.skipped.iter().find(hides_move) {
            return Err(skipped_move(&skipped.name));
        } else if is_solved {
            let title = self.moves.iter().find(|known| self.may_be_title(known, judge));
            return title.map_or(Ok(()), |title| Err(ListError::MayBeNoMove(title.name.clone())));
        } else if let Some(doubt) = raised {
            return Err(doubt);
        }
        let may_do_better = self.readings.may_do_better(judge);
        let has_post = |line: &ListLine| line.posts.names > 0 || line.posts.digits > 1;
        let may_lack_moves = !is_whole || self.skipped.iter().any(|known| has_post(&known.line));
        let is_unlike = others.iter().any(|other| !is_read_alike(&other.line, first, &self.moves));
        if !self.has_pattern && !others.is_empty() && (is_unlike || may_do_better || may_lack_moves)
        {
            let names: Vec<_> = others.iter().take(MOST_QUOTED).map(|other| &*other.name).collect();
            let names = names.join(", and unlike ");
            return Err(ListError::Ambiguous(format!("{name} is worded unlike {names}")));
        }
        blocks?;
        if may_do_better {
            let cause = format!("it is not clear what each value on {name} stands for");
            return Err(ListError::Ambiguous(cause));
        }
        self.closing_tower.map_or(Ok(()), |name| Err(ListError::MayBeNoMove(name)))
    }

    /// Whether the move `sample` may be a title or a closing line, which could stand in for a move
    /// that the list lacks, or undo a wrong one.
    fn may_be_title(&self, sample: &Sample, judge: &Judge) -> bool {
        let Sample { line, moves_before, is_repeated, .. } = sample;
        let is_at_end = *moves_before == 0 || moves_before + 1 == self.blocks.moves;
        // A title says where the whole tower goes, or has numbers of its own, as in `Lab 1, part 3`.
        let whole_way = judge.puzzle.start().tower_post().zip(judge.puzzle.goal().tower_post());
        let posts = line.written.ok().and_then(|written| judge.posts_of(written));
        let fits_a_title = posts == whole_way || line.has_digits() && line.kind != LineKind::Move;
        // What looks like a prompt may be a title, as in `Goal: A -> C`, but far more often is not.
        let is_suspect = if follows_prompt(line, &self.moves[1..]) {
            line.could_be_a_title && judge.wasted() > 0
        } else {
            line.could_be_a_title || judge.wasted() > 0
        };
        !self.has_pattern && !is_repeated && is_at_end && fits_a_title && is_suspect
    }
}

fn skipped_move(name: &str) -> ListError {
    ListError::Unreadable(format!("{name} was skipped, but could hold a move"))
}

/// Whether `line` is worded like the first of the `later` moves, with a prompt before it.
fn follows_prompt(line: &ListLine, later: &[Sample]) -> bool {
    later.first().is_some_and(|next| has_prompt(line.shape(), next.line.shape()))
}

/// Whether `shape` is `move_shape` with a prompt before it, as in `Discs? A -> C`.
fn has_prompt(shape: &str, move_shape: &str) -> bool {
    let prompt = shape.strip_suffix(move_shape);
    prompt.is_some_and(|prompt| prompt.trim_end_matches([' ', '[']).ends_with(PROMPT_ENDS))
}

/// Whether a `skipped` line may be a prompt followed by a move that is worded like `first`. After the
/// first move, a count such as `Moved 2 disks: A -> C` or `Total: 31` is taken for a closing line.
fn ends_with_move(skipped: &Sample, first: &ListLine, judge: &Judge) -> bool {
    let (line, is_opening) = (&skipped.line, skipped.moves_before == 0);
    let Some(prompt) = line.shape().strip_suffix(first.shape()) else { return false };
    // In a list of joined digits, the 31 of `Enter n: 31` may be a move, unless it is par or the
    // number of discs.
    if let Ok(Written { from: Name::Digit(tens), to: Name::Digit(ones), .. }) = line.written
        && line.posts.digit_pairs > 0
        && first.posts.digit_pairs > 0
    {
        return is_opening && (tens == 0 || !judge.is_par_or_discs((10 * tens + ones).into()));
    }
    // `[2, 1]`, `Start: [2, 1]` and `Pegs: A, B, C` are lists, and not a prompt before a move.
    let prompt = prompt.trim_end_matches([' ', ',']);
    let is_list = prompt.is_empty() || prompt.ends_with(BLANK) || prompt.ends_with('[');
    holds(line, first) && !is_list && (is_opening || line.kind != LineKind::Summary)
}

/// Whether the move `line` differs from the `first` move and the other `moves` only in words
/// that cannot change which post is its source, as `the small disk` differs from `the large disk`.
fn is_read_alike(line: &ListLine, first: &ListLine, moves: &[Sample]) -> bool {
    // Among bare pairs or the rows of a table, an odd line is more likely no move at all.
    let has_words =
        |line: &ListLine| line.shape().contains(|c: char| c.is_alphabetic() || c == '>');
    let mut others = moves.iter().filter_map(|other| other.line.words_around_posts());
    line.has_digits() == first.has_digits()
        && has_words(first)
        && has_words(line)
        && line.words_around_posts().is_none_or(|around| others.all(|other| other == around))
}

/// Whether the skipped `line` contains the wording of the list's `first` move, and has enough posts
/// to be a move.
fn holds(line: &ListLine, first: &ListLine) -> bool {
    // A line that counts the discs or the moves may also say where the whole tower goes.
    let is_summary = line.kind == LineKind::Summary && !has_prompt(line.shape(), first.shape());
    let enough = if is_summary { 4 } else { 2 };
    let (has, needs) = (line.posts, first.posts);
    let has_posts = has.names >= enough && needs.names > 0
        || has.digits >= enough && needs.digits > 0
        || has.digit_pairs >= enough && needs.digit_pairs > 0;
    line.shape() == first.shape() || has_posts && line.wording.contains(first.shape())
}

/// Whether the skipped `line` is worded like the move `known`, but has a word where that move has a
/// post, as in `carry A to T`. If the move has fewer than two words the likeness may be chance, and
/// then it does not count against a solved list.
fn is_worded_like(line: &ListLine, known: &ListLine, is_solved: bool) -> bool {
    let has_words =
        known.pieces().filter(|piece| piece.starts_with(char::is_alphabetic)).count() > 1;
    let fits = |(piece, other): (&str, &str)| {
        let is_weak_likeness = match other {
            BLANK => line.posts.names > 0 || line.posts.digits > 1 || piece.len() == 1,
            PART => line.wording.contains(PART),
            _ => return piece == other,
        };
        piece == other || has_words || !is_solved && is_weak_likeness
    };
    line.pieces().count() == known.pieces().count()
        && line.pieces().ne(known.pieces())
        && line.pieces().zip(known.pieces()).all(fits)
}
