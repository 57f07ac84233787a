//! The one rule that reads a line of a move list. The manual states it for users.

use std::fmt;

use hanoi::Post;

use super::tokens::{Label, Token, tokenize};

/// How many words may stand between `from` or `to` and its post, as in `to the rod C`.
const REACH: usize = 2;

/// A post as the list gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Name {
    /// From 0 to 3. Which post that is depends on the numbering.
    Digit(u8),
    Post(Post),
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Digit(digit) => write!(f, "{digit}"),
            Self::Post(post) => write!(f, "{}", ["A (left)", "B (middle)", "C (right)"][post]),
        }
    }
}

/// A number beside the posts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Disc(u64),
    /// The disc or the count of moves: the line alone does not tell.
    Either(u64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub from: Name,
    pub to: Name,
    pub extra: Option<Extra>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    /// A title, a total or a drawing.
    Remark,
    /// It is worded like a move, but may open or close a list: `3 disks from A to C`, `from,to`.
    Summary,
    /// A lone number, which may be a total, and the move that it is if not.
    Bare(u64, Option<Written>),
    Move(Written),
    Unreadable(&'static str),
}

#[derive(Clone, Copy)]
struct Value {
    token: Token,
    label: Option<Label>,
    /// Whether a word without a meaning of its own stands before it, as in `plate 2`.
    after_word: bool,
}

/// Reads lines, with buffers that last from one to the next.
#[derive(Default)]
pub struct Reader {
    tokens: Vec<Token>,
    values: Vec<Value>,
}

impl Reader {
    pub fn read(&mut self, text: &str) -> Line {
        if is_drawing(text) {
            return Line::Remark;
        }
        tokenize(text, &mut self.tokens);
        self.find_values();
        if let [Token::Number(number, _)] = self.tokens[..]
            && !is_row(text)
        {
            return Line::Bare(number, self.written(false).ok());
        }
        match (
            self.looks_like_a_move() || is_row(text) && !self.values.is_empty(),
            self.counts_something() || self.names_columns(),
        ) {
            (false, _) => Line::Remark,
            (true, true) => Line::Summary,
            (true, false) => {
                let is_tuple = text.trim_start().starts_with(['[', '(']) && text.contains(',');
                self.written(is_tuple).map_or_else(Line::Unreadable, Line::Move)
            }
        }
    }

    /// Picks out the numbers and names of posts, each with the keyword that leads to it.
    fn find_values(&mut self) {
        self.values.clear();
        let (mut label, mut words) = (None, 0);
        for (index, &token) in self.tokens.iter().enumerate() {
            let next = self.tokens.get(index + 1).copied();
            let names_a_post = matches!(label, Some(Label::From | Label::To | Label::Via));
            let is_article = token == Token::A
                && !names_a_post
                && next.is_some_and(|next| next.is_word() && next != Token::Label(Label::To));
            match token {
                // In `from source A` or `to target C`, the first keyword holds.
                Token::Label(Label::From | Label::To) if names_a_post && words == 0 => {}
                Token::Label(keyword) | Token::Arrow(keyword) => {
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
                        && self.values.is_empty()
                        && next == Some(Token::Stop)
                        && (label == Some(Label::Move) || index == 0);
                    let given = if is_step {
                        Some(Label::Step)
                    } else {
                        label.filter(|_| is_number || names_a_post)
                    };
                    self.values.push(Value { token, label: given, after_word: words > 0 });
                    (label, words) = (None, 0);
                }
            }
        }
    }

    fn has(&self, label: Label) -> bool {
        self.values.iter().any(|value| value.label == Some(label))
    }

    fn looks_like_a_move(&self) -> bool {
        let says = |label| self.tokens.contains(&Token::Label(label));
        let has_words = self.tokens.iter().any(|token| token.is_word());
        let is_post = |value: &Value| matches!(value.token, Token::Post(_) | Token::Number(_, 1));
        let is_tally = |pair: &[Token]| matches!(pair, [Token::Plural | Token::Moves, Token::Stop]);
        let joins_two = |three: &[Token]| matches!(three, [before, Token::Arrow(_), after] if *before != Token::Stop && *after != Token::Stop);
        match self.values[..] {
            _ if self.tokens.windows(3).any(joins_two) => true,
            _ if self.has(Label::From)
                || self.has(Label::To)
                || says(Label::From) && says(Label::To) =>
            {
                true
            }
            [] => false,
            _ if !has_words => true,
            _ if self.tokens.windows(2).any(is_tally) => false,
            [.., one, other] if is_post(&one) && is_post(&other) => true,
            _ => {
                says(Label::Move)
                    && !self.tokens.contains(&Token::Sum)
                    && !self.values[0].after_word
                    || self.values.len() > 1 && (self.has(Label::Disc) || self.has(Label::Step))
            }
        }
    }

    fn counts_something(&self) -> bool {
        let is_amount = |(index, pair): (usize, &[Token])| match pair {
            [Token::Number(..), Token::Plural] | [Token::Sum, _] => true,
            [Token::Number(..), Token::Moves] => self
                .tokens
                .get(index + 2)
                .is_none_or(|&next| next.is_word() && next != Token::Label(Label::From)),
            _ => false,
        };
        !self.has(Label::Disc) && self.tokens.windows(2).enumerate().any(is_amount)
    }

    fn names_columns(&self) -> bool {
        let ends = self
            .tokens
            .iter()
            .filter(|token| matches!(token, Token::Label(Label::From | Label::To)));
        let pair = [Label::From, Label::To].map(Token::Label);
        self.values.is_empty() && ends.count() == 2 && self.tokens.windows(2).any(|two| two == pair)
    }

    /// Takes the posts out of the values, and makes what sense it can of the rest.
    fn written(&mut self, is_tuple: bool) -> Result<Written, &'static str> {
        let (from, to) = self.take_posts()?;
        if matches!(from, Name::Digit(_)) != matches!(to, Name::Digit(_)) {
            return Err("it needs two posts, named in the same way");
        }
        self.values.retain(|value| !matches!(value.label, Some(Label::Step | Label::Via)));
        let labelled = self.values.iter().find(|value| value.label == Some(Label::Disc));
        let extra = match (labelled, &self.values[..]) {
            (_, []) => None,
            (None, [only]) if !only.after_word && !is_tuple => Some(Extra::Either(number(only)?)),
            (_, [disc]) => Some(Extra::Disc(number(disc)?)),
            (_, [one, other]) => {
                number(one).and(number(other))?;
                Some(Extra::Disc(number(labelled.unwrap_or(other))?))
            }
            _ => return Err("it has too many numbers; write one move a line"),
        };
        Ok(Written { from, to, extra })
    }

    fn take_posts(&mut self) -> Result<(Name, Name), &'static str> {
        if !self.has(Label::From) && !self.has(Label::To) {
            let run_together = match self.values.last() {
                Some(Value { token: Token::Pair(from, to), .. }) => {
                    Some((Name::Post(*from), Name::Post(*to)))
                }
                Some(&Value {
                    token: Token::Number(pair, 2),
                    label: None | Some(Label::Move),
                    ..
                }) => Some((digit(pair / 10)?, digit(pair % 10)?)),
                _ => None,
            };
            if let Some(posts) = run_together {
                self.values.pop();
                return Ok(posts);
            }
        }
        let to = self.take_post(Label::To)?;
        let from = self.take_post(Label::From)?;
        if self.has(Label::From) || self.has(Label::To) {
            return Err("it has too many posts; write one move a line");
        }
        Ok((from, to))
    }

    /// The value with a label, or else the last one that is free.
    fn take_post(&mut self, label: Label) -> Result<Name, &'static str> {
        const LACK: &str = "it needs both a source and a target";
        let labelled = self.values.iter().position(|value| value.label == Some(label));
        // After `from X`, with X no post, no other value may stand in.
        let was_promised = self.tokens.contains(&Token::Label(label))
            || self.tokens.contains(&Token::Arrow(label));
        let is_free = |value: &Value| matches!(value.label, None | Some(Label::Move));
        let free = || self.values.iter().rposition(is_free).filter(|_| !was_promised);
        let index = labelled.or_else(free).ok_or(if was_promised { NO_POST } else { LACK })?;
        match self.values.remove(index).token {
            Token::Post(post) => Ok(Name::Post(post)),
            Token::Number(number, 1) => digit(number),
            _ => Err(NO_POST),
        }
    }
}

const NO_POST: &str = "the posts are 1-3, 0-2, A-C, or left, middle and right";

fn digit(number: u64) -> Result<Name, &'static str> {
    if number <= 3 { Ok(Name::Digit(number as u8)) } else { Err(NO_POST) }
}

fn number(value: &Value) -> Result<u64, &'static str> {
    match value.token {
        Token::Number(number, _) => Ok(number),
        _ => Err("it has more than a disc and two posts; write one move a line"),
    }
}

/// Whether it is two or three bare cells, like a pair of posts of which one went wrong: `NaN,3`.
fn is_row(text: &str) -> bool {
    let cells = text.split(',').map(str::trim);
    (2..=3).contains(&cells.clone().count()) && !cells.into_iter().any(|cell| cell.contains(' '))
}

/// Whether it is a row of the towers that `solve --towers` draws.
fn is_drawing(text: &str) -> bool {
    let is_disc = |word: &str| {
        let number = word.trim_matches('=');
        word.starts_with('=')
            && word.ends_with('=')
            && number.bytes().all(|byte| byte.is_ascii_digit())
    };
    let is_base = || {
        text.split(['-', ' ']).filter(|label| !label.is_empty()).eq(["1", "2", "3"])
            || text.split(['-', ' ']).filter(|label| !label.is_empty()).eq(["0", "1", "2"])
    };
    text.split_whitespace().all(|word| word == "|" || is_disc(word))
        || text.starts_with('-') && text.trim_end().ends_with('-') && is_base()
}

#[cfg(test)]
mod tests;
