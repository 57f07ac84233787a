//! Looks for signs that a list was misread: moves that are worded differently, a skipped line that
//! could be a move, or several lists in one text.

use super::entries::ListEntry;
use super::error::ListError;
use super::judge::Judge;
use super::line::{LineKind, ListLine, Written};
use super::orders::is_order_unclear;
use super::runs::MoveRuns;
use super::tokens::BLANK;
use super::values::PostCount;
use super::wordings::Wordings;

/// How many of the first moves are kept, to be read again with their values in other orders.
const OPENING: usize = 64;
/// How many wordings of moves, and of skipped lines, are kept.
const MOST_WORDINGS: usize = 50;
/// A longer wording is not kept, so a skipped line that has one stays in doubt.
const LONGEST_WORDING: usize = 1 << 14;

#[derive(Default)]
pub struct Doubts<'a> {
    pub runs: MoveRuns<'a>,
    has_pattern: bool,
    opening: Vec<Written>,
    /// The first move of each wording.
    moves: Vec<ListLine>,
    model: Option<Model>,
    /// For each wording, the first skipped line that has a number or a post: its name for a
    /// message, the line itself, and how many such lines were skipped before it.
    skipped: Vec<(String, ListLine, usize)>,
    skipped_count: usize,
    /// The first doubt that did not depend on the rest of the list.
    raised: Option<ListError>,
    /// The doubt about the first move that differs from the model only in its words. It counts only
    /// if it could change the verdict.
    other_words: Option<ListError>,
    wordings: Wordings<'a>,
}

/// The list's first move, with which the wording of every later move is compared.
struct Model {
    line: u64,
    list: u64,
    shape: String,
    has_digits: bool,
    posts: PostCount,
}

impl<'a> Doubts<'a> {
    pub fn new(unplayed: Vec<Judge<'a>>, has_pattern: bool) -> Self {
        Self { runs: MoveRuns::new(unplayed), has_pattern, ..Self::default() }
    }

    /// Whether a line has the shape of the moves so far.
    pub fn fits(&self, line: &ListLine) -> bool {
        let has_digits = line.written.is_ok_and(|written| written.from.is_digit());
        self.model
            .as_ref()
            .is_some_and(|model| model.shape == line.shape() && model.has_digits == has_digits)
    }

    pub fn add_move(&mut self, entry: &ListEntry, line: &ListLine, written: Written) {
        match &self.model {
            _ if self.has_pattern || self.raised.is_some() => {}
            Some(model) if model.list != entry.list => {
                let cause = format!("line {} holds another list of moves", entry.line);
                self.raised = Some(ListError::SeveralRuns(cause));
            }
            Some(_) if self.fits(line) => {}
            Some(model) if self.opening.len() > 1 || !has_prompt(&model.shape, line.shape()) => {
                let around = line.words_around_posts();
                let mut others = self.moves.iter().filter_map(ListLine::words_around_posts);
                // Among bare pairs or the rows of a table, an odd line is more likely no move at all.
                let has_words =
                    |shape: &str| shape.contains(|c: char| c.is_alphabetic() || c == '>');
                let is_read_alike = model.has_digits == written.from.is_digit()
                    && has_words(&model.shape)
                    && has_words(line.shape())
                    && around.is_none_or(|around| others.all(|other| other == around));
                let doubt = if is_read_alike { &mut self.other_words } else { &mut self.raised };
                doubt.get_or_insert_with(|| {
                    let cause = format!("{} is worded unlike line {}", entry.named(), model.line);
                    ListError::Wording(cause)
                });
            }
            earlier => {
                if earlier.is_some() {
                    self.runs.split();
                }
                let (shape, has_digits) = (line.shape().to_owned(), written.from.is_digit());
                let ListEntry { line: number, list, .. } = *entry;
                self.model =
                    Some(Model { line: number, list, shape, has_digits, posts: line.posts });
            }
        }
        let is_new = |known: &ListLine| known.wording != line.wording;
        if has_room(&self.moves, line) && self.moves.iter().all(is_new) {
            self.moves.push(line.clone());
        }
        if self.opening.len() < OPENING {
            self.opening.push(written);
        }
        if !self.has_pattern && self.raised.is_none() {
            self.wordings.play(line.shape(), written, &self.runs.unplayed);
        }
        self.runs.play(entry.line, written);
    }

    pub fn add_skipped(&mut self, entry: &ListEntry, line: &ListLine) {
        let is_number = matches!(line.kind, LineKind::Number(_));
        let has_value = line.wording.contains(BLANK);
        let is_kept = if line.kind == LineKind::Drawing {
            self.runs.skip_drawing();
            self.model.as_ref().is_some_and(|model| model.shape == line.shape())
        } else {
            self.runs.skip(entry.line, &entry.text);
            has_value && !is_number
        };
        if let (Ok(written), false) = (line.written, is_number) {
            self.runs.try_move(entry.line, written);
        }
        let is_new = |(_, known, _): &(_, ListLine, _)| {
            (&known.wording, known.posts) != (&line.wording, line.posts)
        };
        let is_kept = is_kept && self.skipped.iter().all(is_new);
        let has_room = has_room(&self.skipped, line);
        if is_kept && has_room {
            self.skipped.push((entry.named(), line.clone(), self.skipped_count));
        }
        if is_kept && !has_room || line.speaks_of_a_move {
            self.raised.get_or_insert_with(|| skipped_move(&entry.named()));
        }
        self.skipped_count += usize::from(has_value && line.written.is_err());
    }

    /// Returns an error if the list may have been misread. For a list that solves the puzzle, only
    /// a skipped line that is worded like its moves counts. `is_whole` is whether the list was read
    /// to its end.
    pub fn settle(mut self, judge: &Judge, is_whole: bool) -> Result<(), ListError> {
        let is_solved = judge.is_solved();
        let is_broken = |(_, line, earlier): &&(_, ListLine, usize)| {
            (!is_solved || *earlier < MOST_WORDINGS && line.written.is_err())
                && self.moves.iter().any(|known| is_worded_like(line, known, is_solved))
        };
        if let Some((line, ..)) = self.skipped.iter().find(is_broken) {
            let cause = format!("{line} is worded like a move, but does not name two posts");
            return Err(ListError::Wording(cause));
        } else if is_solved {
            return Ok(());
        }
        let could_hide_a_move =
            self.skipped.iter().any(|(_, line, _)| line.posts.names > 0 || line.posts.digits > 1);
        if !is_whole || could_hide_a_move || self.wordings.may_do_better(judge) {
            self.raised = self.other_words.or(self.raised);
        }
        if let Some(model) = &self.model {
            if let Some((line, ..)) = self.skipped.iter().find(|(_, line, _)| holds(line, model)) {
                return Err(skipped_move(line));
            } else if self.raised.is_none()
                && is_order_unclear(&self.opening, judge, &self.runs.unplayed)
            {
                let cause =
                    format!("it is not clear what each value on line {} stands for", model.line);
                return Err(ListError::Wording(cause));
            }
        }
        self.raised.or(self.runs.doubt(self.has_pattern)).map_or(Ok(()), Err)
    }
}

fn has_room<T>(kept: &[T], line: &ListLine) -> bool {
    kept.len() < MOST_WORDINGS && line.wording.len() < LONGEST_WORDING
}

fn skipped_move(line: &str) -> ListError {
    ListError::Wording(format!("{line} was skipped, but could hold a move"))
}

/// Whether a shape differs from that of a move only by a prompt: `Discs? A -> C`.
fn has_prompt(shape: &str, move_shape: &str) -> bool {
    let prompt = shape.strip_suffix(move_shape);
    prompt.is_some_and(|prompt| prompt.trim_end_matches([' ', '[']).ends_with([':', '?', '=']))
}

/// Whether a skipped line contains the wording of the list's moves, and has enough posts to be one.
fn holds(line: &ListLine, model: &Model) -> bool {
    // A line that counts the discs or the moves may also say where the whole tower goes.
    let enough = if line.kind == LineKind::Summary && !has_prompt(line.shape(), &model.shape) {
        4
    } else {
        2
    };
    let (has, needs) = (line.posts, model.posts);
    let has_posts = has.names >= enough && needs.names > 0
        || has.digits >= enough && needs.digits > 0
        || has.digit_pairs >= enough && needs.digit_pairs > 0;
    line.shape() == model.shape || has_posts && line.wording.contains(&model.shape)
}

/// Whether a skipped line is worded like the move `known`, but has a word where that has a post, as
/// in `carry A to T`. If the move has fewer than two words the likeness may be chance, and then it
/// does not count against a solved list.
fn is_worded_like(line: &ListLine, known: &ListLine, is_solved: bool) -> bool {
    let has_words =
        known.pieces().filter(|piece| piece.starts_with(char::is_alphabetic)).count() > 1;
    let PostCount { names, digits, .. } = line.posts;
    let fits = |(piece, other): (&str, &str)| {
        let is_weak_likeness = names > 0 || digits > 1 || piece.len() == 1;
        piece == other || other == BLANK && (has_words || !is_solved && is_weak_likeness)
    };
    line.pieces().count() == known.pieces().count()
        && line.pieces().ne(known.pieces())
        && line.pieces().zip(known.pieces()).all(fits)
}
