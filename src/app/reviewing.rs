//! Stepping through a game on the board.

use super::{Action, Notice, Table};
use crate::game::{Event, Refusal, Review, Step};

pub struct Reviewing(Review);

impl Reviewing {
    /// Opens the review of the table's game, or says why not.
    pub(super) fn open(table: &mut Table) -> Option<Self> {
        match table.game() {
            game if game.hides_distance() => table.say(Notice::Blind),
            game if game.history().moves() == 0 => table.say(Notice::NothingToReview),
            _ => {
                table.assist(Event::Review);
                table.land();
                return Some(Self(Review::new(table.game())));
            }
        }
        None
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
        table.replay(history.puzzle().starting_at(history.position()));
        table.assist(Event::Review)
    }
}
