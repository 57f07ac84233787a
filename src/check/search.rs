//! Finds a pattern in a line, in a time that is linear in the length of the line.

use std::ops::Range;

use hanoi::Post;

use super::posts::{Name, Posts};
use super::tokens::{Token, word};

const MOST_DIGITS: usize = 19;
const LONGEST_WORD: usize = 32;

#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Character(char),
    Spaces,
    Anything,
    /// 0 for the source, and 1 for the target.
    Post(usize),
    Disc,
    WordStart,
    WordEnd,
}

/// What may stand in the place of a post.
#[derive(Clone, Copy, PartialEq)]
pub enum Naming {
    Names,
    Digits,
    AnyWord,
}

pub struct PatternSearch<'a, 't> {
    pieces: &'a [Piece],
    text: &'t str,
    posts: &'a Posts,
    naming: Naming,
    /// For each `Anything`, by its index, the byte from which on it is known to lead to no match.
    dead_ends: Vec<usize>,
    /// What the fields held in the last match.
    pub names: [&'t str; 2],
    pub disc: &'t str,
}

impl<'a, 't> PatternSearch<'a, 't> {
    pub fn new(pieces: &'a [Piece], text: &'t str, posts: &'a Posts, naming: Naming) -> Self {
        Self { pieces, text, posts, naming, dead_ends: Vec::new(), names: [""; 2], disc: "" }
    }

    pub fn find(&mut self, from: usize) -> Option<Range<usize>> {
        (from..self.text.len()).find_map(|start| Some(start..self.end_of_match(0, start)?))
    }

    /// Where the pieces from some index on end, if they match at this byte.
    fn end_of_match(&mut self, index: usize, at: usize) -> Option<usize> {
        let (before, rest) = self.text.split_at_checked(at)?;
        let Some(&piece) = self.pieces.get(index) else { return Some(at) };
        let run = |most, fits: fn(char) -> bool| {
            rest.chars().take(most).take_while(|&next| fits(next)).map(char::len_utf8).sum()
        };
        let lengths = match (piece, self.naming) {
            (Piece::Character(first), _) if rest.starts_with(first) => {
                return self.end_of_match(index + 1, at + first.len_utf8());
            }
            (Piece::WordStart, _) if !before.ends_with(is_in_word) => 0..=0,
            (Piece::WordEnd, _) if !rest.starts_with(is_in_word) => 0..=0,
            (Piece::Character(_) | Piece::WordStart | Piece::WordEnd, _) => return None,
            (Piece::Anything, _) => return self.end_of_anything(index, at),
            (Piece::Spaces, _) => 1..=run(usize::MAX, is_space),
            (Piece::Disc, _) => 1..=run(MOST_DIGITS, |next| next.is_ascii_digit()),
            (_, Naming::AnyWord) => 1..=run(LONGEST_WORD, is_in_word),
            _ if self.posts.are_given() => 1..=self.posts.at_start(rest)?.0,
            (_, Naming::Names) => 1..=run(LONGEST_WORD, |next| next.is_ascii_alphabetic()),
            (_, Naming::Digits) => 1..=run(1, |next| next.is_ascii_digit()),
        };
        lengths.rev().filter_map(|length| rest.get(..length)).find_map(|matched| {
            match piece {
                Piece::Post(_) if self.naming != Naming::AnyWord => {
                    post_named(matched, self.posts)?;
                }
                Piece::Disc => self.disc = matched,
                _ => {}
            }
            if let Piece::Post(end) = piece {
                self.names[end] = matched;
            }
            self.end_of_match(index + 1, at + matched.len())
        })
    }

    fn end_of_anything(&mut self, index: usize, at: usize) -> Option<usize> {
        self.dead_ends.resize(self.pieces.len(), self.text.len() + 1);
        let end = (at..self.dead_ends[index]).find_map(|next| self.end_of_match(index + 1, next));
        if end.is_none() {
            self.dead_ends[index] = self.dead_ends[index].min(at);
        }
        end
    }
}

/// The post that a whole text names.
pub fn post_named(text: &str, posts: &Posts) -> Option<Name> {
    if posts.are_given() {
        let found = posts.at_start(text).filter(|&(length, _)| length == text.len());
        return found.map(|(_, post)| Name::Post(post));
    }
    match word(text) {
        Token::A => Some(Name::Post(Post::One)),
        Token::Post(post) | Token::Part(post) => Some(Name::Post(post)),
        _ => posts.numbered(text.parse().ok()?),
    }
}

pub fn is_space(character: char) -> bool {
    matches!(character, '\t'..='\r' | ' ' | '\u{a0}' | '\u{3000}')
}

fn is_in_word(character: char) -> bool {
    character.is_ascii_alphanumeric() || character == '_'
}
