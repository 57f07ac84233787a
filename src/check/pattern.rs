//! Reads a line of a move list by the wording that `--pattern` gives.

use regex::{Captures, Regex, escape};

use super::line::{Role, Written};
use super::posts::Posts;
use super::tokens::{color_code, post_named};

const FIELDS: [&str; 3] = ["{from}", "{to}", "{disc}"];
const LONGEST_PATTERN: usize = 1000;
/// The expression for a post in a line that may have misnamed it.
const ANY_WORD: &str = r"(?-u:\w{1,32})";

/// The wording of a move, compiled to regular expressions.
pub struct Pattern {
    /// An expression for each way to name the posts. They are tried one at a time, so that `3 A`
    /// is no move in `Step 3 A C`.
    moves: Vec<Regex>,
    /// The expression with any words for the posts, which finds a move that misnames one. It is
    /// `None` if the pattern is nothing but its fields, since any two words would then match.
    broken_move: Option<Regex>,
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
        } else if text.chars().count() > LONGEST_PATTERN {
            return Err("the limit is 1,000 characters; {} stands for any text");
        }
        let moves = posts.expressions().into_iter().map(|post| compile(text, &post));
        let has_wording = text.split_whitespace().any(|word| !FIELDS.contains(&word));
        let broken_move = has_wording.then(|| compile(text, ANY_WORD)).transpose()?;
        Ok(Self { moves: moves.collect::<Result<_, _>>()?, broken_move })
    }

    /// Returns the moves in a line, each with the text before it, and then the text after the last
    /// move. The line must have no colour codes.
    pub fn read<'t>(&self, text: &'t str, posts: &Posts) -> (Vec<(&'t str, Written)>, &'t str) {
        let (mut moves, mut end) = (Vec::new(), 0);
        let regex = self.moves.iter().find(|regex| regex.is_match(text));
        for found in regex.into_iter().flat_map(|regex| regex.captures_iter(text)) {
            if let Some(written) = written(&found, posts) {
                moves.push((&text[end..found.get_match().start()], written));
                end = found.get_match().end();
            }
        }
        (moves, &text[end..])
    }

    /// Whether `text` matches the pattern but for one post, as `A -> D` does. A prompt or a trace
    /// may do that by chance. So the match must take in every word of the text, or else come after
    /// the first move (`has_begun`) with two names that look alike.
    pub fn has_broken_move(&self, text: &str, posts: &Posts, has_begun: bool) -> bool {
        let Some(found) = self.broken_move.as_ref().and_then(|regex| regex.captures(text)) else {
            return false;
        };
        let (from, to, span) = (&found["from"], &found["to"], found.get_match().range());
        let has_words = |text: &str| text.contains(char::is_alphabetic);
        let is_whole = !has_words(&text[..span.start]) && !has_words(&text[span.end..]);
        let are_alike = has_words(from) == has_words(to) && from.len() == to.len();
        let has_one_post = post_named(from, posts).is_some() != post_named(to, posts).is_some();
        has_one_post && (is_whole || has_begun && are_alike)
    }
}

fn written(found: &Captures, posts: &Posts) -> Option<Written> {
    let disc = found.name("disc").and_then(|disc| disc.as_str().parse().ok());
    Some(Written {
        from: post_named(&found["from"], posts)?,
        to: post_named(&found["to"], posts)?,
        number: disc.map(|disc| (disc, Role::Disc)),
        is_source_told: true,
        is_target_told: true,
    })
}

/// Turns a pattern into a regular expression, in which `post` is the expression for a post.
fn compile(pattern: &str, post: &str) -> Result<Regex, &'static str> {
    let stretches = pattern.trim().split("{}").map(|stretch| {
        // A field at either end must not match a part of a word or a number.
        let opens = FIELDS.iter().any(|field| stretch.starts_with(field));
        let closes = FIELDS.iter().any(|field| stretch.ends_with(field));
        let start = if opens { r"(?-u:\b{start-half})" } else { "" };
        let end = if closes { r"(?-u:\b{end-half})" } else { "" };
        format!("{start}{}{end}", escape(stretch))
    });
    let mut expression = stretches.collect::<Vec<_>>().join(".*?");
    expression = expression.split_whitespace().collect::<Vec<_>>().join(r"\s+");
    for (name, value) in [("disc", "[0-9]{1,19}"), ("from", post), ("to", post)] {
        expression = expression.replace(&format!(r"\{{{name}\}}"), &format!("(?<{name}>{value})"));
    }
    Regex::new(&expression).map_err(|_| "the names of the posts are too long")
}

/// A line without its colour codes.
pub fn without_colors(mut text: &str) -> String {
    let mut plain = String::new();
    while let Some(at) = text.find('\x1b') {
        plain.push_str(&text[..at]);
        text = &text[at + color_code(&text[at..])..];
    }
    plain + text
}
