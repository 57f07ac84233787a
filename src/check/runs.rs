//! Finds out whether a text holds more than one run of moves, such as a draft and a final answer.

use std::mem;

use super::error::ListError;
use super::judge::Judge;
use super::line::Written;

/// How many runs are followed at once. All but a few soon meet an illegal move.
const MOST_RUNS: usize = 64;
/// How many letters of the text between two moves are kept.
const MOST_LETTERS: usize = 200;

/// The text between two moves. A gap that is the same between all moves, such as `Step 3:`, does
/// not split the list.
#[derive(Default, PartialEq)]
pub struct Gap {
    letters: String,
    lines: u64,
    is_split: bool,
}

#[derive(Default)]
pub struct MoveRuns<'a> {
    /// A judge for each numbering that the list may use.
    pub unplayed: Vec<Judge<'a>>,
    /// The runs that are legal so far, each with its first line.
    legal: Vec<(u64, Judge<'a>)>,
    /// The first and the last line of a run that solves the puzzle.
    solution: Option<(u64, u64)>,
    moves: u128,
    skipped: u128,
    last_move_line: u64,
    /// How many lines since the last move have drawn the towers. They do not count as a gap.
    drawn_lines: u64,
    gap: Gap,
    last_gap: Gap,
    /// The line that an error names: the latest skipped line with words. It stops changing once two
    /// gaps have had different words.
    line_of_words: u64,
    has_uneven_words: bool,
    has_uneven_gaps: bool,
}

impl<'a> MoveRuns<'a> {
    pub fn new(unplayed: Vec<Judge<'a>>) -> Self {
        Self { unplayed, ..Self::default() }
    }

    pub fn skip(&mut self, number: u64, text: &str) {
        self.skipped += 1;
        let room = MOST_LETTERS.saturating_sub(self.gap.letters.len());
        self.gap.letters.extend(text.matches(char::is_alphabetic).take(room));
        if !self.has_uneven_words && text.contains(char::is_alphabetic) {
            self.line_of_words = number;
        }
    }

    pub fn skip_drawing(&mut self) {
        self.drawn_lines += 1;
    }

    /// Returns the gap that ends at line `number`, and starts a new one.
    pub fn take_gap(&mut self, number: u64) -> Gap {
        let lines =
            number.saturating_sub(self.last_move_line + 1 + mem::take(&mut self.drawn_lines));
        Gap { lines, ..mem::take(&mut self.gap) }
    }

    /// Lets a run begin or end here, though no text is skipped.
    pub fn split(&mut self) {
        self.gap.is_split = true;
    }

    /// Follows each run both without and with a skipped line that can be read as a move.
    pub fn try_move(&mut self, number: u64, written: Written) {
        let without = self.legal.clone();
        self.has_uneven_gaps = true;
        self.advance(number, written, self.moves == 0);
        self.note_solution(number);
        self.legal.extend(without);
        self.legal.truncate(MOST_RUNS);
    }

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

    fn advance(&mut self, number: u64, written: Written, may_begin: bool) {
        if may_begin && self.legal.len() < MOST_RUNS {
            self.legal.extend(self.unplayed.iter().map(|judge| (number, judge.clone())));
        }
        self.legal.retain_mut(|(_, judge)| judge.follow(written));
    }

    fn note_solution(&mut self, last: u64) {
        let solved = self.legal.iter().find(|(_, judge)| judge.is_solved());
        self.solution = self.solution.or(solved.map(|&(first, _)| (first, last)));
    }

    /// Returns an error if the text seems to hold several runs. With a pattern, that is so only if
    /// a part of the text solves the puzzle.
    pub fn doubt(mut self, has_pattern: bool) -> Option<ListError> {
        // Leave out the run of all the moves. The main judge has played it, and checked its discs
        // too.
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
            _ => return None,
        };
        Some(ListError::SeveralRuns(cause))
    }
}
