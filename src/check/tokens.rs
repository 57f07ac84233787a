//! Splits a line of a move list into numbers, names of posts, keywords and other words.

use hanoi::Post;
use regex::regex;

use super::normalize::ascii_digits;
use super::posts::{Name, Posts};

/// The placeholder for a number or a post in a line's wording. It is a control code, which no
/// text can hold.
pub const BLANK: &str = "\x01";
/// The placeholder for a word like `source` or `target`, which may name a post or head a column.
pub const PART: &str = "\x02";

/// What a keyword says about the value after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    From,
    To,
    Via,
    Disc,
    Step,
    /// A number that labels its line with no keyword, like the 3 of `3: A C` or `Move 3. A C`.
    Line,
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A whole number, and how many digits it was written with.
    Number(u64, u32),
    /// A negative, fractional or huge number, a numeral of another script, or a spreadsheet's error.
    OddNumber,
    Post(Post),
    /// The letter A, which may be a post or a word.
    A,
    /// Two letters with nothing between them, such as `AC`.
    Pair(Post, Post),
    Label(Label),
    /// An arrow, with the meaning that it gives to the value after it.
    Arrow(Label),
    /// A post named by its role, such as `source`. [`tokenize`] turns each into a post or a
    /// keyword.
    Part(Post),
    /// `of`, or a slash. [`tokenize`] removes each before it returns.
    Of,
    /// `total` or `all`.
    Sum,
    /// `moves`, which may be a verb.
    Moves,
    /// The plural of a usual word for a disc, a post or a move.
    Plural,
    /// Any other long word that ends in `s`. It may be a plural, or a word like `jumps` or `across`.
    EndsInS,
    Word,
    /// A `.`, `)`, `:` or `=`. One of them may follow the number that labels a line.
    Stop,
}

impl Token {
    pub fn is_word(self) -> bool {
        matches!(self, Self::Label(_)) || self.is_prose()
    }

    /// Whether the token is a word that does not label a value.
    pub fn is_prose(self) -> bool {
        matches!(self, Self::Sum | Self::Moves | Self::Plural | Self::EndsInS | Self::Word)
    }

    pub fn is_number(self) -> bool {
        matches!(self, Self::Number(..) | Self::OddNumber)
    }

    /// Whether the token names a post, or two, by a letter or a word.
    pub fn is_name(self) -> bool {
        matches!(self, Self::Post(_) | Self::A | Self::Pair(..) | Self::Part(_))
    }
}

/// Fills `tokens` with the tokens of `text`, and returns its wording: its words and punctuation,
/// each followed by a space, with a placeholder for each number and post.
pub fn tokenize(text: &str, posts: &Posts, tokens: &mut Vec<Token>) -> String {
    tokens.clear();
    let (mut at, mut wording) = (0, String::with_capacity(2 * text.len()));
    while at < text.len() {
        let (length, found) = token_at(text, at, posts);
        let piece = &text[at..at + length];
        let token = match found {
            // A capital A can be the article only at the start of a line.
            Some(Token::A) if piece == "A" && !tokens.is_empty() => Some(Token::Post(Post::One)),
            // An arrow that begins a line is a bullet or a prompt.
            Some(Token::Arrow(Label::To)) if tokens.is_empty() => None,
            other => other,
        };
        match token {
            Some(Token::Part(_)) => wording.extend([PART, " "]),
            Some(value) if value.is_number() || value.is_name() => wording.extend([BLANK, " "]),
            _ if piece.starts_with(char::is_whitespace) => {}
            _ => wording.extend([piece, " "]),
        }
        tokens.extend(token);
        at += length;
    }
    drop_totals(tokens);
    settle_parts(tokens);
    wording
}

/// Returns the length in bytes of the word, number or mark that starts at byte `at`, and its token
/// if it has a meaning.
fn token_at(text: &str, at: usize, posts: &Posts) -> (usize, Option<Token>) {
    let (before, rest) = text.split_at(at);
    if posts.are_given()
        && let Some((length, post)) = posts.at_start(rest)
        && length > prefix_length(rest, is_digit)
        && !is_inside_word(rest, length)
    {
        return (length, Some(Token::Post(post)));
    }
    let first = rest.chars().next().unwrap_or(' ');
    let token = match first {
        '0'..='9' => {
            let (digits, after) = rest.split_at(prefix_length(rest, is_digit));
            let fraction =
                after.strip_prefix('.').map_or(0, |decimals| prefix_length(decimals, is_digit));
            let is_negative = matches!(before.as_bytes(), [b'-'] | [.., b' ' | b'[' | b',', b'-']);
            return match digits.parse() {
                _ if fraction > 0 => (digits.len() + 1 + fraction, Some(Token::OddNumber)),
                Ok(number) if !is_negative => {
                    (digits.len(), Some(Token::Number(number, digits.len() as u32)))
                }
                _ => (digits.len(), Some(Token::OddNumber)),
            };
        }
        // A spreadsheet writes an error as `#DIV/0!` or `#N/A`.
        '#' => {
            let error = regex!(r"^#(N/A|[\p{Lu}/0]{3,}[!?])").find(rest);
            return error.map_or((1, None), |error| (error.len(), Some(Token::OddNumber)));
        }
        '>' => return (prefix_length(rest, |mark| mark == '>'), Some(Token::Arrow(Label::To))),
        '<' if rest[1..].starts_with(['-', '=']) => return (2, Some(Token::Arrow(Label::From))),
        '→' | '⇒' | '⟶' | '➔' | '➜' | '➡' => Some(Token::Arrow(Label::To)),
        '←' => Some(Token::Arrow(Label::From)),
        // A colon between two digits only joins a pair.
        ':' if before.ends_with(is_digit) && rest[1..].starts_with(is_digit) => None,
        '.' | ')' | ':' | '=' => Some(Token::Stop),
        '/' => Some(Token::Of),
        _ if has_case(first) => {
            let length = prefix_length(rest, has_case);
            let token = word(&rest[..length]);
            let is_replaced = posts.are_given() && token.is_name();
            return (length, Some(if is_replaced { Token::Word } else { token }));
        }
        // A script without case may have no spaces, so a name from `--posts` can start at any
        // letter.
        _ if first.is_alphabetic() && posts.are_given() => Some(Token::Word),
        _ if first.is_alphabetic() => return (prefix_length(rest, is_caseless), Some(Token::Word)),
        _ => first.is_numeric().then_some(Token::OddNumber),
    };
    (first.len_utf8(), token)
}

/// The length in bytes of the longest start of `text` whose characters all pass `is_of_kind`.
fn prefix_length(text: &str, is_of_kind: impl Fn(char) -> bool) -> usize {
    text.find(|character| !is_of_kind(character)).unwrap_or(text.len())
}

fn is_digit(character: char) -> bool {
    character.is_ascii_digit()
}

/// Whether a letter is upper or lower case. A word ends where such letters meet letters of a script
/// without case, as in `A에서`.
pub fn has_case(letter: char) -> bool {
    letter.is_lowercase() || letter.is_uppercase()
}

fn is_caseless(letter: char) -> bool {
    letter.is_alphabetic() && !has_case(letter)
}

/// Whether byte `at` of `text` is inside a word or a number.
fn is_inside_word(text: &str, at: usize) -> bool {
    let (before, after) = text.split_at(at);
    [is_digit, has_case].iter().any(|kind| before.ends_with(kind) && after.starts_with(kind))
}

/// Removes the total from a count like `Move 1 of 7: A C` or `[1/7] A C`, and every other
/// [`Token::Of`].
fn drop_totals(tokens: &mut Vec<Token>) {
    for index in 0..tokens.len() {
        if let [Token::Number(..), Token::Of, Token::Number(..), _, ..] = tokens[index..] {
            tokens[index + 2] = Token::Stop;
        }
    }
    tokens.retain(|&token| token != Token::Of);
}

/// Turns each [`Token::Part`] into a post, as in `from source to target`, or into a keyword, as in
/// `source: A`.
fn settle_parts(tokens: &mut [Token]) {
    let is_value = |token| matches!(token, Token::Post(_) | Token::A | Token::Number(..));
    let are_posts = tokens.iter().filter(|token| matches!(token, Token::Part(_))).count() > 1
        && tokens.iter().any(|token| matches!(token, Token::Label(Label::To) | Token::Arrow(_)))
        && !tokens.windows(2).any(|two| matches!(two[0], Token::Part(_)) && is_value(two[1]));
    let keywords = [Token::Label(Label::From), Token::Word, Token::Label(Label::To)];
    for token in tokens {
        if let Token::Part(post) = *token {
            *token = if are_posts { Token::Post(post) } else { keywords[post] };
        }
    }
}

/// The post that a whole text names, if it names one.
pub fn post_named(text: &str, posts: &Posts) -> Option<Name> {
    if posts.are_given() {
        let found = posts.at_start(text).filter(|&(length, _)| length == text.len());
        return found.map(|(_, post)| Name::Post(post));
    }
    match word(text) {
        Token::A => Some(Name::Post(Post::One)),
        Token::Post(post) | Token::Part(post) => Some(Name::Post(post)),
        _ => posts.numbered(ascii_digits(text).split('.').next()?.parse().ok()?),
    }
}

/// The token for a word, in any case.
fn word(letters: &str) -> Token {
    let mut lower = [0; 16];
    let Some(lower) = lower.get_mut(..letters.len()) else { return Token::Word };
    lower.copy_from_slice(letters.as_bytes());
    lower.make_ascii_lowercase();
    let post = |letter: u8| Post::ALL[usize::from(letter - b'a')];
    match &*lower {
        b"a" => Token::A,
        b"left" => Token::Post(Post::One),
        b"b" | b"middle" | b"mid" | b"centre" | b"center" => Token::Post(Post::Two),
        b"c" | b"right" => Token::Post(Post::Three),
        &[from @ b'a'..=b'c', to @ b'a'..=b'c'] => Token::Pair(post(from), post(to)),
        b"source" | b"src" => Token::Part(Post::One),
        b"auxiliary" | b"aux" | b"spare" | b"helper" | b"temp" => Token::Part(Post::Two),
        b"target" | b"destination" | b"dest" | b"dst" => Token::Part(Post::Three),
        b"from" => Token::Label(Label::From),
        b"to" | b"onto" | b"into" => Token::Label(Label::To),
        b"of" => Token::Of,
        b"via" | b"using" => Token::Label(Label::Via),
        b"disc" | b"disk" | b"ring" => Token::Label(Label::Disc),
        b"step" => Token::Label(Label::Step),
        b"move" => Token::Label(Label::Move),
        b"total" | b"all" => Token::Sum,
        b"moves" => Token::Moves,
        b"discs" | b"disks" | b"rings" | b"plates" | b"pieces" | b"blocks" | b"items" | b"pegs"
        | b"rods" | b"poles" | b"posts" | b"towers" | b"steps" | b"movements" | b"discos"
        | b"disques" | b"movimientos" | b"movimentos" | b"mouvements" => Token::Plural,
        [_, _, _, .., b's'] => Token::EndsInS,
        _ => Token::Word,
    }
}
