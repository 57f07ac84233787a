//! Judges a list of moves in any wording.
//!
//! `entries` splits the text into lines or JSON items, `line` or `pattern` reads each of them, and
//! `checker` has a `judge` play the moves. A list that does not solve the puzzle is failed only if
//! `doubts` finds no sign that it was misread. For a list that gets no verdict, `cure` looks for
//! the options that would read it.

mod checker;
mod cure;
mod doubts;
mod drawing;
mod entries;
mod error;
mod judge;
mod line;
mod orders;
mod other_size;
mod pattern;
mod posts;
mod runs;
mod spelling;
mod tokens;
mod values;
mod verdict;
mod wordings;

use std::io::{self, Read};
use std::iter;

pub use checker::{ListOptions, MOST_KEPT_MOVES};
pub use error::ListError;
pub use judge::{Fault, Judge};
pub use pattern::Pattern;
pub use posts::Posts;
pub use verdict::{Expected, Skipped, Verdict};

use crate::game::Puzzle;
use crate::store::text::TextReader;

/// How many bytes from the start of a list are kept, so that `cure` can try other options on them.
const SAMPLE_BYTES: usize = 1 << 20;

/// Judges a list. If its wording is not understood, the error also says which options would read it.
pub fn check(
    input: impl Read,
    puzzle: Puzzle,
    options: &ListOptions,
) -> Result<Verdict<'_>, ListError> {
    let mut input = Sampled { input, sample: Vec::new() };
    match checker::judge_list(TextReader::new(&mut input), puzzle, options) {
        Err(ListError::Wording(cause)) => {
            let advice = cure::advice(&input.into_lines(), puzzle, options);
            Err(ListError::Wording(format!("{cause}\n{advice}")))
        }
        outcome => outcome,
    }
}

/// A reader that keeps a copy of the first bytes that pass through it.
struct Sampled<R> {
    input: R,
    sample: Vec<u8>,
}

impl<R: Read> Read for Sampled<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.sample.extend_from_slice(&buffer[..length.min(SAMPLE_BYTES - self.sample.len())]);
        Ok(length)
    }
}

impl<R: Read> Sampled<R> {
    /// Reads on until the sample is full, and returns its whole lines.
    fn into_lines(mut self) -> Vec<String> {
        let room = SAMPLE_BYTES - self.sample.len();
        // After an error, what has been read so far will do.
        let _ = self.input.take(room as u64).read_to_end(&mut self.sample);
        let mut text = TextReader::new(&self.sample[..]);
        let mut lines: Vec<_> = iter::from_fn(|| Some(text.line().ok()??.1.into_owned())).collect();
        if self.sample.len() == SAMPLE_BYTES {
            lines.pop();
        }
        lines
    }
}
