//! Picks out a line's numbers and names of posts, each with the keyword that leads to it.

use hanoi::Post;

use super::posts::Posts;
use super::tokens::{Label, Token};

/// How many words may stand between `from` or `to` and its post, as in `to the rod C`.
const REACH: usize = 2;

#[derive(Clone, Copy)]
pub struct Value {
    pub token: Token,
    pub label: Option<Label>,
    /// Whether a word that is no keyword stands before the value, as in `plate 2`.
    pub after_word: bool,
}

impl Value {
    /// Whether no keyword has given the value another meaning, so that it may be taken for a post.
    pub fn is_free(&self) -> bool {
        matches!(self.label, None | Some(Label::Move))
    }
}

/// Fills `values` with the numbers and posts among `tokens`.
pub fn find(tokens: &[Token], values: &mut Vec<Value>) {
    values.clear();
    // The keyword that waits for its value, and how many other words have followed it.
    let (mut label, mut words) = (None, 0);
    let last = |keyword| tokens.iter().rposition(|&token| token == Token::Label(keyword));
    let (last_sentence, mut labelled) = (last(Label::From).min(last(Label::To)), 0);
    for (index, &token) in tokens.iter().enumerate() {
        let next = tokens.get(index + 1).copied();
        let names_a_post = matches!(label, Some(Label::From | Label::To | Label::Via));
        let is_a_word = token == Token::A && !names_a_post && is_word_a(&tokens[..index], next);
        let ends_count = matches!(tokens[..index], [.., Token::Word, Token::Number(1, _)]);
        match token {
            // In `Solution for 1 disk: 1 3`, the number after `disk` is not the disc.
            Token::Label(Label::Disc) if ends_count && next == Some(Token::Stop) => words += 1,
            // In `from source A` or `to target C`, the second word is not a keyword.
            Token::Label(Label::From | Label::To) if names_a_post && words == 0 => {}
            Token::Label(keyword) | Token::Arrow(keyword) => {
                // In `[12] move from A to C`, the unlabelled values before `move` are a prompt, a
                // time or a count.
                if keyword == Label::Move && Some(index) < last_sentence {
                    values.extract_if(labelled.., |value| value.label.is_none()).for_each(drop);
                    labelled = values.len();
                }
                (label, words) = (Some(keyword), 0);
            }
            Token::Stop if words > 0 => label = None,
            Token::Stop => {}
            _ if token.is_word() || is_a_word => {
                words += 1;
                label = label.filter(|_| names_a_post && words <= REACH);
            }
            _ => {
                let token = if token == Token::A { Token::Post(Post::One) } else { token };
                let is_number = token.is_number();
                let labels_line = is_number
                    && values.is_empty()
                    && next == Some(Token::Stop)
                    && (label == Some(Label::Move) || index == 0);
                let keyword = label.filter(|_| is_number || names_a_post);
                let given = if labels_line { Some(Label::Line) } else { keyword };
                values.push(Value { token, label: given, after_word: words > 0 });
                (label, words) = (None, 0);
            }
        }
    }
}

/// Whether an `a` is a word and not post A, as in `move a disk` or `de B a C`.
fn is_word_a(before: &[Token], next: Option<Token>) -> bool {
    let Some(next) = next else { return false };
    let is_between =
        |kind: fn(Token) -> bool| before.last().copied().is_some_and(kind) && kind(next);
    next.is_word() && next != Token::Label(Label::To)
        || is_between(Token::is_name)
        || is_between(Token::is_number)
}

/// Gives the values in a table's row the labels of the heading's columns. If the heading has more
/// words than the row has values, only its keywords count as columns.
pub fn label_columns(heading: &[Token], row: &[Token], values: &mut [Value]) {
    let has_all = heading.len() == values.len();
    let columns = heading.iter().filter(|word| has_all || matches!(word, Token::Label(_)));
    let has_own_words = row.iter().any(|token| token.is_word() || matches!(token, Token::Arrow(_)));
    if columns.clone().count() == values.len() && !has_own_words {
        for (value, column) in values.iter_mut().zip(columns) {
            if let Token::Label(label) = *column {
                value.label.get_or_insert(label);
            }
        }
    }
}

/// Splits a last value like `AC` or `13` into a source and a target, unless keywords already give
/// those.
pub fn split_last_pair(values: &mut Vec<Value>, posts: &Posts) {
    let has_ends = values.iter().any(|value| matches!(value.label, Some(Label::From | Label::To)));
    // `12 13` may be a numbered move, but `12 13 23` is three moves.
    let pairs =
        values.iter().filter(|value| value.is_free() && matches!(value.token, Token::Number(_, 2)));
    let Some(last) = values.last().filter(|_| !has_ends && pairs.count() <= 2) else { return };
    let pair = match last.token {
        Token::Pair(from, to) => [from, to].map(Token::Post),
        Token::Number(pair, 2) if last.is_free() && !posts.are_given() => {
            [pair / 10, pair % 10].map(|digit| Token::Number(digit, 1))
        }
        _ => return,
    };
    values.pop();
    for (token, label) in pair.into_iter().zip([Label::From, Label::To]) {
        values.push(Value { token, label: Some(label), after_word: false });
    }
}

/// How many of a line's values could be posts, for each way to write a post.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PostCount {
    pub names: usize,
    pub digits: usize,
    /// Numbers of two digits, such as `13`, which could be a source and a target.
    pub digit_pairs: usize,
}

/// Counts the `values` that could be posts.
pub fn count_posts(values: &[Value], posts: &Posts) -> PostCount {
    let mut count = PostCount::default();
    for value in values {
        match value.token {
            Token::Post(_) => count.names += 1,
            Token::Pair(..) => count.names += 2,
            Token::Number(pair, 2) if !posts.are_given() => {
                count.digit_pairs += usize::from(pair / 10 <= 3 && pair % 10 <= 3);
            }
            Token::Number(number, _) if posts.numbered(number).is_some() => count.digits += 1,
            _ => {}
        }
    }
    count
}
