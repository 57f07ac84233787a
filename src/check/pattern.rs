//! Reads a line of a move list by the wording that `--pattern` gives.

use super::line::{Role, Written};
use super::posts::Posts;
use super::search::{Naming, PatternSearch, Piece, is_space, post_named};
use super::tokens::color_code;

const FIELDS: [&str; 3] = ["{from}", "{to}", "{disc}"];
const LONGEST_PATTERN: usize = 1000;
/// Longer runs of spaces are cut down to this, so that a search never goes over one many times.
const MOST_SPACES: usize = 8;

pub struct Pattern {
    pieces: Vec<Piece>,
    /// Whether it is more than its fields, so that a near miss can be told.
    has_wording: bool,
}

impl Pattern {
    pub fn new(text: &str) -> Result<Self, &'static str> {
        let is_name = |name: &str| !name.is_empty() && name.chars().all(char::is_alphanumeric);
        let braced = text.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
        let fields = braced.filter(|(name, _)| is_name(name)).count();
        let counts = FIELDS.map(|field| text.matches(field).count());
        if fields > counts.iter().sum() {
            return Err("the fields are {from}, {to}, {disc}, and {} for any text");
        } else if !matches!(counts, [1, 1, 0 | 1]) {
            return Err("it needs {from} and {to} once each, and {disc} at most once");
        } else if text.chars().count() > LONGEST_PATTERN {
            return Err("the limit is 1,000 characters; {} stands for any text");
        }
        let stretches: Vec<_> = text.trim().split("{}").map(pieces).collect();
        let has_wording = text.split_whitespace().any(|word| !FIELDS.contains(&word));
        Ok(Self { pieces: stretches.join(&Piece::Anything), has_wording })
    }

    /// The moves in a `plain` line, each with the text before it, and then the text after them all.
    pub fn read<'t>(&self, text: &'t str, posts: &Posts) -> (Vec<(&'t str, Written)>, &'t str) {
        let (mut moves, mut end) = (Vec::new(), 0);
        // One naming at a time, so that `3 A` is no move in `Step 3 A C`.
        for naming in [Naming::Names, Naming::Digits] {
            let mut search = PatternSearch::new(&self.pieces, text, posts, naming);
            while let Some(found) = search.find(end)
                && let [Some(from), Some(to)] = search.names.map(|name| post_named(name, posts))
            {
                let number = search.disc.parse().ok().map(|disc| (disc, Role::Disc));
                let written =
                    Written { from, to, number, is_source_told: true, is_target_told: true };
                moves.push((&text[end..found.start], written));
                end = found.end;
            }
            if !moves.is_empty() {
                break;
            }
        }
        (moves, &text[end..])
    }

    /// Whether the text matches but for one post, as `A -> D` does. Prompts and traces may do that
    /// too, so the match must hold all the words, or be among the moves and have posts of one kind.
    pub fn has_broken_move(&self, text: &str, posts: &Posts, has_begun: bool) -> bool {
        let mut search = PatternSearch::new(&self.pieces, text, posts, Naming::AnyWord);
        let Some(found) = search.find(0).filter(|_| self.has_wording) else { return false };
        let [from, to] = search.names;
        let has_words = |text: &str| text.contains(char::is_alphabetic);
        let is_whole = !has_words(&text[..found.start]) && !has_words(&text[found.end..]);
        let are_alike = has_words(from) == has_words(to) && from.len() == to.len();
        let has_one_post = post_named(from, posts).is_some() != post_named(to, posts).is_some();
        has_one_post && (is_whole || has_begun && are_alike)
    }
}

/// The pieces of a part of a pattern that has no `{}`.
fn pieces(stretch: &str) -> Vec<Piece> {
    // A field at either end must not match a part of a word or a number.
    let opens = FIELDS.iter().any(|field| stretch.starts_with(field));
    let mut pieces = Vec::from_iter(opens.then_some(Piece::WordStart));
    let mut rest = stretch;
    while let Some(first) = rest.chars().next() {
        let (piece, length) = match FIELDS.iter().position(|field| rest.starts_with(field)) {
            Some(index @ (0 | 1)) => (Piece::Post(index), FIELDS[index].len()),
            Some(index) => (Piece::Disc, FIELDS[index].len()),
            None if first.is_whitespace() => (Piece::Spaces, rest.len() - rest.trim_start().len()),
            None => (Piece::Character(first), first.len_utf8()),
        };
        pieces.push(piece);
        rest = &rest[length..];
    }
    pieces.extend(FIELDS.iter().any(|field| stretch.ends_with(field)).then_some(Piece::WordEnd));
    pieces
}

/// A line without its colour codes and its long runs of spaces.
pub fn plain(mut text: &str) -> String {
    let (mut plain, mut spaces) = (String::with_capacity(text.len()), 0);
    while let Some(first) = text.chars().next() {
        if first == '\x1b' {
            text = &text[color_code(text)..];
            continue;
        }
        spaces = if is_space(first) { spaces + 1 } else { 0 };
        if spaces <= MOST_SPACES {
            plain.push(first);
        }
        text = &text[first.len_utf8()..];
    }
    plain
}
