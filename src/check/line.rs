//! Reads a line of a move list by the keywords in it. The manual states the rule for users.

use super::drawing::is_drawing;
use super::posts::{Name, Posts};
use super::tokens::{BLANK, Label, PART, Token, is_caseless, tokenize};
use super::values::{self, PostCount, Value};

pub const NO_MOVE: &str = "it holds no move";
pub const NO_POST: &str = "the posts are 1-3, 0-2, A-C, left, middle and right, or as in --posts";
/// Every row is compared with its heading, so a heading must be short.
const LONGEST_HEADING: usize = 2048;

/// What a number in a move stands for, if it is not one of the two posts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// A keyword, a heading or the pattern says that it is the disc.
    Disc,
    /// The number is taken for the disc, though no keyword says so, as in `plate 2`.
    Guess,
    /// The number may be the disc. It may also count the moves, or be the 1 of `Shift 1 disk`.
    Open { may_count: bool, may_be_wording: bool },
}

/// A move as the list gives it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Written {
    pub from: Name,
    pub to: Name,
    pub number: Option<(u64, Role)>,
    /// Whether the wording leaves no choice of which value is the source, and which the target.
    pub is_source_told: bool,
    pub is_target_told: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineKind {
    /// The towers, drawn or listed.
    Drawing,
    /// A title or a total.
    Remark,
    /// A line that is worded like a move, but may be a heading or a summary: `from,to`, `3 disks
    /// from A to C`.
    Summary,
    /// A lone number, which may be a total or two posts.
    Number(u64),
    /// Two posts among words that are no keywords. It may be a title, such as `Lab 1, part 2`.
    Words,
    /// Two posts, of which the first is taken for the source.
    Pair,
    /// A keyword, an arrow, a heading or the pattern tells the source from the target.
    Move,
}

#[derive(Clone, Debug)]
pub struct ListLine {
    pub kind: LineKind,
    /// The move that the line is, if it is one.
    pub written: Result<Written, &'static str>,
    /// The words and punctuation of the line, with a [`BLANK`] in place of each number and post.
    pub wording: String,
    /// How many of the line's values could be posts.
    pub posts: PostCount,
    /// Whether the line has enough posts or keywords to be a move, even one that is worded unlike
    /// the others.
    pub speaks_of_a_move: bool,
}

impl ListLine {
    /// A line that was not read by its keywords.
    pub fn new(kind: LineKind, written: Result<Written, &'static str>) -> Self {
        Self {
            kind,
            written,
            wording: String::new(),
            posts: PostCount::default(),
            speaks_of_a_move: false,
        }
    }

    pub fn is_move(&self) -> bool {
        self.written.is_ok() && !matches!(self.kind, LineKind::Remark | LineKind::Summary)
    }

    /// The wording, without the commas, brackets and stops at its ends, which only separate one
    /// move from the next.
    pub fn shape(&self) -> &str {
        self.wording
            .trim_start_matches([' ', ',', '['])
            .trim_end_matches([' ', ',', ';', '.', ']', ')'])
    }

    /// For a move with no keyword or arrow to tell its source from its target: the words before and
    /// between its last two values. Moves that share them are read alike, rightly or wrongly.
    pub fn words_around_posts(&self) -> Option<String> {
        if self.written.is_ok_and(|written| written.is_source_told || written.is_target_told) {
            return None;
        }
        let pieces: Vec<_> = self.wording.split(' ').collect();
        let mut values = (0..pieces.len()).rev().filter(|&index| pieces[index] == BLANK);
        let last = values.next()?;
        Some(pieces[values.next().unwrap_or(last).saturating_sub(1)..=last].join(" "))
    }

    /// The words, punctuation and blanks of the wording, without any punctuation at its start.
    pub fn pieces(&self) -> impl Iterator<Item = &str> {
        let is_mark = |piece: &&str| {
            ![BLANK, PART].contains(piece) && !piece.starts_with(char::is_alphabetic)
        };
        self.wording.split(' ').skip_while(is_mark)
    }
}

#[derive(Default)]
pub struct LineReader {
    posts: Posts,
    /// The keywords and other words of the table's heading.
    heading: Vec<Token>,
    /// Whether a line like `从A到C` is taken for a title or a trace, because the list has other lines
    /// that are plainly moves.
    skips_joined_posts: bool,
    tokens: Vec<Token>,
    values: Vec<Value>,
}

impl LineReader {
    pub fn new(posts: Posts, skips_joined_posts: bool) -> Self {
        Self { posts, skips_joined_posts, ..Self::default() }
    }

    /// Splits a line that holds several moves, such as `A->B, A->C`. Returns `None` unless one
    /// separator splits it into parts that are all moves. `whole` is the line read as one move.
    pub fn split<'t>(
        &mut self,
        text: &'t str,
        whole: &ListLine,
    ) -> Option<impl Iterator<Item = &'t str> + use<'t>> {
        if whole.written.is_ok() || !matches!(whole.kind, LineKind::Pair | LineKind::Move) {
            return None;
        }
        // The moves may follow a title, as in `Moves: A->B A->C`.
        let is_title = |title: &str| title.len() > 3 && title.chars().all(char::is_alphabetic);
        let text = text
            .split_once(':')
            .filter(|(title, _)| is_title(title))
            .map_or(text, |(_, rest)| rest);
        let is_filled = |part: &&str| !part.trim_matches(['.', ',', ' ', ']']).is_empty();
        let separators = [";", ", ", ",", ". ", ")", "|", "\t", " "].into_iter();
        separators.map(|separator| text.split(separator).filter(is_filled)).find(|parts| {
            parts.clone().nth(1).is_some() && parts.clone().all(|part| self.read(part).is_move())
        })
    }

    pub fn read(&mut self, text: &str) -> ListLine {
        let wording = tokenize(text, &self.posts, &mut self.tokens);
        values::find(&self.tokens, &mut self.values);
        values::label_columns(&self.heading, &self.tokens, &mut self.values);
        let posts = values::count_posts(&self.values, &self.posts);
        let mut kind = match self.tokens[..] {
            _ if is_drawing(text) => {
                return ListLine { wording, ..ListLine::new(LineKind::Drawing, Err(NO_MOVE)) };
            }
            [Token::Number(number, _)] if !is_row(text) => LineKind::Number(number),
            _ if self.is_heading() => {
                self.heading =
                    self.tokens.iter().copied().filter(|token| token.is_word()).collect();
                LineKind::Summary
            }
            _ if !self.looks_like_a_move() && (!is_row(text) || self.values.is_empty()) => {
                LineKind::Remark
            }
            _ if self.counts_something() => LineKind::Summary,
            _ if self.has(Label::From) || self.has(Label::To) => LineKind::Move,
            _ if self.values.iter().any(|value| value.label.is_some()) => LineKind::Pair,
            _ if self.values.iter().any(|value| value.after_word) => LineKind::Words,
            _ => LineKind::Pair,
        };
        let is_tuple = text.trim_start().starts_with(['[', '(']) && text.contains(',');
        let lacks_a_post = self.has_empty_post_cell(text);
        let written = if lacks_a_post { Err(NO_POST) } else { self.written(is_tuple) };
        let is_joined = kind == LineKind::Words && has_joined_post(text);
        let is_remark = match written {
            Ok(_) => is_joined && self.skips_joined_posts,
            Err(_) => is_joined || self.is_formula_or_prompt(text),
        };
        if is_remark {
            kind = LineKind::Remark;
        } else if kind == LineKind::Words && written.is_err() {
            kind = LineKind::Pair;
        }
        let speaks_of_a_move = match kind {
            LineKind::Pair | LineKind::Move => true,
            LineKind::Drawing | LineKind::Summary | LineKind::Number(_) => false,
            // A row of a table is a move, whatever has become of its cells.
            _ if is_row(&text.replace([';', '\t'], ","))
                && posts.names <= 2
                && posts != PostCount::default() =>
            {
                true
            }
            // Three names are a list of the posts.
            LineKind::Remark | LineKind::Words => {
                matches!(posts.names, 2 | 4..)
                    || self.tokens.first() == Some(&Token::Label(Label::Move))
                        && self.says(Label::Disc)
            }
        };
        ListLine { kind, written, wording, posts, speaks_of_a_move }
    }

    fn has(&self, label: Label) -> bool {
        self.values.iter().any(|value| value.label == Some(label))
    }

    fn says(&self, label: Label) -> bool {
        self.tokens.contains(&Token::Label(label))
    }

    fn looks_like_a_move(&self) -> bool {
        let is_post = |value: &Value| match value.token {
            Token::Number(number, _) if self.posts.are_given() => {
                self.posts.numbered(number).is_some()
            }
            token => matches!(token, Token::Post(_) | Token::Number(_, 1)),
        };
        let is_tally = |pair: &[Token]| matches!(pair, [Token::Plural | Token::Moves, Token::Stop]);
        let joins_two =
            |three: &[Token]| matches!(three[1], Token::Arrow(_)) && !three.contains(&Token::Stop);
        let is_phrase = |three: &[Token]| three == [Token::Label(Label::To), Token::A, Token::Word];
        let [says_move, says_from] = [Label::Move, Label::From].map(|label| self.says(label));
        match self.values[..] {
            _ if self.tokens.windows(3).any(joins_two) => true,
            // `Welcome to a puzzle`.
            [_] if self.tokens.windows(3).any(is_phrase) && !says_move && !says_from => false,
            _ if self.has(Label::From) || self.has(Label::To) => true,
            _ if says_from && self.says(Label::To) => true,
            [] => false,
            _ if !self.tokens.iter().any(|token| token.is_word()) => true,
            _ if self.tokens.windows(2).any(is_tally) => false,
            [.., one, other] if is_post(&one) && is_post(&other) => true,
            _ => {
                says_move && !self.tokens.contains(&Token::Sum) && !self.values[0].after_word
                    || self.values.len() > 1 && (self.has(Label::Disc) || self.has(Label::Step))
            }
        }
    }

    /// Whether the line gives an amount, as `3 disks`, `7 moves` and `total 7` do.
    fn counts_something(&self) -> bool {
        let is_amount = |index| match self.tokens[index..] {
            [Token::Number(..), Token::Moves, Token::Label(Label::From), ..] => false,
            [Token::Number(..), Token::Moves, next, ..] => next.is_word(),
            [Token::Number(..), Token::Plural | Token::Moves, ..] | [Token::Sum, _, ..] => true,
            _ => false,
        };
        !self.has(Label::Disc) && (0..self.tokens.len()).any(is_amount)
    }

    /// Whether the line is a formula or a prompt, such as `Expected: 2^3 - 1 = 7` or `Number of
    /// disks (1 to 10):`.
    fn is_formula_or_prompt(&self, text: &str) -> bool {
        let is_formula = text.contains("2^") || text.contains("2**");
        let is_prompt =
            self.tokens.contains(&Token::Plural) && text.trim_end().ends_with([':', '?']);
        let hints_at_a_move = |token: &Token| {
            token.is_name()
                || matches!(
                    token,
                    Token::Arrow(_) | Token::Label(Label::From | Label::Move | Label::Disc)
                )
        };
        (is_formula || is_prompt)
            && self.tokens.first().is_some_and(|first| first.is_word())
            && !self.tokens.iter().any(hints_at_a_move)
    }

    /// Whether `text` is a row of the table with nothing in the column of the source or the target.
    fn has_empty_post_cell(&self, text: &str) -> bool {
        let cells = || text.split([',', ';', '\t']).map(str::trim);
        let is_empty_post = |(column, cell): (&Token, &str)| {
            cell.is_empty() && matches!(column, Token::Label(Label::From | Label::To))
        };
        (2..self.heading.len()).contains(&self.values.len())
            && cells().count() == self.heading.len()
            && self.heading.iter().zip(cells()).any(is_empty_post)
    }

    fn is_heading(&self) -> bool {
        let ends = [Label::From, Label::To].map(Token::Label);
        let is_once = |end: &Token| self.tokens.iter().filter(|&token| token == end).count() == 1;
        let is_all_keywords = self.tokens.iter().all(|token| matches!(token, Token::Label(_)));
        self.values.is_empty()
            && self.tokens.len() <= LONGEST_HEADING
            && ends.iter().all(is_once)
            && (is_all_keywords || self.tokens.windows(2).any(|two| two == ends))
    }

    /// Reads the line's values as a move: two are the posts, and one that is left over may be the
    /// disc.
    fn written(&mut self, is_tuple: bool) -> Result<Written, &'static str> {
        values::split_last_pair(&mut self.values, &self.posts);
        let [has_source, has_target] = [Label::From, Label::To].map(|label| self.has(label));
        let is_bare_pair = !has_target
            && self.values.iter().filter(|value| value.is_free()).count() == 2
            && !self.values.iter().any(|value| value.after_word);
        let (to, target_place) = self.take_post(Label::To, self.values.len())?;
        let (from, source_place) = self.take_post(Label::From, target_place)?;
        if self.has(Label::From) || self.has(Label::To) {
            return Err("it has too many posts");
        } else if from.is_digit() != to.is_digit() {
            return Err("it needs two posts, named in the same way");
        }
        // An arrow with nothing before it may be a bullet or a prompt.
        let is_target_told =
            is_bare_pair || has_target && (has_source || source_place < target_place);
        let is_source_told = is_bare_pair || has_source;
        let written = Written { from, to, number: None, is_source_told, is_target_told };
        self.values.retain(|value| !matches!(value.label, Some(Label::Step | Label::Via)));
        let labelled = self.values.iter().find(|value| value.label == Some(Label::Disc));
        let Some(value) = labelled.or(self.values.last()) else { return Ok(written) };
        let is_whole = |value: &Value| matches!(value.token, Token::Number(..));
        let is_few = self.values.len() <= 2 && self.values.iter().all(is_whole);
        let (Token::Number(number, _), true) = (value.token, is_few) else {
            return Err("it has more than a disc and two posts");
        };
        let may_count = self.values.len() == 1 && !value.after_word && !is_tuple;
        let may_be_wording =
            self.tokens.windows(2).any(|two| two == [value.token, Token::Label(Label::Disc)]);
        let role = match labelled {
            Some(_) => Role::Disc,
            None if may_count || may_be_wording => Role::Open { may_count, may_be_wording },
            None => Role::Guess,
        };
        Ok(Written { number: Some((number, role)), ..written })
    }

    /// Removes the value that is the source or the target, and returns it with its index. It is the
    /// value that has `label`, or else the last unlabelled one, if possible before the index
    /// `before`.
    fn take_post(&mut self, label: Label, before: usize) -> Result<(Name, usize), &'static str> {
        const LACK: &str = "it needs both a source and a target";
        let labelled = self.values.iter().position(|value| value.label == Some(label));
        // After `from X`, with X no post, no other value may stand in.
        let was_promised = self.says(label) || self.tokens.contains(&Token::Arrow(label));
        let last_free = |values: &[Value]| values.iter().rposition(Value::is_free);
        let free = last_free(&self.values[..before]).or(last_free(&self.values));
        let index =
            if was_promised { labelled.ok_or(NO_POST) } else { labelled.or(free).ok_or(LACK) }?;
        let name = match self.values.remove(index).token {
            Token::Post(post) => Some(Name::Post(post)),
            Token::Number(number, digits) if digits == 1 || self.posts.are_given() => {
                self.posts.numbered(number)
            }
            _ => None,
        };
        Ok((name.ok_or(NO_POST)?, index))
    }
}

/// Whether `text` is a table's row of two or three one-word cells, such as `1,3` or `NaN,3`.
fn is_row(text: &str) -> bool {
    let mut cells = text.split(',').map(str::trim);
    (2..=3).contains(&cells.clone().count()) && !cells.any(|cell| cell.contains(' '))
}

/// Whether a post's letter touches a word of another script, as in `从A到C`.
pub fn has_joined_post(text: &str) -> bool {
    let touches =
        |at: usize| text[..at].ends_with(is_caseless) || text[at + 1..].starts_with(is_caseless);
    text.match_indices(['A', 'B', 'C', 'a', 'b', 'c']).any(|(at, _)| touches(at))
}

#[cfg(test)]
mod tests;
