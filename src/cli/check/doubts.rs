//! Finds out whether a verdict rests on a guess about the wording, and so must not be given.

use super::judge::Judge;
use super::line::{Kind, Line, Role, Written};
use super::posts::Name;
use super::tokens::{BLANK, PART};

const MOST_MOVES: usize = 10_000;
const MOST_SKIPPED: usize = 50;
/// Every choice among this many wordings is tried. Any further ones go with the last.
const MOST_WORDINGS: usize = 8;
/// Another reading is believed if it stays on a shortest route for this many more moves.
const LEAD: u128 = 3;
/// Where the source and the target may stand among a line's number, first post and second post.
const ORDERS: [(usize, usize); 4] = [(1, 2), (0, 1), (0, 2), (2, 1)];

struct Seen {
    number: u64,
    line: Line,
    is_played: bool,
}

/// The opening of a list.
#[derive(Default)]
pub struct Sample {
    /// Of the lines that can be read as moves, the first of each wording.
    wordings: Vec<Seen>,
    /// All those lines, each with the index of its wording.
    moves: Vec<(usize, Written)>,
    /// The numbers of the last of them that was kept, and the last that was played.
    last_kept: u64,
    last_played: u64,
    /// Lines that hold a value but no move.
    skipped: Vec<Seen>,
}

impl Sample {
    pub fn add(&mut self, number: u64, line: &Line, is_played: bool) {
        let seen = || Seen { number, line: line.clone(), is_played };
        let Ok(written) = line.written else {
            if self.skipped.len() < MOST_SKIPPED && line.wording.contains(BLANK) {
                self.skipped.push(seen());
            }
            return;
        };
        let index = self.find(line, is_played).unwrap_or(self.wordings.len());
        if index == self.wordings.len() && index < MOST_WORDINGS {
            self.wordings.push(seen());
        }
        if self.moves.len() < MOST_MOVES {
            self.moves.push((index.min(MOST_WORDINGS - 1), written));
            self.last_kept = number;
        }
        if is_played {
            self.last_played = number;
        }
    }

    pub fn add_after_fault(&mut self, number: u64, line: &Line) {
        let is_played = match line.kind {
            Kind::Remark | Kind::Summary => false,
            Kind::Number(_) => self.find(line, true).is_some(),
            Kind::Words | Kind::Pair | Kind::Move => true,
        };
        self.add(number, line, is_played);
    }

    fn find(&self, line: &Line, is_played: bool) -> Option<usize> {
        let is_same =
            |seen: &Seen| seen.is_played == is_played && seen.line.wording == line.wording;
        self.wordings.iter().position(is_same)
    }

    fn played(&self) -> impl Iterator<Item = (&Line, Written)> {
        let moves = self.moves.iter().filter(|(index, _)| self.wordings[*index].is_played);
        moves.map(|&(index, written)| (&self.wordings[index].line, written))
    }

    /// The reason to refuse, if there is one.
    pub fn doubt(&self, judge: &Judge) -> Option<String> {
        let end = judge.fault.as_ref().map_or(u64::MAX, |fault| fault.line);
        let judged = || self.wordings.iter().filter(|seen| seen.is_played && seen.number <= end);
        let is_missed = |other: &&Seen| {
            let fits = |seen: &Seen| is_worded_like(&other.line, &seen.line, judge.is_solved());
            !other.is_played && judged().any(fits)
        };
        if let Some(Seen { number, .. }) = self.skipped.iter().find(is_missed) {
            Some(format!("line {number} is worded like a move, but does not name two posts"))
        } else if judge.is_solved() {
            None
        } else if let Some(Seen { number, .. }) = judged().find(|seen| self.may_be_row(seen, judge))
        {
            Some(format!("line {number} may show the discs on a post, and not a move"))
        } else if judged().any(|seen| seen.number > self.last_kept) || self.has_other_reading(judge)
        {
            Some("it is not clear which lines are moves, or which values are their posts".into())
        } else {
            None
        }
    }

    /// Moves without keywords all have one layout, while rows of discs grow, shrink or hold zeros.
    fn may_be_row(&self, seen: &Seen, judge: &Judge) -> bool {
        let is_shorter = |other: &Seen| match other.line.kind {
            Kind::Number(_) => {
                seen.line.kind != Kind::Move
                    && (seen.number..self.last_played).contains(&other.number)
            }
            _ => {
                (other.number < self.last_played || judge.moves == 0)
                    && seen
                        .line
                        .wording
                        .starts_with(other.line.wording.trim_end_matches([' ', '[', ']']))
            }
        };
        let is_wording = |part: char| part == ' ' || part.is_alphabetic();
        let layout = |line: &Line| line.wording.replace(is_wording, "");
        let is_odd = |(line, written): (&Line, Written)| {
            let is_zeros = [written.from, written.to] == [Name::Digit(0); 2];
            line.kind != Kind::Move
                && (layout(line) != layout(&seen.line) || is_zeros && judge.moves == 0)
        };
        let number = seen.line.written.ok().and_then(|written| written.number);
        let is_no_disc = matches!(number, Some((10.., Role::Open { .. }))) && judge.moves == 0;
        self.skipped.iter().any(is_shorter)
            || seen.line.kind != Kind::Move && (is_no_disc || self.played().any(is_odd))
    }

    /// Whether the list is right with other lines for its moves, or other values for its posts.
    fn has_other_reading(&self, judge: &Judge) -> bool {
        let numbers = self.played().filter_map(|(_, written)| written.number);
        let guesses: Vec<_> = numbers.filter(|(_, role)| *role != Role::Disc).collect();
        // Discs go 1, 2, 1. Numbers that are wrong at once, or only rise, may be something else.
        let only_rise = guesses.is_sorted_by(|one, next| one.0 < next.0);
        let may_be_no_discs = !guesses.is_empty() && (judge.moves < 2 || only_rise);
        let is_right = |choice: usize, order, is_zero_based| {
            let mut other = Judge::new(judge.puzzle, judge.posts, is_zero_based);
            let mut is_different = may_be_no_discs;
            for &(index, written) in &self.moves {
                let (seen, is_chosen) = (&self.wordings[index], choice & (1 << index) != 0);
                is_different |= is_chosen != seen.is_played;
                if is_chosen {
                    let moved = reordered(written, seen.line.kind, order);
                    is_different |= (moved.from, moved.to) != (written.from, written.to);
                    other.play(seen.number, moved);
                }
            }
            let best_moves = other.first_waste.map_or(other.moves, |(_, number)| number - 1);
            is_different && (other.is_solved() || best_moves >= judge.moves + LEAD)
        };
        (1..1 << self.wordings.len()).any(|choice| {
            ORDERS
                .iter()
                .any(|&order| is_right(choice, order, false) || is_right(choice, order, true))
        })
    }
}

/// The move without its disc, and with its posts in another order where the line allows that.
fn reordered(written: Written, kind: Kind, (from, to): (usize, usize)) -> Written {
    let number = written.number.filter(|&(number, role)| number <= 3 && role != Role::Disc);
    let number = number.map(|(number, _)| Name::Digit(number as u8));
    let values = [number, Some(written.from), Some(written.to)];
    // Only words that are not understood could put the target first.
    let is_allowed =
        if from > to { kind == Kind::Words } else { kind != Kind::Move && written.to.is_digit() };
    let posts = values[from].zip(values[to]).filter(|_| is_allowed);
    let (from, to) = posts.unwrap_or((written.from, written.to));
    Written { from, to, number: None }
}

/// Whether a line is worded as a move is, but for a word in place of a value: `carry A to T`.
/// A move with hardly any words is a weak likeness, which does not count against a solution.
fn is_worded_like(line: &Line, known: &Line, is_solved: bool) -> bool {
    let [pieces, known] = [line, known].map(|line| line.wording.split(' ').collect::<Vec<_>>());
    let has_words = known.iter().filter(|piece| piece.starts_with(char::is_alphabetic)).count() > 1;
    let is_capital = |piece: &str| piece.len() == 1 && piece.starts_with(char::is_uppercase);
    let fits = |(&piece, &other): (&&str, &&str)| {
        piece == other
            || other == BLANK && (has_words || !is_solved && (piece == PART || is_capital(piece)))
    };
    pieces.len() == known.len() && pieces != known && pieces.iter().zip(&known).all(fits)
}
