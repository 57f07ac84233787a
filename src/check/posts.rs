//! The names that a list gives to the posts.

use std::cmp::Reverse;
use std::str::FromStr;

use hanoi::Post;

use crate::wording::echoed;

/// A regular expression for the usual names of the posts. Of two that start alike, the longer comes
/// first.
const USUAL_NAMES: &str = "(?i-u:auxiliary|aux|a|b|centre|center|c|left|middle|mid|right|source|src|\
    spare|helper|temp|target|destination|dest|dst)";

/// A post as the list gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// A digit from 0 to 3. Its post depends on whether the list counts from 0 or from 1.
    Digit(u8),
    Post(Post),
}

impl Name {
    pub fn is_digit(self) -> bool {
        matches!(self, Self::Digit(_))
    }
}

/// The three names from `--posts`, which replace the usual names. It is empty without that option.
#[derive(Clone, Debug, Default)]
pub struct Posts(Vec<String>);

impl FromStr for Posts {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let names: Vec<_> = text.split(',').map(|name| name.trim().to_owned()).collect();
        if names.len() != 3 || names.iter().any(String::is_empty) {
            return Err("expected the names of posts 1, 2 and 3 with commas, such as P,Q,R");
        }
        if (0..3).any(|index| is_same(&names[index], &names[(index + 1) % 3])) {
            return Err("each post needs a name of its own, such as P,Q,R");
        }
        Ok(Self(names))
    }
}

impl Posts {
    pub fn are_given(&self) -> bool {
        !self.0.is_empty()
    }

    /// The length in bytes and the post of the longest name from `--posts` that `text` starts with.
    pub fn at_start(&self, text: &str) -> Option<(usize, Post)> {
        let starts = |name: &str| text.get(..name.len()).is_some_and(|start| is_same(start, name));
        let found = self.0.iter().zip(Post::ALL).filter(|(name, _)| starts(name));
        found.map(|(name, post)| (name.len(), post)).max()
    }

    /// A regular expression for the name of a post, for each way in which a list may name its posts.
    pub fn expressions(&self) -> Vec<String> {
        if !self.are_given() {
            return vec![USUAL_NAMES.to_owned(), r"[0-3０-３](?:\.0+)?".to_owned()];
        }
        let mut names = self.0.clone();
        names.sort_by_key(|name| Reverse(name.len()));
        let expression = |name: &String| match name.len() {
            1 => regex::escape(name),
            _ => format!("(?i-u:{})", regex::escape(name)),
        };
        vec![names.iter().map(expression).collect::<Vec<_>>().join("|")]
    }

    /// The post that a number names.
    pub fn numbered(&self, number: u64) -> Option<Name> {
        let given = self.0.iter().position(|name| name.parse() == Ok(number));
        let digit = (number <= 3 && !self.are_given()).then_some(Name::Digit(number as u8));
        given.map(|index| Name::Post(Post::ALL[index])).or(digit)
    }

    /// How a message names a post.
    pub fn describe(&self, name: Name) -> String {
        match name {
            Name::Digit(digit) => digit.to_string(),
            Name::Post(post) if self.are_given() => echoed(&self.0[post as usize]),
            Name::Post(post) => ["A (left)", "B (middle)", "C (right)"][post].to_owned(),
        }
    }
}

/// Whether two names are equal. Case is ignored, except in a single letter, since `a` is a word in
/// many languages.
fn is_same(one: &str, other: &str) -> bool {
    one == other || one.len() > 1 && one.eq_ignore_ascii_case(other)
}
