//! Splits a line of a move list into numbers, names of posts, keywords and other words.

use hanoi::Post;

/// What a keyword says about the value after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    From,
    To,
    Via,
    Disc,
    Step,
    Move,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    /// A whole number, and how many digits it was written with.
    Number(u64, usize),
    /// A negative, fractional or enormous number, or a digit of another script.
    OddNumber,
    Post(Post),
    /// The letter A, which may be a post or an article.
    A,
    /// Two letters run together, such as `AC`.
    Pair(Post, Post),
    Label(Label),
    Arrow(Label),
    /// A post by the part that it plays, such as `source`. None is left once a line is split.
    Part(Post),
    /// `of`, or a slash. None is left either.
    Of,
    /// `total` or `all`.
    Sum,
    /// `moves` or `goes`, which may be verbs.
    Moves,
    Plural,
    Word,
    /// The `.`, `)` or `:` after the number of a line, or any other such mark.
    Stop,
}

impl Token {
    pub fn is_word(self) -> bool {
        matches!(self, Self::Label(_) | Self::Sum | Self::Moves | Self::Plural | Self::Word)
    }
}

pub fn tokenize(text: &str, tokens: &mut Vec<Token>) {
    tokens.clear();
    let bytes = text.as_bytes();
    let run = |from: usize, test: fn(&u8) -> bool| {
        from + bytes[from..].iter().take_while(|byte| test(byte)).count()
    };
    let mut at = 0;
    while at < bytes.len() {
        let (end, token) = match bytes[at..] {
            [b'0'..=b'9', ..] => {
                let end = run(at, u8::is_ascii_digit);
                let is_negative = matches!(bytes[..at], [b'-'] | [.., b' ' | b'[' | b',', b'-']);
                match (&bytes[end..], text[at..end].parse()) {
                    ([b'.', b'0'..=b'9', ..], _) => {
                        (run(end + 1, u8::is_ascii_digit), Some(Token::OddNumber))
                    }
                    (_, Ok(number)) if !is_negative => (end, Some(Token::Number(number, end - at))),
                    _ => (end, Some(Token::OddNumber)),
                }
            }
            // A colour code.
            [0x1b, b'[', ..] => {
                (run(at + 2, |byte| byte.is_ascii_digit() || *byte == b';') + 1, None)
            }
            [b'>', ..] => (run(at, |byte| *byte == b'>'), Some(Token::Arrow(Label::To))),
            [b'<', b'-' | b'=', ..] => (at + 2, Some(Token::Arrow(Label::From))),
            // A colon between two digits only joins a pair.
            [b':', b'0'..=b'9', ..] if bytes[..at].last().is_some_and(u8::is_ascii_digit) => {
                (at + 1, None)
            }
            [b'/', ..] => (at + 1, Some(Token::Of)),
            [b'.' | b')' | b':' | b'=', ..] => (at + 1, Some(Token::Stop)),
            [byte, ..] if byte.is_ascii() && !byte.is_ascii_alphabetic() => (at + 1, None),
            // Only at the start of a line is an article a capital.
            [b'A', ..] if !tokens.is_empty() && letters(text, at).1 == Some(Token::A) => {
                (at + 1, Some(Token::Post(Post::One)))
            }
            _ => letters(text, at),
        };
        tokens.extend(token);
        at = end;
    }
    drop_totals(tokens);
    settle_parts(tokens);
}

/// In `Move 1 of 7: A C` or `[1/7] A C`, the second number says nothing about the move.
fn drop_totals(tokens: &mut Vec<Token>) {
    while let Some(index) = tokens.iter().position(|&token| token == Token::Of) {
        match (&tokens[..index], &tokens[index + 1..]) {
            ([.., Token::Number(..)], [Token::Number(..), _, ..]) => {
                drop(tokens.splice(index..index + 2, [Token::Stop]));
            }
            _ => drop(tokens.remove(index)),
        }
    }
}

/// `source` is a post in `from source to target`, and a keyword in `source: A`.
fn settle_parts(tokens: &mut [Token]) {
    let are_posts = tokens.iter().filter(|token| matches!(token, Token::Part(_))).count() > 1
        && tokens.iter().any(|token| matches!(token, Token::Label(Label::To) | Token::Arrow(_)))
        && !tokens.windows(2).any(|two| {
            matches!(two, [Token::Part(_), Token::Post(_) | Token::A | Token::Number(..)])
        });
    for token in tokens {
        *token = match *token {
            Token::Part(post) if are_posts => Token::Post(post),
            Token::Part(Post::One) => Token::Label(Label::From),
            Token::Part(Post::Two) => Token::Word,
            Token::Part(Post::Three) => Token::Label(Label::To),
            other => other,
        };
    }
}

/// The word, or else the one symbol, that starts at a byte of the text.
fn letters(text: &str, at: usize) -> (usize, Option<Token>) {
    // Only a broken colour code ends inside a character.
    let Some(rest) = text.get(at..) else { return (at + 1, None) };
    match rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(rest.len()) {
        0 if rest.starts_with(['→', '⇒', '⟶', '➔', '➜', '➡']) => {
            (at + 1, Some(Token::Arrow(Label::To)))
        }
        0 if rest.starts_with('←') => (at + 1, Some(Token::Arrow(Label::From))),
        0 if rest.starts_with(char::is_numeric) => (at + 1, Some(Token::OddNumber)),
        0 => (at + 1, None),
        length => (at + length, Some(word(&rest.as_bytes()[..length]))),
    }
}

fn word(letters: &[u8]) -> Token {
    let mut lower = [0; 16];
    let Some(lower) = lower.get_mut(..letters.len()) else { return Token::Word };
    lower.copy_from_slice(letters);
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
        b"moves" | b"goes" => Token::Moves,
        [_, _, _, .., b's'] => Token::Plural,
        _ => Token::Word,
    }
}
