//! A position in words, for players who use a screen reader.

use hanoi::{Position, Post};

/// Describes `position` in three lines, with a sentence for each post.
pub fn position_in_words(position: Position) -> String {
    let sentence = |post: Post| {
        let discs: Vec<_> = position.discs_on(post).map(|disc| disc.to_string()).collect();
        match &discs[..] {
            [] => format!("Post {post} is empty."),
            [disc] => format!("Post {post} has disc {disc}."),
            [upper @ .., lowest] => {
                format!("Post {post} has discs {} and {lowest}, from the top.", upper.join(", "))
            }
        }
    };
    Post::ALL.map(sentence).join("\n")
}
