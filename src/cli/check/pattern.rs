//! Reads a line of a move list by the wording that `--pattern` gives.

use regex_lite::{Captures, Regex, escape};

use super::line::{Kind, Line, NO_POST, Role, Written};
use super::posts::Posts;
use super::tokens::color_code;

const FIELDS: [&str; 3] = ["{from}", "{to}", "{disc}"];

pub struct Pattern {
    /// One for each way to name the posts, so that `3 A` is no move in `Step 3 A C`.
    moves: Vec<Regex>,
    /// The same with any words for the posts, unless the pattern is nothing but its fields.
    near_miss: Option<Regex>,
}

impl Pattern {
    pub fn new(text: &str, posts: &Posts) -> Result<Self, &'static str> {
        let is_name = |name: &str| !name.is_empty() && name.chars().all(char::is_alphanumeric);
        let braced = text.split('{').skip(1).filter_map(|rest| rest.split_once('}'));
        let fields = braced.filter(|(name, _)| is_name(name)).count();
        let counts = FIELDS.map(|field| text.matches(field).count());
        if fields > counts.iter().sum() {
            return Err("the fields are {from}, {to}, {disc}, and {} for any text");
        } else if !matches!(counts, [1, 1, 0 | 1]) {
            return Err("it needs {from} and {to} once each, and {disc} at most once");
        }
        let moves = posts.expressions().into_iter().map(|post| compile(text, &post));
        let has_wording = text.split_whitespace().any(|word| !FIELDS.contains(&word));
        let near_miss = has_wording.then(|| compile(text, r"\w+")).transpose()?;
        Ok(Self { moves: moves.collect::<Result<_, _>>()?, near_miss })
    }

    /// The moves in a line, or else one line that is skipped or cannot be read.
    pub fn read(&self, text: &str, posts: &Posts, has_begun: bool) -> Vec<Line> {
        let line = |kind, written| Line { kind, written, wording: String::new() };
        let text = without_colors(text);
        let regex = self.moves.iter().find(|regex| regex.is_match(&text)).unwrap_or(&self.moves[0]);
        let moves = regex.captures_iter(&text).map(|found| written(&found, posts).ok_or(NO_POST));
        let lines: Vec<_> = moves.map(|written| line(Kind::Move, written)).collect();
        let has_begun = has_begun || !lines.is_empty();
        if regex.split(&text).any(|rest| self.has_broken_move(rest, posts, has_begun)) {
            vec![line(Kind::Move, Err(NO_POST))]
        } else if lines.is_empty() {
            vec![line(Kind::Remark, Err("it does not match the pattern"))]
        } else {
            lines
        }
    }

    /// Whether the text matches but for one post, as `A -> D` does. Prompts and traces may do that
    /// too, so the match must hold all the words, or be among the moves and have posts of one kind.
    fn has_broken_move(&self, text: &str, posts: &Posts, has_begun: bool) -> bool {
        let Some(near_miss) = &self.near_miss else { return false };
        let Some(found) = near_miss.captures(text) else { return false };
        let (from, to) = (&found["from"], &found["to"]);
        let has_words = |text: &str| text.contains(char::is_alphabetic);
        let is_whole = !near_miss.splitn(text, 2).any(has_words);
        let are_alike = has_words(from) == has_words(to) && from.len() == to.len();
        let has_one_post = posts.named(from).is_some() != posts.named(to).is_some();
        has_one_post && (is_whole || has_begun && are_alike)
    }
}

fn written(found: &Captures, posts: &Posts) -> Option<Written> {
    let number = found.name("disc").and_then(|disc| disc.as_str().parse().ok());
    let number = number.map(|disc| (disc, Role::Disc));
    Some(Written { from: posts.named(&found["from"])?, to: posts.named(&found["to"])?, number })
}

/// The pattern as a regular expression, given the one for a post.
fn compile(pattern: &str, post: &str) -> Result<Regex, &'static str> {
    let stretches = pattern.trim().split("{}").map(|stretch| {
        // A field at either end must not match a part of a word or a number.
        let opens = FIELDS.iter().any(|field| stretch.starts_with(field));
        let closes = FIELDS.iter().any(|field| stretch.ends_with(field));
        let start = if opens { r"\b{start-half}" } else { "" };
        let end = if closes { r"\b{end-half}" } else { "" };
        format!("{start}{}{end}", escape(stretch))
    });
    let mut expression = stretches.collect::<Vec<_>>().join(".*?");
    expression = expression.split_whitespace().collect::<Vec<_>>().join("[\\s\u{a0}\u{3000}]+");
    for (name, value) in [("disc", r"\d{1,19}"), ("from", post), ("to", post)] {
        expression = expression.replace(&format!(r"\{{{name}\}}"), &format!("(?<{name}>{value})"));
    }
    Regex::new(&expression).map_err(|_| "it is too long")
}

fn without_colors(text: &str) -> String {
    let mut plain = text.to_owned();
    while let Some(at) = plain.find('\x1b') {
        plain.drain(at..at + color_code(&plain[at..]));
    }
    plain
}
