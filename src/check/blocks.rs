//! Finds out whether a text holds more than one block of moves, such as a draft and a final answer.

use std::mem;

use super::error::{ListError, ListResult};
use super::judge::Judge;
use super::line::Written;

/// How many blocks are followed at once. All but a few soon meet an illegal move.
const MOST_BLOCKS: usize = 64;
/// How many letters of the text between two moves are kept.
const MOST_LETTERS: usize = 200;

/// The text between two moves. A gap that is the same between all moves, such as `Step 3:`, does
/// not split the list.
#[derive(Default, PartialEq)]
pub struct Gap {
    letters: String,
    /// How many lines the gap has, without those that draw the towers.
    lines: u64,
    /// Whether a block may begin after this gap even if it has no text.
    pub allows_split: bool,
}

/// Plays each block of a list by itself. A block may begin after any gap between two moves.
#[derive(Default)]
pub struct Blocks<'a> {
    /// A judge for each numbering of the posts that the list may use.
    unplayed: Vec<Judge<'a>>,
    /// The blocks that are legal so far, each with its first line.
    legal: Vec<(u64, Judge<'a>)>,
    /// The first and the last line of a block that solves the puzzle.
    solution: Option<(u64, u64)>,
    /// How many moves the whole text has had so far.
    pub moves: u128,
    /// How many pieces of text have been skipped.
    skipped: u128,
    last_move_line: u64,
    /// How many lines since the last move have drawn the towers. They do not count as a gap.
    pub drawn_lines: u64,
    /// The text since the last move.
    pub gap: Gap,
    /// The text before the last move.
    last_gap: Gap,
    /// The line that an error names: the latest skipped line with words. It stops changing once two
    /// gaps have had different words.
    line_of_words: u64,
    /// Whether two gaps have had different letters.
    has_uneven_words: bool,
    /// Whether two gaps have differed in any way.
    has_uneven_gaps: bool,
}

impl<'a> Blocks<'a> {
    pub fn new(unplayed: &[Judge<'a>]) -> Self {
        Self { unplayed: unplayed.to_vec(), ..Self::default() }
    }

    /// Notes `text`, which stands on line `number` and holds no move.
    pub fn skip(&mut self, number: u64, text: &str) {
        self.skipped += 1;
        let room = MOST_LETTERS.saturating_sub(self.gap.letters.len());
        self.gap.letters.extend(text.matches(char::is_alphabetic).take(room));
        if !self.has_uneven_words && text.contains(char::is_alphabetic) {
            self.line_of_words = number;
        }
    }

    /// Returns the gap that ends at line `number`, and starts a new one.
    pub fn take_gap(&mut self, number: u64) -> Gap {
        let lines =
            number.saturating_sub(self.last_move_line + 1 + mem::take(&mut self.drawn_lines));
        Gap { lines, ..mem::take(&mut self.gap) }
    }

    /// Takes a skipped line that can be read as a move: each block goes on both with and without it.
    pub fn try_move(&mut self, number: u64, written: Written) {
        let without = self.legal.clone();
        self.has_uneven_gaps = true;
        self.advance(number, written, self.moves == 0);
        self.note_solution(number);
        self.legal.extend(without);
        self.legal.truncate(MOST_BLOCKS);
    }

    /// Plays the move on line `number` in every block.
    pub fn play(&mut self, number: u64, written: Written) {
        let gap = if self.moves == 0 { Gap::default() } else { self.take_gap(number) };
        let may_begin = self.moves == 0 || gap != Gap::default();
        if may_begin {
            self.note_solution(self.last_move_line);
        }
        self.advance(number, written, may_begin);
        self.has_uneven_gaps |= self.moves > 1 && gap != self.last_gap;
        self.has_uneven_words |= self.moves > 1 && gap.letters != self.last_gap.letters;
        (self.last_gap, self.last_move_line) = (gap, number);
        self.moves += 1;
    }

    /// Plays a move in every block, and drops those in which it is illegal. With `may_begin`, the move
    /// also begins a new block.
    fn advance(&mut self, number: u64, written: Written, may_begin: bool) {
        if may_begin && self.legal.len() < MOST_BLOCKS {
            self.legal.extend(self.unplayed.iter().map(|judge| (number, judge.clone())));
        }
        self.legal.retain_mut(|(_, judge)| {
            judge.posts_of(written).is_some_and(|(from, to)| judge.follow(from, to))
        });
    }

    /// Remembers the first block that solves the puzzle. `last` is the line of the latest move.
    fn note_solution(&mut self, last: u64) {
        let solved = self.legal.iter().find(|(_, judge)| judge.is_solved());
        self.solution = self.solution.or(solved.map(|&(first, _)| (first, last)));
    }

    /// Returns an error if the text seems to hold several blocks. With a pattern, that is so only if
    /// a part of the text solves the puzzle.
    pub fn settle(&mut self, has_pattern: bool) -> ListResult<()> {
        // Leave out the block of all the moves, which has been judged already, with its discs.
        self.legal.retain(|(_, judge)| judge.moves != self.moves);
        self.note_solution(self.last_move_line);
        let is_split = match self.moves {
            // A lone move may be the title of a solution that was not understood.
            1 => self.skipped >= self.unplayed[0].puzzle.par().max(3),
            2 => !self.last_gap.letters.is_empty(),
            _ => self.has_uneven_words,
        };
        let cause = match self.solution {
            Some((first, last)) if self.has_uneven_gaps || self.moves == 2 => {
                format!("lines {first} to {last} solve the puzzle, but the whole text does not")
            }
            _ if is_split && !has_pattern => {
                format!("line {} leaves it unclear which lines are the list", self.line_of_words)
            }
            _ => return Ok(()),
        };
        Err(ListError::SeveralBlocks(cause))
    }
}
