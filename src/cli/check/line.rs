//! The one rule that reads a line of a move list. The manual states it for users.

use std::fmt;

use hanoi::Post;

use super::drawing::is_drawing;
use super::tokens::{Label, Token, tokenize};
use super::values::{self, Value};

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
    /// A move that no keyword or arrow vouches for, and so may be a title: `Lab 1, part 2`.
    Loose(Written),
    Unreadable(&'static str),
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
        values::find(&self.tokens, &mut self.values);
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
                let is_loose = self.values.iter().all(|value| value.label.is_none())
                    && self.values.iter().any(|value| value.after_word);
                self.written(is_tuple)
                    .map_or_else(Line::Unreadable, if is_loose { Line::Loose } else { Line::Move })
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
        let is_phrase =
            |three: &[Token]| matches!(three, [Token::Label(Label::To), Token::A, Token::Word]);
        match self.values[..] {
            _ if self.tokens.windows(3).any(joins_two) => true,
            // `Welcome to a puzzle`.
            [Value { token: Token::Post(_), .. }]
                if self.tokens.windows(3).any(is_phrase)
                    && !says(Label::Move)
                    && !says(Label::From) =>
            {
                false
            }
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

#[cfg(test)]
mod tests;
