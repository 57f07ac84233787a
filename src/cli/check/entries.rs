//! Cuts a list of moves into entries: its lines, or the items of a JSON list of any length.

use std::borrow::Cow;
use std::collections::VecDeque;

use super::checker::refusal;
use crate::cli::Failure;
use crate::store::text::{Input, InputError, LONGEST_LINE, decoded};

/// How many entries may be read ahead.
const MOST_AHEAD: usize = 100;

pub struct Entries<'a> {
    input: Input<'a>,
    text: Vec<u8>,
    /// The line on which the entry in `text` begins.
    line: u64,
    splits_lists: bool,
    in_list: bool,
    /// A bracket that was read too soon, to see that a list had begun.
    unread: Option<u8>,
    ahead: VecDeque<(u64, String)>,
}

impl<'a> Entries<'a> {
    pub fn new(input: Input<'a>, splits_lists: bool) -> Self {
        let (text, ahead) = (Vec::new(), VecDeque::new());
        Self { input, text, line: 0, splits_lists, in_list: false, unread: None, ahead }
    }

    /// Whether one of the first entries passes a test. They are all still to come afterwards.
    pub fn opens_with(&mut self, mut test: impl FnMut(&str) -> bool) -> Result<bool, Failure> {
        let (mut ahead, mut is_found) = (VecDeque::new(), false);
        while !is_found
            && ahead.len() < MOST_AHEAD
            && let Some((number, text)) = self.next()?
        {
            is_found = test(&text);
            ahead.push_back((number, text.into_owned()));
        }
        self.ahead = ahead;
        Ok(is_found)
    }

    /// The next entry, and the number of its line.
    pub fn next(&mut self) -> Result<Option<(u64, Cow<'_, str>)>, Failure> {
        if let Some((number, text)) = self.ahead.pop_front() {
            return Ok(Some((number, text.into())));
        } else if !self.splits_lists {
            return Ok(self.input.line()?);
        }
        self.text.clear();
        let found = self.in_list && self.read_item()? || self.read_line()?;
        Ok(found.then(|| (self.line, decoded(&self.text))))
    }

    /// Reads to the end of the line, or to a `[` that has another bracket as its first item.
    fn read_line(&mut self) -> Result<bool, Failure> {
        while let Some(byte) = self.input.byte()? {
            if self.text.is_empty() {
                self.line = self.input.line_number();
            }
            match (byte, self.text.trim_ascii_end()) {
                (b'\n', [.., b'[']) => self.push(b' ')?,
                (b'\n', _) => return Ok(true),
                (b'[' | b'(' | b'{', [before @ .., b'[']) => {
                    self.text.truncate(before.len());
                    (self.in_list, self.unread) = (true, Some(byte));
                    return Ok(true);
                }
                _ => self.push(byte)?,
            }
        }
        Ok(!self.text.is_empty())
    }

    /// Reads a list's next item with its brackets, or finds the end of the list.
    fn read_item(&mut self) -> Result<bool, Failure> {
        loop {
            let byte =
                if self.unread.is_some() { self.unread.take() } else { self.input.byte()? };
            let line = self.input.line_number();
            let fault = |cause: &str| Err(refusal(&format!("line {line}: {cause}")));
            match (self.text.is_empty(), byte) {
                (_, None) => {
                    return fault("the list of moves is cut off before its closing bracket");
                }
                (true, Some(b' ' | b'\t' | b'\n' | b',' | b';')) => {}
                (true, Some(b']')) => {
                    self.in_list = false;
                    return Ok(false);
                }
                (true, Some(opener @ (b'[' | b'(' | b'{'))) => {
                    self.line = line;
                    self.push(opener)?;
                }
                (true, _) | (false, Some(b'[' | b'(' | b'{')) => {
                    return fault(
                        "each item of a list must be one move in brackets, such as [1, 3]",
                    );
                }
                (false, Some(closer @ (b']' | b')' | b'}'))) => {
                    return Ok(self.push(closer).map(|()| true)?);
                }
                (false, Some(byte)) => self.push(byte)?,
            }
        }
    }

    fn push(&mut self, byte: u8) -> Result<(), InputError> {
        if self.text.len() == LONGEST_LINE {
            return Err(InputError::TooLong(self.line));
        }
        self.text.push(byte);
        Ok(())
    }
}
