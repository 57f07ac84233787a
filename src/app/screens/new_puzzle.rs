//! The form on which a new puzzle is put together.

use hanoi::Post;

use super::Transition;
use super::selection::{self, Choice};
use crate::app::settings::next_disc_count;
use crate::app::{Action, Direction, Shared};
use crate::deal::{Goal, PuzzleKind, Start};

/// The goals to choose between, in order.
const GOALS: [Goal; 4] =
    [Goal::USUAL, Goal::Random, Goal::Tower(Post::One), Goal::Tower(Post::Two)];

/// A line of the form.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Discs,
    Start,
    Goal,
    Blind,
    Deal,
}

impl Field {
    pub const ALL: [Self; 5] = [Self::Discs, Self::Start, Self::Goal, Self::Blind, Self::Deal];
}

pub struct NewPuzzleMenu {
    pub selected: usize,
    pub kind: PuzzleKind,
    pub blind: bool,
}

impl NewPuzzleMenu {
    /// Opens with the nearest thing to the current puzzle that the form can say.
    pub(super) fn new(shared: &Shared) -> Self {
        let current = shared.play.kind();
        let mut kind = current.resized(current.discs);
        if kind.start != Start::Classic {
            kind.start = Start::Random;
        }
        if !GOALS.contains(&kind.goal) {
            kind.goal = Goal::Random;
        }
        Self { selected: 0, kind, blind: shared.game().setup().blind }
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        match selection::update(&mut self.selected, Field::ALL.len(), action) {
            // The form is complete as it stands, so it deals from any of its lines.
            Some(Choice::Confirm) => {
                shared.deal(self.kind, self.blind);
                return Transition::Play;
            }
            Some(Choice::Change(direction)) => self.change(Field::ALL[self.selected], direction),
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
            Field::Deal => {}
        }
        // The classic tower stands on post 1 already, so that goal is passed over.
        if (kind.start, kind.goal) == (Start::Classic, Goal::Tower(Post::One)) {
            self.change(Field::Goal, direction);
        }
    }
}
