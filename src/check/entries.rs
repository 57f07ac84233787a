//! Cuts a list of moves into entries: its lines, or the items of a JSON list of any length.

use super::error::{ListError, ListResult};
use super::normalize::without_colors;
use crate::store::text::{LONGEST_LINE, TextError, TextReader, decoded};
use crate::wording::echoed;

/// How many entries at the start of a list are kept, to find the names of its posts in.
const OPENING: usize = 100;
/// The length in bytes of the longest entry that is kept for that purpose.
const LONGEST_KEPT: usize = 200;

#[derive(Clone, Default)]
pub struct ListEntry {
    /// The text of the entry, without colour codes.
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
    /// How many JSON lists have begun so far.
    lists: u64,
    /// Whether the items of a JSON list are entries. If not, every entry is a line.
    splits_lists: bool,
    in_list: bool,
    /// The bracket that opens a list's first item. It had to be read to see that a list had begun.
    unread: Option<u8>,
    /// The first entries of the list. A long one is replaced by an empty string.
    opening: Vec<String>,
}

impl<'a> Entries<'a> {
    pub fn new(input: TextReader<'a>, splits_lists: bool) -> Self {
        let (text, opening) = (Vec::new(), Vec::new());
        Self { input, text, line: 0, lists: 0, splits_lists, in_list: false, unread: None, opening }
    }

    pub fn next(&mut self) -> ListResult<Option<ListEntry>> {
        self.text.clear();
        if !(self.in_list && self.read_item()? || self.read_line()?) {
            return Ok(None);
        }
        let text = without_colors(&decoded(&self.text)).into_owned();
        if self.opening.len() < OPENING {
            let kept = if text.len() <= LONGEST_KEPT { &text } else { "" };
            self.opening.push(kept.to_owned());
        }
        Ok(Some(ListEntry { text, line: self.line, list: self.lists }))
    }

    /// Returns the first entries of the list, after reading any of them that are still unread.
    pub fn into_opening(mut self) -> Vec<String> {
        while self.opening.len() < OPENING && matches!(self.next(), Ok(Some(_))) {}
        self.opening
    }

    /// Reads to the end of the line, or to the start of a JSON list: a `[` followed by another bracket.
    /// Returns whether there was anything to read.
    fn read_line(&mut self) -> ListResult<bool> {
        // The index in `text` of the last `[`, as long as only white space has followed it.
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

    /// Reads the next item of a JSON list, with its brackets. Returns `false` at the end of the list.
    fn read_item(&mut self) -> ListResult<bool> {
        let mut is_open = false;
        loop {
            let byte =
                if self.unread.is_some() { self.unread.take() } else { self.input.byte()? };
            let line = self.input.line_number();
            let byte = byte.ok_or(ListError::UnclosedList(line))?;
            match (is_open, byte) {
                (false, b']') => {
                    self.in_list = false;
                    self.text.clear();
                    return Ok(false);
                }
                (false, b'[' | b'(' | b'{') => {
                    (is_open, self.line) = (true, line);
                    self.text.clear();
                }
                (true, b']' | b')' | b'}') => return Ok(self.push(byte).map(|()| true)?),
                (true, b'[' | b'(' | b'{') => return Err(ListError::BadItem(line)),
                // Separators are pushed too, so that the limit on a line's length applies to them.
                (true, _) | (false, b' ' | b'\t' | b'\n' | b',' | b';') => {}
                (false, _) => return Err(ListError::BadItem(line)),
            }
            self.push(byte)?;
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
