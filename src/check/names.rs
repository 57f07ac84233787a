//! Finds the words with which a list names its posts, so that a message can quote them.

use std::collections::BTreeSet;

use hanoi::Post;
use regex::regex;

use super::line::Written;
use super::posts::{Name, Posts};
use super::tokens::{has_case, post_named};
use crate::wording::echoed;

/// The word or letter that the moves so far have used for each post.
#[derive(Default)]
pub struct Spelling([Option<String>; 3]);

impl Spelling {
    /// Notes the names in the line `text`, which holds the move `written`.
    pub fn learn(&mut self, text: &str, written: Written, posts: &Posts) {
        let (Name::Post(from), Name::Post(to)) = (written.from, written.to) else { return };
        let find = |post: Post, is_letter: bool| {
            let words = text.split(|letter| !has_case(letter));
            let mut words = words.filter(|word| (word.len() == 1) == is_letter);
            words.rfind(|word| post_named(word, posts) == Some(Name::Post(post)))
        };
        // An `a` may be the article, so only a B or a C shows that the posts are letters.
        if let Some(name) = find(from.max(to), true) {
            let names = if matches!(name, "b" | "c") { ["a", "b", "c"] } else { ["A", "B", "C"] };
            self.0 = names.map(|name| Some(name.to_owned()));
        } else {
            self.0[from] = find(from, false).map(String::from);
            self.0[to] = find(to, false).map(String::from);
        }
    }

    /// The name of each post. A post that the list never names gets a name of the same sort as the
    /// others.
    pub fn names(self) -> [String; 3] {
        let sides = ["left", "middle", "right"];
        let is_side = |name: &String| sides.contains(&&*name.to_lowercase());
        let usual = match self.0 {
            [None, None, None] => ["A", "B", "C"],
            _ if self.0.iter().flatten().any(is_side) => sides,
            _ => ["source", "auxiliary", "target"],
        };
        Post::ALL.map(|post| self.0[post].clone().unwrap_or_else(|| usual[post].to_owned()))
    }
}

/// The words that seem to stand for posts in `lines` but are not known as names, as in `'P' or 'Q'`.
/// They are in alphabetical order, which says nothing about the order of the posts.
///
/// Two lines that differ in exactly two words are taken for moves, and those words for their posts.
/// Returns `None` if that gives no unknown word, or more words than there are posts.
pub fn unknown_names(lines: &[String], posts: &Posts) -> Option<String> {
    // Chinese and Japanese have no spaces, so each of their characters counts as a word.
    let word = regex!(r"[\p{L}\p{M}--\u{3000}-\u{9fff}]+|\p{L}");
    let words = |line| word.find_iter(line).map(|found| found.as_str()).collect();
    let rows: Vec<Vec<&str>> = lines.iter().map(String::as_str).map(words).collect();
    let mut names = BTreeSet::new();
    for (one, other) in rows.iter().flat_map(|one| rows.iter().map(move |other| (one, other))) {
        let changed: Vec<_> = one.iter().zip(other).filter(|(old, new)| old != new).collect();
        if one.len() == other.len() && changed.len() == 2 {
            names.extend(changed.iter().map(|&(&name, _)| name));
        }
    }
    let unknown = names.iter().filter(|name| post_named(name, posts).is_none());
    let quoted: Vec<_> = unknown.map(|name| format!("'{}'", echoed(name))).collect();
    (names.len() <= 3 && !quoted.is_empty()).then(|| quoted.join(" or "))
}
