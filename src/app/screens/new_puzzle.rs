//! The form on which a new puzzle is put together.

use hanoi::{Post, Rules};
use strum::VariantArray;

use super::Transition;
use super::selection::{self, Choice};
use crate::app::settings::next_disc_count;
use crate::app::{Action, Direction, Shared};
use crate::deal::{Goal, PuzzleKind, Start};

/// The goals to choose between, in order.
const GOALS: [Goal; 4] =
    [Goal::USUAL, Goal::Random, Goal::Tower(Post::One), Goal::Tower(Post::Two)];

/// The rules to choose between. `None` is the surprise: a random choice among all the other rules.
const RULES: [Option<Rules>; 4] =
    [Some(Rules::STANDARD), Some(Rules::ADJACENT), Some(Rules::CLOCKWISE), None];

/// A line of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Field {
    Discs,
    Start,
    Goal,
    Blind,
    Rules,
    Deal,
}

pub struct NewPuzzleMenu {
    pub selected: usize,
    pub kind: PuzzleKind,
    pub blind: bool,
    /// The chosen rules, or `None` if they are to be picked at random.
    pub rules: Option<Rules>,
    /// The number of discs to restore when the standard rules are chosen again.
    standard_discs: u8,
}

impl NewPuzzleMenu {
    /// Opens the form with the choices that come closest to the `current` kind of puzzle.
    pub(super) fn new(current: PuzzleKind, blind: bool) -> Self {
        let mut kind = current.resized(current.discs);
        if kind.start != Start::Classic {
            kind.start = Start::Random;
        }
        if !GOALS.contains(&kind.goal) {
            kind.goal = Goal::Random;
        }
        let rules = Some(kind.rules).filter(|&rules| RULES.contains(&Some(rules)));
        Self { selected: 0, kind, blind, rules, standard_discs: kind.discs }
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        match selection::update(&mut self.selected, Field::VARIANTS.len(), action) {
            // Every field always has a value, so confirming deals from any line of the form.
            Some(Choice::Confirm) => {
                let rules = self.rules.unwrap_or_else(|| surprise(shared.random_number()));
                return Transition::play(
                    shared.deal(PuzzleKind { rules, ..self.kind }, self.blind),
                );
            }
            Some(Choice::Change(direction)) => {
                self.change(Field::VARIANTS[self.selected], direction);
            }
            None => {}
        }
        Transition::Stay
    }

    fn change(&mut self, field: Field, direction: Direction) {
        let kind = &mut self.kind;
        match field {
            Field::Discs => kind.discs = next_disc_count(kind.discs, direction),
            Field::Start if kind.start == Start::Classic => kind.start = Start::Random,
            Field::Start => kind.start = Start::Classic,
            Field::Goal => {
                let index = GOALS.iter().position(|&goal| goal == kind.goal).unwrap_or(0);
                kind.goal = GOALS[direction.cycle(index, GOALS.len())];
            }
            Field::Blind => self.blind = !self.blind,
            Field::Rules => {
                let index = RULES.iter().position(|&rules| rules == self.rules).unwrap_or(0);
                self.rules = RULES[direction.cycle(index, RULES.len())];
                // Under other rules each disc nearly triples par, rather than doubling it, so two
                // thirds as many discs take about as long.
                if index == 0 {
                    self.standard_discs = kind.discs;
                    kind.discs = (kind.discs * 2 / 3).max(1);
                } else if self.rules == Some(Rules::STANDARD) {
                    kind.discs = self.standard_discs;
                }
            }
            Field::Deal => {}
        }
        // The classic tower already stands on post 1, so skip that goal.
        if (kind.start, kind.goal) == (Start::Classic, Goal::Tower(Post::One)) {
            self.change(Field::Goal, direction);
        }
    }
}

/// Uses `random_number` to pick one of the sets of rules that the form does not list by name.
fn surprise(random_number: u64) -> Rules {
    let others: Vec<_> = Rules::all().filter(|&rules| !RULES.contains(&Some(rules))).collect();
    others[(random_number % others.len() as u64) as usize]
}
