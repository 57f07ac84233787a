//! Picks out a line's numbers and names of posts, each with the keyword that leads to it.

use hanoi::Post;

use super::tokens::{Label, Token};

/// How many words may stand between `from` or `to` and its post, as in `to the rod C`.
const REACH: usize = 2;

#[derive(Clone, Copy)]
pub struct Value {
    pub token: Token,
    pub label: Option<Label>,
    /// Whether a word without a meaning of its own stands before it, as in `plate 2`.
    pub after_word: bool,
}

pub fn find(tokens: &[Token], values: &mut Vec<Value>) {
    values.clear();
    let (mut label, mut words) = (None, 0);
    for (index, &token) in tokens.iter().enumerate() {
        let rest = &tokens[index + 1..];
        let next = rest.first().copied();
        let names_a_post = matches!(label, Some(Label::From | Label::To | Label::Via));
        let is_article = token == Token::A
            && !names_a_post
            && next.is_some_and(|next| next.is_word() && next != Token::Label(Label::To));
        match token {
            // In `from source A` or `to target C`, the first keyword holds.
            Token::Label(Label::From | Label::To) if names_a_post && words == 0 => {}
            Token::Label(keyword) | Token::Arrow(keyword) => {
                // What comes before a whole sentence is a prompt, a time or a count.
                if keyword == Label::Move
                    && [Label::From, Label::To].iter().all(|&end| rest.contains(&Token::Label(end)))
                {
                    values.retain(|value| value.label.is_some());
                }
                (label, words) = (Some(keyword), 0);
            }
            Token::Stop if words > 0 => label = None,
            Token::Stop => {}
            _ if token.is_word() || is_article => {
                words += 1;
                label = label.filter(|_| names_a_post && words <= REACH);
            }
            _ => {
                let token = if token == Token::A { Token::Post(Post::One) } else { token };
                let is_number = matches!(token, Token::Number(..) | Token::OddNumber);
                let is_step = is_number
                    && values.is_empty()
                    && next == Some(Token::Stop)
                    && (label == Some(Label::Move) || index == 0);
                let given = if is_step {
                    Some(Label::Step)
                } else {
                    label.filter(|_| is_number || names_a_post)
                };
                values.push(Value { token, label: given, after_word: words > 0 });
                (label, words) = (None, 0);
            }
        }
    }
}
