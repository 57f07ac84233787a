//! Looks for signs that a list was misread: moves that are worded differently, a skipped line that
//! could be a move, or several lists in one text.

use super::blocks::Blocks;
use super::entries::ListEntry;
use super::error::{ListError, ListResult};
use super::judge::Judge;
use super::line::{LineKind, ListLine, Written};
use super::readings::Readings;
use super::tokens::{BLANK, PART};

/// How many differently worded moves are remembered, and how many differently worded skipped lines.
/// The limit keeps memory constant. A skipped line that finds no room leaves the list in doubt.
const MOST_KEPT_LINES: usize = 50;
/// The length in bytes of the longest wording that is remembered.
const LONGEST_WORDING: usize = 1 << 14;
/// How many wordings a message quotes, besides that of the first move.
const MOST_QUOTED: usize = 3;

#[derive(Default)]
pub struct Doubts<'a> {
    pub blocks: Blocks<'a>,
    readings: Readings<'a>,
    pub has_pattern: bool,
    /// The list's first move, with which the wording of every later move is compared.
    model: Option<NamedLine>,
    /// Whether any later move is worded like the first.
    is_model_repeated: bool,
    /// The first move of each wording.
    moves: Vec<ListLine>,
    /// One line of each wording that differs from that of the first move, named for a message.
    other_wordings: Vec<String>,
    /// Whether some move is worded so unlike the first that it may have been misread.
    has_unlike_move: bool,
    /// The first skipped line of each wording, among those that have a number or a post.
    skipped: Vec<NamedLine>,
    /// The first doubt that holds whatever the rest of the list is.
    raised: Option<ListError>,
}

/// A line that a message may have to quote.
struct NamedLine {
    /// The line's number and text, for a message.
    name: String,
    line: ListLine,
    /// How many JSON lists had begun by this line.
    list: u64,
}

impl NamedLine {
    fn new(entry: &ListEntry, line: &ListLine) -> Self {
        Self { name: entry.named(), line: line.clone(), list: entry.list }
    }
}

impl<'a> Doubts<'a> {
    /// `unplayed` has a judge for each numbering of the posts that the list may use.
    pub fn new(unplayed: &[Judge<'a>], has_pattern: bool) -> Self {
        let (blocks, readings) = (Blocks::new(unplayed), Readings::new(unplayed));
        Self { blocks, readings, has_pattern, ..Self::default() }
    }

    /// Whether `line` is worded like the list's first move, and names its posts in the same way.
    pub fn fits(&self, line: &ListLine) -> bool {
        let is_alike = |model: &ListLine| {
            model.shape() == line.shape() && model.has_digits() == line.has_digits()
        };
        self.model.as_ref().is_some_and(|model| is_alike(&model.line))
    }

    /// Takes a `line` that is played as the move `written`.
    pub fn add_move(&mut self, entry: &ListEntry, line: &ListLine, written: Written) {
        match &self.model {
            Some(_) if self.raised.is_some() => {}
            Some(model) if model.list != entry.list => {
                let cause = format!("line {} holds another list of moves", entry.line);
                self.raised = Some(ListError::SeveralBlocks(cause));
            }
            Some(_) if self.fits(line) => self.is_model_repeated = true,
            // Words that stand beside only the first match of a pattern may make it a title.
            Some(_) if self.has_pattern && self.blocks.moves == 1 => self.blocks.allow_split(),
            Some(_) if self.has_pattern => {}
            Some(model)
                if self.blocks.moves > 1 || !has_prompt(model.line.shape(), line.shape()) =>
            {
                self.has_unlike_move |= !is_read_alike(line, &model.line, &self.moves);
                let is_new = self.moves.iter().all(|known| known.shape() != line.shape());
                let quoted = self.other_wordings.len();
                if quoted == 0 || is_new && quoted < MOST_QUOTED {
                    self.other_wordings.push(entry.named());
                }
            }
            // This is the first move, or else the second, after a first that followed a prompt.
            earlier => {
                if earlier.is_some() {
                    self.blocks.allow_split();
                }
                self.model = Some(NamedLine::new(entry, line));
            }
        }
        if !self.has_pattern {
            let is_new = |known: &ListLine| known.wording != line.wording;
            if has_room(&self.moves, line) && self.moves.iter().all(is_new) {
                self.moves.push(line.clone());
            }
            self.readings.play(line.shape(), written);
        }
        self.blocks.play(entry.line, written);
    }

    /// Takes a `line` that is not played.
    pub fn add_skipped(&mut self, entry: &ListEntry, line: &ListLine) {
        let is_number = matches!(line.kind, LineKind::Number(_));
        let has_value = line.wording.contains(BLANK) || line.wording.contains(PART);
        let is_kept = if line.kind == LineKind::Drawing {
            self.blocks.skip_drawing();
            self.model.as_ref().is_some_and(|model| model.line.shape() == line.shape())
        } else {
            self.blocks.skip(entry.line, &entry.text);
            has_value && !is_number
        };
        if let (Ok(written), false) = (line.written, is_number) {
            self.blocks.try_move(entry.line, written);
        }
        let is_new = |known: &ListLine| known.wording != line.wording || known.posts != line.posts;
        let is_kept = is_kept && self.skipped.iter().all(|known| is_new(&known.line));
        let has_room = has_room(&self.skipped, line);
        if is_kept && has_room {
            self.skipped.push(NamedLine::new(entry, line));
        }
        if is_kept && !has_room || line.could_be_a_move {
            self.raised.get_or_insert_with(|| skipped_move(&entry.named()));
        }
    }

    /// Returns an error if the list that `judge` has played may have been misread. A list that solves
    /// the puzzle is doubted only for a skipped line that is worded like its moves, or for a title that
    /// may have been played. `is_whole` says whether the list was read to its end.
    pub fn settle(self, judge: &Judge, is_whole: bool) -> ListResult<()> {
        let is_solved = judge.is_solved();
        let is_broken = |NamedLine { line, .. }: &&NamedLine| {
            (!is_solved || line.written.is_err())
                && self.moves.iter().any(|known| is_worded_like(line, known, is_solved))
        };
        if let Some(NamedLine { name, .. }) = self.skipped.iter().find(is_broken) {
            let cause = format!("{name} is worded like a move, but does not name two posts");
            return Err(ListError::Unreadable(cause));
        }
        // A title such as `Moving from A to C` can make up for a wrong first move, as wasted moves.
        let may_need_title =
            judge.wasted() > 0 && !self.is_model_repeated && !self.other_wordings.is_empty();
        let model = self.model.filter(|_| !is_solved || may_need_title);
        let Some(NamedLine { name, line: first, .. }) = model else { return Ok(()) };
        if let Some(skipped) = self.skipped.iter().find(|skipped| holds(&skipped.line, &first)) {
            return Err(skipped_move(&skipped.name));
        } else if let Some(doubt) = self.raised {
            return Err(doubt);
        }
        let may_do_better = self.readings.may_do_better(judge);
        let has_post = |line: &ListLine| line.posts.names > 0 || line.posts.digits > 1;
        let may_lack_moves =
            !is_whole || self.skipped.iter().any(|skipped| has_post(&skipped.line));
        let others = self.other_wordings.join(", and unlike ");
        if !others.is_empty()
            && (is_solved || self.has_unlike_move || may_do_better || may_lack_moves)
        {
            return Err(ListError::Ambiguous(format!("{name} is worded unlike {others}")));
        }
        self.blocks.settle(self.has_pattern)?;
        let cause = format!("it is not clear what each value on {name} stands for");
        if may_do_better { Err(ListError::Ambiguous(cause)) } else { Ok(()) }
    }
}

/// Whether `line` may be added to the lines that are `kept`.
fn has_room<T>(kept: &[T], line: &ListLine) -> bool {
    kept.len() < MOST_KEPT_LINES && line.wording.len() < LONGEST_WORDING
}

fn skipped_move(name: &str) -> ListError {
    ListError::Unreadable(format!("{name} was skipped, but could hold a move"))
}

/// Whether `shape` is `move_shape` with a prompt before it, as in `Discs? A -> C`.
fn has_prompt(shape: &str, move_shape: &str) -> bool {
    let prompt = shape.strip_suffix(move_shape);
    prompt.is_some_and(|prompt| prompt.trim_end_matches([' ', '[']).ends_with([':', '?', '=']))
}

/// Whether the move `line` differs from the `first` move and the other `earlier` ones only in words
/// that cannot change which post is its source, as `the small disk` differs from `the large disk`.
fn is_read_alike(line: &ListLine, first: &ListLine, earlier: &[ListLine]) -> bool {
    // Among bare pairs or the rows of a table, an odd line is more likely no move at all.
    let has_words =
        |line: &ListLine| line.shape().contains(|c: char| c.is_alphabetic() || c == '>');
    let mut others = earlier.iter().filter_map(ListLine::words_around_posts);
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
