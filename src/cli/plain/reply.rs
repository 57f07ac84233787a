//! What a line typed in line-by-line play means.

use clap::ValueEnum;
use hanoi::{Disc, Post};

use crate::game::Event;

/// How the player names a move.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum MoveInput {
    /// The source post, then the target post
    Posts,
    /// A disc, then the disc or the post (p1 to p3) to put it on; implies --plain
    Discs,
}

#[derive(Clone, Copy)]
pub enum Place {
    Post(Post),
    Disc(Disc),
}

#[derive(Clone, Copy)]
pub enum Reply {
    Blank,
    Place(Place),
    Move(Place, Place),
    Event(Event),
    Help,
    Quit,
    Nonsense,
}

impl MoveInput {
    pub fn question(self, has_source: bool) -> &'static str {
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

    pub fn read(self, line: &str, discs: u8) -> Reply {
        let line = line.to_lowercase();
        let is_gap = |gap: char| gap.is_whitespace() || matches!(gap, ',' | '-' | '>' | '→');
        let words =
            line.split(is_gap).filter(|word| !matches!(*word, "" | "from" | "to" | "on" | "onto"));
        let place = |word: &str| self.place(word, discs);
        let reply = match words.collect::<Vec<_>>()[..] {
            [] if line.trim().is_empty() => Some(Reply::Blank),
            ["u" | "undo"] => Some(Reply::Event(Event::Undo)),
            ["y" | "redo"] => Some(Reply::Event(Event::Redo)),
            ["r" | "restart"] => Some(Reply::Event(Event::Restart)),
            ["h" | "hint"] => Some(Reply::Event(Event::Hint)),
            ["?" | "help"] => Some(Reply::Help),
            ["q" | "quit" | "exit"] => Some(Reply::Quit),
            [pair] if self == Self::Posts && pair.len() == 2 => pair
                .split_at_checked(1)
                .and_then(|(from, to)| Some(Reply::Move(place(from)?, place(to)?))),
            [word] => place(word).map(Reply::Place),
            [from, to] => place(from).zip(place(to)).map(|(from, to)| Reply::Move(from, to)),
            _ => None,
        };
        reply.unwrap_or(Reply::Nonsense)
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
