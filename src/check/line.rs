//! What one line of a move list holds, once it has been read.

use super::posts::Name;
use super::tokens::{BLANK, PART};
use super::values::PostCount;

pub const NO_MOVE: &str = "it holds no move";
pub const NO_POST: &str = "the posts are 1-3, 0-2, A-C, left, middle and right, or as in --posts";

/// What a number in a move stands for, if it is not one of the two posts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A keyword, a heading or the pattern says that it is the disc.
    Disc,
    /// The number is taken for the disc, though no keyword says so, as in `plate 2`.
    Guess,
    /// The number may be the disc. It may also count the moves, or be the 1 of `Shift 1 disk`.
    Open { may_count: bool, may_be_wording: bool },
    /// The number labels its line, as in `2: A C`. It is the disc unless it counts the moves, or is
    /// the `1.` that begins every item of a Markdown list.
    Label { may_be_wording: bool },
}

/// A move as the list gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub from: Name,
    pub to: Name,
    /// The number that is or may be the disc.
    pub number: Option<(u64, Role)>,
    /// Whether the wording leaves no doubt about which value is the source.
    pub is_source_told: bool,
    /// Whether the wording leaves no doubt about which value is the target.
    pub is_target_told: bool,
    /// The disc, if the line may give only a disc and a target. In `Move 1 to 3` the 1 may be the
    /// disc, and in `porta 1 a c` the `a` may mean "to".
    pub disc_if_no_source: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// The towers, drawn or listed.
    Drawing,
    /// A title or a total.
    Remark,
    /// A line that is worded like a move, but may be a heading or a summary: `from,to`, `3 disks
    /// from A to C`.
    Summary,
    /// A lone number, which may be a total or two posts.
    Number(u64),
    /// Two posts among words that are no keywords. It may be a title, such as `Lab 1, part 2`.
    Words,
    /// Two posts, of which the first is taken for the source.
    Pair,
    /// A keyword, an arrow, a heading or the pattern tells the source from the target.
    Move,
}

#[derive(Clone, Debug)]
pub struct ListLine {
    pub kind: LineKind,
    /// The line read as a move, or the reason why it cannot be.
    pub written: Result<Written, &'static str>,
    /// The words and punctuation of the line, with a [`BLANK`] in place of each number and post.
    /// For a move that a pattern has matched, it is the letters that stand outside the match.
    pub wording: String,
    /// How many of the line's values could be posts.
    pub posts: PostCount,
    /// Whether the line has enough posts or keywords to be a move, even one that is worded unlike
    /// the others.
    pub could_be_a_move: bool,
    /// Whether a title or a closing line might have the same words, as with `Moving from A to C`.
    pub could_be_a_title: bool,
}

impl ListLine {
    /// A line that was not read by its keywords.
    pub fn new(kind: LineKind, written: Result<Written, &'static str>) -> Self {
        let (wording, posts) = Default::default();
        Self { kind, written, wording, posts, could_be_a_move: false, could_be_a_title: false }
    }

    pub fn is_move(&self) -> bool {
        self.written.is_ok() && !matches!(self.kind, LineKind::Remark | LineKind::Summary)
    }

    /// Whether the line reads as a move whose posts are digits.
    pub fn has_digits(&self) -> bool {
        self.written.is_ok_and(|written| written.from.is_digit())
    }

    /// Whether two moves have the same shape, and name their posts in the same way.
    pub fn is_like(&self, other: &Self) -> bool {
        self.shape() == other.shape() && self.has_digits() == other.has_digits()
    }

    /// The wording, without the commas, brackets and stops at its ends, which only separate one
    /// move from the next. The `[` of `[2, 1]` stays, since its `]` is in the same line.
    pub fn shape(&self) -> &str {
        let start = if self.wording.contains(']') { &[' ', ','][..] } else { &[' ', ',', '['] };
        self.wording.trim_start_matches(start).trim_end_matches([' ', ',', ';', '.', ']', ')'])
    }

    /// For a move with no keyword or arrow to tell its source from its target: the words before and
    /// between its last two values. Moves that share them are read alike, rightly or wrongly.
    pub fn words_around_posts(&self) -> Option<String> {
        if self.written.is_ok_and(|written| written.is_source_told || written.is_target_told) {
            return None;
        }
        let pieces: Vec<_> = self.wording.split(' ').collect();
        let mut values = (0..pieces.len()).rev().filter(|&index| pieces[index] == BLANK);
        let last = values.next()?;
        Some(pieces[values.next().unwrap_or(last).saturating_sub(1)..=last].join(" "))
    }

    /// The words, punctuation and blanks of the shape, without any punctuation at its start.
    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        let is_word = |piece: &str| piece.starts_with(char::is_alphabetic);
        let is_mark = move |piece: &&str| ![BLANK, PART].contains(piece) && !is_word(piece);
        self.shape().split(' ').skip_while(is_mark)
    }
}
