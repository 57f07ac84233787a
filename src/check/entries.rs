//! Cuts a list of moves into entries: its lines, or the items of a JSON list of any length.

use std::collections::VecDeque;

use super::error::ListError;
use crate::store::text::{LONGEST_LINE, TextError, TextReader, decoded};
use crate::wording::echoed;

/// The most entries that [`Entries::opens_with`] reads ahead. It also stops after
/// `MOST_BYTES_AHEAD`.
const MOST_AHEAD: usize = 100;
const MOST_BYTES_AHEAD: usize = 1 << 20;

#[derive(Clone)]
pub struct ListEntry {
    pub text: String,
    /// The line on which the entry begins.
    pub line: u64,
    /// How many JSON lists have begun so far.
    pub list: u64,
}

impl ListEntry {
    /// Names the entry for a message, as in `line 3 ('A -> D')`.
    pub fn named(&self) -> String {
        format!("line {} ('{}')", self.line, echoed(self.text.trim()))
    }
}

pub struct Entries<'a> {
    input: TextReader<'a>,
    text: Vec<u8>,
    /// The line on which the entry in `text` begins.
    line: u64,
    lists: u64,
    splits_lists: bool,
    in_list: bool,
    /// The bracket that opens a list's first item. It had to be read to see that a list had begun.
    unread: Option<u8>,
    ahead: VecDeque<ListEntry>,
}

impl<'a> Entries<'a> {
    pub fn new(input: TextReader<'a>, splits_lists: bool) -> Self {
        let (text, ahead) = (Vec::new(), VecDeque::new());
        Self { input, text, line: 0, lists: 0, splits_lists, in_list: false, unread: None, ahead }
    }

    /// Whether one of the first entries passes `test`. [`Self::next`] still returns all of them
    /// afterwards.
    pub fn opens_with(&mut self, mut test: impl FnMut(&str) -> bool) -> Result<bool, ListError> {
        let (mut ahead, mut bytes, mut is_found) = (VecDeque::new(), 0, false);
        while !is_found
            && ahead.len() < MOST_AHEAD
            && bytes < MOST_BYTES_AHEAD
            && let Some(entry) = self.next()?
        {
            bytes += entry.text.len();
            is_found = bytes < MOST_BYTES_AHEAD && test(&entry.text);
            ahead.push_back(entry);
        }
        self.ahead = ahead;
        Ok(is_found)
    }

    pub fn next(&mut self) -> Result<Option<ListEntry>, ListError> {
        if let Some(entry) = self.ahead.pop_front() {
            return Ok(Some(entry));
        }
        self.text.clear();
        let found = self.in_list && self.read_item()? || self.read_line()?;
        Ok(found.then(|| ListEntry {
            text: decoded(&self.text).into(),
            line: self.line,
            list: self.lists,
        }))
    }

    /// Reads to the end of the line, or to a `[` that has another bracket as its first item.
    fn read_line(&mut self) -> Result<bool, ListError> {
        // Where the `[` is, if only spaces have followed it.
        let mut bracket = None;
        while let Some(byte) = self.input.byte()? {
            if self.text.is_empty() {
                self.line = self.input.line_number();
            }
            match (byte, bracket) {
                (b'\n', Some(_)) => self.push(b' ')?,
                (b'\n', None) => return Ok(true),
                (b'[' | b'(' | b'{', Some(place)) => {
                    self.text.truncate(place);
                    (self.in_list, self.unread) = (true, Some(byte));
                    self.lists += 1;
                    return Ok(true);
                }
                _ => {
                    if !byte.is_ascii_whitespace() {
                        bracket = (byte == b'[' && self.splits_lists).then_some(self.text.len());
                    }
                    self.push(byte)?;
                    if bracket.is_none() {
                        self.input.read_plain_bytes(&mut self.text);
                    }
                }
            }
        }
        Ok(!self.text.is_empty())
    }

    /// Reads a list's next item with its brackets, or finds the end of the list.
    fn read_item(&mut self) -> Result<bool, ListError> {
        loop {
            let byte =
                if self.unread.is_some() { self.unread.take() } else { self.input.byte()? };
            let line = self.input.line_number();
            let fault = |cause: &str| Err(ListError::Wording(format!("line {line}: {cause}")));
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

    fn push(&mut self, byte: u8) -> Result<(), TextError> {
        if self.text.len() == LONGEST_LINE {
            return Err(TextError::TooLong(self.line));
        }
        self.text.push(byte);
        Ok(())
    }
}
