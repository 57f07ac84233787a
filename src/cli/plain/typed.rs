//! What a line typed in line-by-line play means.

use clap::ValueEnum;
use hanoi::{Disc, Post};

use crate::game::Event;
use crate::input::narrow;

/// How the player names a move.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum MoveInput {
    /// The source post, then the target post
    Posts,
    /// A disc, then the disc or the post (p1 to p3) to put it on; implies --plain
    Discs,
}

/// The source or the target of a move.
#[derive(Clone, Copy)]
pub enum Place {
    Post(Post),
    Disc(Disc),
}

/// The meaning of one line of input in line-by-line play.
pub enum Typed {
    Blank,
    Place(Place),
    /// One or more whole moves.
    Moves(Vec<[Place; 2]>),
    Event(Event),
    Show,
    Help,
    Quit,
    NotUnderstood,
}

impl MoveInput {
    pub fn prompt_text(self, has_source: bool) -> &'static str {
        match (self, has_source) {
            (Self::Posts, false) => "From which post?",
            (Self::Posts, true) => "To which post?",
            (Self::Discs, false) => "Which disc?",
            (Self::Discs, true) => "Onto which disc (or p1, p2, p3)?",
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::Posts => "Type a post (1, 2 or 3), or a whole move such as 13.",
            Self::Discs => "Type one of the discs by its number, or p1, p2 or p3 for a post.",
        }
    }

    pub fn read(self, line: &str, discs: u8) -> Typed {
        let line: String = line.to_lowercase().chars().map(narrow).collect();
        let is_gap = |gap: char| gap.is_whitespace() || matches!(gap, ',' | ';' | '-' | '>' | '→');
        let is_filler = |word: &str| matches!(word, "" | "from" | "to" | "on" | "onto");
        let words: Vec<_> = line.split(is_gap).filter(|word| !is_filler(word)).collect();
        match words[..] {
            [] if line.trim().is_empty() => Typed::Blank,
            ["u" | "undo"] => Typed::Event(Event::Undo),
            ["y" | "redo"] => Typed::Event(Event::Redo),
            ["r" | "restart"] => Typed::Event(Event::Restart),
            ["h" | "hint"] => Typed::Event(Event::Hint),
            ["show"] => Typed::Show,
            ["?" | "help"] => Typed::Help,
            ["q" | "quit" | "exit"] => Typed::Quit,
            _ => self.read_places(&words, discs).unwrap_or(Typed::NotUnderstood),
        }
    }

    fn read_places(self, words: &[&str], discs: u8) -> Option<Typed> {
        let mut places = Vec::new();
        for word in words {
            // Two posts may be run together, but only as the two ends of one move.
            if self == Self::Posts && word.len() == 2 && places.len().is_multiple_of(2) {
                let (from, to) = word.split_at_checked(1)?;
                places.extend([self.place(from, discs)?, self.place(to, discs)?]);
            } else {
                places.push(self.place(word, discs)?);
            }
        }
        match places.as_chunks() {
            ([], &[place]) => Some(Typed::Place(place)),
            (moves @ [_, ..], []) => Some(Typed::Moves(moves.to_vec())),
            _ => None,
        }
    }

    fn place(self, word: &str, discs: u8) -> Option<Place> {
        match (self, word.strip_prefix('p')) {
            (Self::Posts, _) => word.parse().ok().map(Place::Post),
            (Self::Discs, Some(post)) => post.parse().ok().map(Place::Post),
            (Self::Discs, None) => {
                word.parse().ok().filter(|&n| n <= discs).and_then(Disc::new).map(Place::Disc)
            }
        }
    }
}
