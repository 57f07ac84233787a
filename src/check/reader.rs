//! Reads a line of a move list by the keywords in it. The manual states the rule for users.

use hanoi::Post;
use regex::regex;

use super::drawing::is_drawing;
use super::line::{LineKind, ListLine, NO_MOVE, NO_POST, Role, Written};
use super::normalize::plain_numbers;
use super::posts::{Name, Posts};
use super::tokens::{Label, PART, Token, tokenize};
use super::values::{self, PostCount, Value};

/// The most tokens in the heading of a table. The limit saves time, as each row is compared with it.
const LONGEST_HEADING: usize = 2048;

#[derive(Default)]
pub struct LineReader {
    posts: Posts,
    /// The keywords and other words of the table's heading.
    heading: Vec<Token>,
    /// The tokens of the line that is being read.
    tokens: Vec<Token>,
    /// The numbers and posts among `tokens`.
    values: Vec<Value>,
}

impl LineReader {
    pub fn new(posts: Posts) -> Self {
        Self { posts, ..Self::default() }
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
        let title = regex!(r"^(\p{L}{4,}|[\p{L}--\x00-\x7f]{2,}):").find(text);
        let text = title.map_or(text, |title| &text[title.end()..]);
        let is_filled = |part: &&str| !part.trim_matches(['.', ',', ' ', ']']).is_empty();
        let separators = [";", ", ", ",", ". ", ")", "|", "\t", " "].into_iter();
        separators.map(|separator| text.split(separator).filter(is_filled)).find(|parts| {
            parts.clone().nth(1).is_some() && parts.clone().all(|part| self.read(part).is_move())
        })
    }

    pub fn read(&mut self, text: &str) -> ListLine {
        // A name from `--posts` must be found as it was given, even if it is `１` or `1.0`.
        let text = &*if self.posts.are_given() { text.into() } else { plain_numbers(text) };
        let wording = tokenize(text, &self.posts, &mut self.tokens);
        if is_drawing(text) {
            return ListLine { wording, ..ListLine::new(LineKind::Drawing, Err(NO_MOVE)) };
        }
        values::find(&self.tokens, &mut self.values);
        values::label_columns(&self.heading, &self.tokens, &mut self.values);
        let posts = values::count_posts(&self.values, &self.posts);
        let mut kind = match self.tokens[..] {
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
        let written =
            if self.has_empty_post_cell(text) { Err(NO_POST) } else { self.written(text) };
        // In a script without spaces, a title may have posts in it: `把3个盘子从A借助B移到C`.
        let is_title = || regex!(r"\p{Lo}[A-Ca-c]|[A-Ca-c]\p{Lo}").is_match(text);
        if written.is_err() && self.is_formula_or_prompt(text) {
            kind = LineKind::Remark;
        } else if written.is_err() && kind == LineKind::Words {
            kind = if is_title() { LineKind::Remark } else { LineKind::Pair };
        }
        let could_be_a_move = match kind {
            LineKind::Pair | LineKind::Move => true,
            LineKind::Drawing | LineKind::Summary | LineKind::Number(_) => false,
            LineKind::Remark | LineKind::Words => self.could_be_a_move(text, posts),
        };
        let could_be_a_title = written.is_ok_and(|written| !self.is_plain_move(written, &wording));
        ListLine { kind, written, wording, posts, could_be_a_move, could_be_a_title }
    }

    /// Whether the `wording` of the move `written` is enough to tell it from a title. It is if it
    /// has only keywords and values, speaks of one disc, says `Move A`, or follows a prompt for the
    /// discs. A closing colon or a spare post is a sign of a title, unless the disc is named.
    fn is_plain_move(&self, written: Written, wording: &str) -> bool {
        let is_verb = |two: &[Token]| two[0] == Token::Label(Label::Move) && !two[1].is_prose();
        let is_prompt = |two: &[Token]| matches!(two, [Token::Plural | Token::Moves, Token::Stop]);
        let first_number = self.tokens.iter().position(|token| token.is_number());
        let tells_of_a_move = match self.tokens[first_number.unwrap_or(0)..] {
            // `1 disk` may be the size of the puzzle.
            [Token::Number(..), Token::Label(Label::Disc) | Token::Plural, ..] => false,
            _ if self.says(Label::Disc) || wording.contains('?') => true,
            _ if self.tokens.windows(2).any(is_prompt) => true,
            // `Scheibe 1 von A` names a disc. A size has a word more, as in `1 Scheibe von A`.
            [Token::Number(..), word, post, ..] if word.is_word() && !post.is_word() => {
                written.number.is_some() && !wording.contains(['=', ':', '('])
            }
            _ => false,
        };
        let is_bare = !self.tokens.iter().any(|token| token.is_prose()) && !wording.contains(PART);
        let is_sentence = tells_of_a_move || self.tokens.windows(2).any(is_verb);
        // The words before the colon of `Goal: move from A to C` may make it a title.
        let is_caption = |three: &[Token]| matches!(three, [Token::Word, Token::Stop, _]);
        let is_plain = is_bare || is_sentence && !self.tokens.windows(3).any(is_caption);
        matches!(written.number, Some((_, Role::Disc)))
            || is_plain && !wording.ends_with(": ") && !self.says(Label::Via)
    }

    /// Whether a line that looks like a title could still be a move. It could if it names two posts
    /// (three are a list of the posts), says `Move ... disc`, or is a row of a table with a post in it.
    fn could_be_a_move(&self, text: &str, posts: PostCount) -> bool {
        let has_post = posts.names <= 2 && posts != PostCount::default();
        matches!(posts.names, 2 | 4..)
            || self.tokens.first() == Some(&Token::Label(Label::Move)) && self.says(Label::Disc)
            || has_post && is_row(&text.replace([';', '\t'], ","))
    }

    /// Whether one of the line's values has this label.
    fn has(&self, label: Label) -> bool {
        self.values.iter().any(|value| value.label == Some(label))
    }

    /// Whether the line has the keyword for this label, with or without a value after it.
    fn says(&self, label: Label) -> bool {
        self.tokens.contains(&Token::Label(label))
    }

    /// Whether the line is meant as a move, even one that cannot be read.
    fn looks_like_a_move(&self) -> bool {
        // Without `--posts`, any digit counts, so that `go 4 1` is a broken move and not a remark.
        let is_digit = |token| matches!(token, Token::Number(_, 1)) && !self.posts.are_given();
        let is_post = |value: &Value| self.name(value.token).is_some() || is_digit(value.token);
        // A tally is a plural and its value, as in `Moves: 7`.
        let is_tally = |three: &[Token]| match three {
            [Token::Plural | Token::Moves, Token::Stop, _] => true,
            [Token::EndsInS, Token::Stop, value] => value.is_number(),
            _ => false,
        };
        let joins_two =
            |three: &[Token]| matches!(three[1], Token::Arrow(_)) && !three.contains(&Token::Stop);
        let is_phrase = |three: &[Token]| three == [Token::Label(Label::To), Token::A, Token::Word];
        let [says_move, says_from] = [Label::Move, Label::From].map(|label| self.says(label));
        let has_number = self.has(Label::Disc) || self.has(Label::Step) || self.has(Label::Line);
        match self.values[..] {
            _ if self.tokens.windows(3).any(joins_two) => true,
            // The `a` of `Welcome to a puzzle` is not a post.
            [_] if self.tokens.windows(3).any(is_phrase) && !says_move && !says_from => false,
            _ if self.has(Label::From) || self.has(Label::To) => true,
            _ if says_from && self.says(Label::To) => true,
            [] => false,
            _ if !self.tokens.iter().any(|token| token.is_word()) => true,
            _ if self.tokens.windows(3).any(is_tally) => false,
            [.., one, other] if is_post(&one) && is_post(&other) => true,
            [_, _, ..] if has_number => true,
            [first, ..] => says_move && !self.tokens.contains(&Token::Sum) && !first.after_word,
        }
    }

    /// Whether the line gives an amount, as `3 disks`, `7 moves` and `total 7` do.
    fn counts_something(&self) -> bool {
        let is_value = |token: &Token| token.is_number() || token.is_name();
        let is_amount = |index| match self.tokens[index..] {
            // An unknown word is taken for a plural only where it cannot be a part of a move.
            [Token::Number(..), Token::EndsInS, ref rest @ ..] => {
                !rest.iter().any(is_value) && !self.has(Label::From) && !self.has(Label::To)
            }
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
        self.tokens.first().is_some_and(|first| first.is_word())
            && !self.tokens.iter().any(|token| token.is_name() || matches!(token, Token::Arrow(_)))
            && ![Label::From, Label::Move, Label::Disc].into_iter().any(|label| self.says(label))
            && regex!(r"2\^|2\*\*|(?i-u:[a-z]{3}s\b).*[:?]\s*$").is_match(text)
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

    /// Whether the line is the heading of a table, with a column for `from`, for `to` or for both.
    fn is_heading(&self) -> bool {
        let ends = [Label::From, Label::To].map(Token::Label);
        let is_once = |end: &Token| self.tokens.iter().filter(|&token| token == end).count() == 1;
        let is_all_keywords = self.tokens.iter().all(|token| matches!(token, Token::Label(_)));
        let has_ends = ends.iter().all(is_once) && self.tokens.windows(2).any(|two| two == ends);
        self.values.is_empty()
            && self.tokens.len() <= LONGEST_HEADING
            && (has_ends || is_all_keywords && self.tokens.len() > 1 && ends.iter().any(is_once))
    }

    /// Reads the line's values as a move: two are the posts, and one that is left over may be the
    /// disc.
    fn written(&mut self, text: &str) -> Result<Written, &'static str> {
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
        // An arrow with no value before it may be a bullet, as in `1. > A C`.
        let is_target_told =
            is_bare_pair || has_target && (has_source || source_place < target_place);
        let is_source_told = is_bare_pair || has_source;
        let number = self.take_number(text)?;
        let disc = number.filter(|(_, role)| !matches!(role, Role::Label { .. }));
        // An `a` may mean "to", and so may an `A` after words that are all in capitals.
        let is_capitals = self.tokens.contains(&Token::Word) && !text.contains(char::is_lowercase);
        let a_may_mean_to = !has_target && (self.tokens.contains(&Token::A) || is_capitals);
        let disc_if_no_source = match (from, disc) {
            _ if has_source => None,
            (Name::Digit(digit), None) if text.contains(char::is_alphabetic) => Some(digit.into()),
            (Name::Post(Post::One), _) if a_may_mean_to => number.map(|(disc, _)| disc),
            _ => None,
        };
        Ok(Written { from, to, number, is_source_told, is_target_told, disc_if_no_source })
    }

    /// Finds the number that is or may be the disc, among the values that are not the move's posts.
    fn take_number(&mut self, text: &str) -> Result<Option<(u64, Role)>, &'static str> {
        let label = self.values.first().copied().filter(|value| value.label == Some(Label::Line));
        self.values
            .retain(|value| !matches!(value.label, Some(Label::Line | Label::Step | Label::Via)));
        let named = self.values.iter().find(|value| value.label == Some(Label::Disc));
        let label = label.as_ref().filter(|label| label.token != Token::OddNumber);
        let Some(value) = named.or(self.values.last()).or(label) else { return Ok(None) };
        let is_whole = |value: &Value| matches!(value.token, Token::Number(..));
        let is_few = self.values.len() <= 2 && self.values.iter().all(is_whole);
        let (Token::Number(number, _), true) = (value.token, is_few) else {
            return Err("it has more than a disc and two posts");
        };
        let is_tuple = text.trim_start().starts_with(['[', '(']) && text.contains(',');
        let may_count = self.values.len() == 1 && !value.after_word && !is_tuple;
        let may_be_wording =
            self.tokens.windows(2).any(|two| two == [value.token, Token::Label(Label::Disc)]);
        let role = match value.label {
            Some(Label::Disc) => Role::Disc,
            Some(Label::Line) => Role::Label { may_be_wording: !text.contains(':') },
            _ if may_count || may_be_wording => Role::Open { may_count, may_be_wording },
            _ => Role::Guess,
        };
        Ok(Some((number, role)))
    }

    /// Removes the value that is the source or the target, and returns it with its index. It is the
    /// value that has `label`, or else the last unlabelled one, if possible before the index
    /// `before`.
    fn take_post(&mut self, label: Label, before: usize) -> Result<(Name, usize), &'static str> {
        const LACK: &str = "it needs both a source and a target";
        let labelled = self.values.iter().position(|value| value.label == Some(label));
        // If the word after `from` or `to` is not a post, no other value may take its place.
        let was_promised = self.says(label) || self.tokens.contains(&Token::Arrow(label));
        let last_free = |values: &[Value]| values.iter().rposition(Value::is_free);
        let free = last_free(&self.values[..before]).or(last_free(&self.values));
        let index =
            if was_promised { labelled.ok_or(NO_POST) } else { labelled.or(free).ok_or(LACK) }?;
        let token = self.values.remove(index).token;
        Ok((self.name(token).ok_or(NO_POST)?, index))
    }

    /// The post that `token` names, if it names one.
    fn name(&self, token: Token) -> Option<Name> {
        match token {
            Token::Post(post) => Some(Name::Post(post)),
            Token::Number(number, 1) => self.posts.numbered(number),
            Token::Number(number, _) if self.posts.are_given() => self.posts.numbered(number),
            _ => None,
        }
    }
}

/// Whether `text` is a table's row of two or three one-word cells, such as `1,3` or `NaN,3`.
fn is_row(text: &str) -> bool {
    let mut cells = text.split(',').map(str::trim);
    (2..=3).contains(&cells.clone().count()) && !cells.any(|cell| cell.contains(' '))
}

#[cfg(test)]
mod tests;
