//! Cuts a list of moves into entries: its lines, or the items of a JSON list of any length.

use std::borrow::Cow;

use crate::cli::Failure;
use crate::store::text::{Input, InputError, LONGEST_LINE, decoded};

pub struct Entries<'a> {
    input: Input<'a>,
    text: Vec<u8>,
    /// The line on which the entry in `text` begins.
    line: u64,
    in_list: bool,
    /// A bracket that was read too soon, to see that a list had begun.
    unread: Option<u8>,
}

impl<'a> Entries<'a> {
    pub fn new(input: Input<'a>) -> Self {
        Self { input, text: Vec::new(), line: 0, in_list: false, unread: None }
    }

    /// The next entry, and the number of its line.
    pub fn next(&mut self) -> Result<Option<(u64, Cow<'_, str>)>, Failure> {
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
            match byte {
                b'\n' | b'[' | b'(' | b'{' => match (self.text.trim_ascii_end(), byte) {
                    ([.., b'['], b'\n') => self.push(b' ')?,
                    (_, b'\n') => return Ok(true),
                    ([before @ .., b'['], _) => {
                        self.text.truncate(before.len());
                        (self.in_list, self.unread) = (true, Some(byte));
                        return Ok(true);
                    }
                    _ => self.push(byte)?,
                },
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
            let fault = |cause: &str| Err(Failure::Usage(format!("line {line}: {cause}")));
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
