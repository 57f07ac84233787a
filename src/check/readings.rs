//! Finds out whether a list does better if it is read in another way.
//!
//! The values of a move such as `3 1 2` may come in another order. A title or a trace may read as a
//! move, though it is worded unlike the real moves. So every choice of an order for each wording,
//! and of wordings to leave out, is played alongside the list until it meets an illegal move.

use std::mem;

use hanoi::Post;

use super::judge::Judge;
use super::line::{Role, Written};
use super::posts::Name;

/// How many wordings of a move, and how many readings of the list, are followed. The limits keep
/// memory constant, and a list with more stays in doubt.
pub const MOST_WORDINGS: usize = 64;
const MOST_READINGS: usize = 1024;
/// How many moves at the start of a reading are compared with a shortest route.
const GRADED_MOVES: usize = 64;
/// A reading does better if it opens with this many more best moves than the list has legal moves.
const LEAD: u128 = 3;

/// A value of a move, by the meaning that the list was judged with.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    From,
    To,
    Number,
    /// The post that holds the disc, for a move that may give only its disc and its target.
    PostOfDisc,
}

/// The values that a reading takes for the source and for the target.
type Order = (Field, Field);

/// One way to read the list. It ignores the discs that the moves name.
struct Reading<'a> {
    judge: Judge<'a>,
    /// The order of the values in each wording, or `None` for a wording that is left out.
    orders: Vec<Option<Order>>,
    /// Whether any wording is left out, or read in another order than the list was judged in.
    differs: bool,
}

#[derive(Default)]
pub struct Readings<'a> {
    /// How many different wordings the moves so far have had.
    wordings: usize,
    /// The readings that have met no illegal move.
    legal: Vec<Reading<'a>>,
    /// The most best moves that a reading has opened with. The first figure is for the readings that
    /// only ignore the discs, and the second for those that differ in more.
    most_best_moves: [u128; 2],
    /// The numbers that may be discs in the list's first moves.
    numbers: Vec<(u64, Role)>,
    is_too_varied: bool,
}

impl<'a> Readings<'a> {
    /// `unplayed` has a judge for each numbering of the posts that the list may use.
    pub fn new(unplayed: &[Judge<'a>]) -> Self {
        let reading = |judge| Reading { judge, orders: Vec::new(), differs: false };
        Self { legal: unplayed.iter().cloned().map(reading).collect(), ..Self::default() }
    }

    /// Plays the list's next move in every reading. `wording` numbers the move's wording, from 0 in
    /// the order in which the wordings first appear.
    pub fn play(&mut self, wording: usize, written: Written) {
        self.is_too_varied |= wording == MOST_WORDINGS || self.legal.len() > MOST_READINGS;
        if self.is_too_varied {
            return;
        } else if wording == self.wordings {
            self.add_wording(written);
        }
        self.numbers.extend(written.number.filter(|_| self.numbers.len() < GRADED_MOVES));
        self.legal.retain_mut(|Reading { judge, orders, differs }| {
            let Some((from, to)) = orders[wording] else { return true };
            let posts = post_in(written, from, judge).zip(post_in(written, to, judge));
            let is_legal = posts.is_some_and(|(from, to)| judge.follow(from, to));
            if is_legal && judge.moves <= GRADED_MOVES as u128 && judge.wasted() == 0 {
                let most = &mut self.most_best_moves[usize::from(*differs)];
                *most = judge.moves.max(*most);
            }
            is_legal
        });
    }

    /// Replaces each reading by one for each way to take a new wording, whose first move is `written`.
    fn add_wording(&mut self, written: Written) {
        self.wordings += 1;
        for reading in mem::take(&mut self.legal) {
            for (index, order) in open_orders(written).map(Some).chain([None]).enumerate() {
                let orders = [&reading.orders[..], &[order]].concat();
                let differs = reading.differs || index > 0;
                self.legal.push(Reading { judge: reading.judge.clone(), orders, differs });
            }
        }
    }

    /// Whether some reading may do better than `judge`, which has played the list as it was read:
    /// it solves the puzzle, or keeps to a shortest route for longer.
    pub fn may_do_better(&self, judge: &Judge) -> bool {
        let does_better = |differs: bool| {
            let mut others = self.legal.iter().filter(|other| other.differs == differs);
            self.most_best_moves[usize::from(differs)] >= judge.moves + LEAD
                || others.any(|other| other.judge.is_solved())
        };
        // A first number that is too large for a disc, as in `10 20`, must mean something else.
        let is_no_disc = |&(number, role): &(u64, Role)| {
            matches!(role, Role::Guess | Role::Open { .. }) && number > judge.puzzle.discs().into()
        };
        self.is_too_varied
            || judge.moves == 0 && self.numbers.first().is_some_and(is_no_disc)
            || does_better(true)
            || does_better(false) && !self.are_discs_sure(judge)
    }

    /// Whether the numbers in the moves are surely discs, so that a wrong one fails the list.
    fn are_discs_sure(&self, judge: &Judge) -> bool {
        let numbers = || self.numbers.iter().map(|&(number, _)| number);
        if self.numbers.iter().all(|&(_, role)| role == Role::Disc) {
            // A list that numbers its discs from the largest fails on its first move, or has a later 0.
            return judge.moves > 0 && numbers().skip(1).all(|number| number > 0);
        }
        // Discs rise and fall: 1, 2, 1. Numbers that never fall may be something else. So may those
        // that fail one of the first two moves, that label the lines, or that come in several wordings.
        let has_labels = self.numbers.iter().any(|(_, role)| matches!(role, Role::Label { .. }));
        judge.moves > 1 && !numbers().is_sorted() && !has_labels && self.wordings == 1
    }
}

/// The orders that the wording of `written` allows. The first is the one that it was judged in.
fn open_orders(written: Written) -> impl Iterator<Item = Order> {
    use Field::{From, Number, PostOfDisc, To};
    let orders =
        [(From, To), (To, From), (Number, From), (Number, To), (From, Number), (To, Number)];
    let is_open = move |&(from, to): &Order| {
        (from == From || !written.is_source_told) && (to == To || !written.is_target_told)
    };
    orders.into_iter().filter(is_open).chain(written.disc_if_no_source.map(|_| (PostOfDisc, To)))
}

/// The post that one `field` of the move `written` would name, in the position of `judge`.
fn post_in(written: Written, field: Field, judge: &Judge) -> Option<Post> {
    match (field, written.number) {
        (Field::From, _) => judge.post(written.from),
        (Field::To, _) => judge.post(written.to),
        (Field::Number, Some((digit @ 0..=3, Role::Guess | Role::Open { .. }))) => {
            judge.post(Name::Digit(digit as u8)).filter(|_| written.to.is_digit())
        }
        (Field::Number, _) => None,
        (Field::PostOfDisc, _) => {
            let disc = written.disc_if_no_source?;
            Post::ALL.into_iter().find(|&post| judge.top_disc(post) == Some(disc))
        }
    }
}
