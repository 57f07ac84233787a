//! Stepping through a game on the board.

use super::{Action, Notice, Table};
use crate::game::{Event, Origin, Refusal, Review, Setup, Step};

pub struct Reviewing(Review);

impl Reviewing {
    /// Opens the review of the table's game, which counts as help unless the game is over.
    pub(super) fn new(table: &mut Table) -> Self {
        table.assist(Event::Review);
        table.land();
        Self(Review::new(table.game()))
    }

    pub fn review(&self) -> &Review {
        &self.0
    }

    pub(super) fn update(&mut self, action: Action, table: &mut Table) {
        let review = &mut self.0;
        let at = review.history().done();
        let mut mistakes = review.mistakes().iter().copied();
        let to = match action {
            Action::Left => Some(at.saturating_sub(1)),
            Action::Right => Some(at + 1),
            Action::First => Some(0),
            Action::Last => Some(review.steps()),
            Action::Up => mistakes.rfind(|&index| index < at),
            Action::Down => mistakes.find(|&index| index > at),
            _ => return,
        };
        let Some(to) = to else { return table.say(Notice::NoMoreMistakes) };
        review.seek(to);
        table.show(match review.history().done() {
            now if now == at + 1 => review.history().step(at),
            now if now + 1 == at => review.history().step(now).and_then(Step::reversed),
            _ => None,
        });
    }

    /// Starts a new, assisted game from the position on show, and says whether there was one.
    pub(super) fn branch(&self, table: &mut Table) -> bool {
        let history = self.0.history();
        if history.distance() == 0 {
            table.say(Notice::Refused(Refusal::Over));
            return false;
        }
        let puzzle = history.puzzle().starting_at(history.position());
        table.set_up(Setup::new(puzzle, Origin::Chosen));
        table.assist(Event::Review)
    }
}
