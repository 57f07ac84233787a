//! Learns how a list writes the names of its posts, so that a report can write them alike.

use hanoi::Post;

use super::line::Written;
use super::pattern::without_colors;
use super::posts::{Name, Posts};
use super::tokens::post_named;

/// The words or letters that the moves so far have used for each post.
#[derive(Default)]
pub struct Spelling([Option<String>; 3]);

impl Spelling {
    /// Notes the names in the line `text`, which holds the move `written`.
    pub fn learn(&mut self, text: &str, written: Written, posts: &Posts) {
        let (Name::Post(from), Name::Post(to)) = (written.from, written.to) else { return };
        let text = without_colors(text);
        let find = |post: Post, is_letter: bool| {
            let words = text.split(|letter: char| !letter.is_ascii_alphabetic());
            let mut words = words.filter(|word| (word.len() == 1) == is_letter);
            words.rfind(|word| post_named(word, posts) == Some(Name::Post(post)))
        };
        // An `a` may be the article, so only a B or a C shows that the posts are letters.
        match find(from.max(to), true) {
            Some("b" | "c") => self.0 = ["a", "b", "c"].map(|name| Some(name.to_owned())),
            Some(_) => self.0 = ["A", "B", "C"].map(|name| Some(name.to_owned())),
            None => {
                for post in [from, to] {
                    self.0[post] = find(post, false).map(String::from);
                }
            }
        }
    }

    /// The name of each post. One that the list has not named gets a name of the same sort.
    pub fn names(self) -> [String; 3] {
        let has_any = |sides: &[&str]| {
            self.0.iter().flatten().any(|name| sides.contains(&&*name.to_lowercase()))
        };
        let usual = if self.0.iter().all(Option::is_none) {
            ["A", "B", "C"]
        } else if has_any(&["left", "middle", "right"]) {
            ["left", "middle", "right"]
        } else {
            ["source", "auxiliary", "target"]
        };
        Post::ALL.map(|post| self.0[post].clone().unwrap_or_else(|| usual[post].to_owned()))
    }
}
