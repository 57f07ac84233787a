//! The list from which a rush starts under any rules, with or without its clock.

use hanoi::Rules;

use super::Transition;
use super::selection::{self, Choice};
use crate::app::{Action, Launch, Shared};
use crate::deal::random_rush;
use crate::game::{RushSetup, post_pairs};

#[derive(Default)]
pub struct RushesMenu {
    pub selected: usize,
    pub is_untimed: bool,
}

impl RushesMenu {
    /// The lines of the list: `None` for the clock's line, and then every set of rules. The sets
    /// that have names come first, and then those that forbid the fewest moves.
    pub fn lines() -> Vec<Option<Rules>> {
        let named = [Rules::STANDARD, Rules::ADJACENT, Rules::CLOCKWISE];
        let mut all: Vec<_> = Rules::all().collect();
        all.sort_by_key(|rules| {
            let forbidden = post_pairs().filter(|&(from, to)| !rules.allows(from, to));
            (!named.contains(rules), forbidden.count())
        });
        [None].into_iter().chain(all.into_iter().map(Some)).collect()
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        let lines = Self::lines();
        match (selection::update(&mut self.selected, lines.len(), action), lines[self.selected]) {
            (Some(Choice::Confirm), Some(rules)) => {
                let usual = random_rush(shared.random_number());
                let setup = RushSetup { rules, is_timed: !self.is_untimed, ..usual };
                return Transition::Launch(Launch::Rush(setup));
            }
            (Some(_), _) => self.is_untimed = !self.is_untimed,
            (None, _) => {}
        }
        Transition::Stay
    }
}
