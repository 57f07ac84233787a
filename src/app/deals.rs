//! The game in play, and the ones before it that undo can still bring back.

use std::mem;

use hanoi::Dealer;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::game::{Game, Journal, Recipe, Setup};

/// How many new puzzles in a row undo can take back.
const SET_ASIDE: usize = 32;

pub struct Deal {
    pub game: Game,
    /// Its kind, from which the next is dealt.
    pub recipe: Recipe,
    /// Chooses its cheer or heckle.
    pub luck: u64,
}

pub struct Deals {
    pub present: Deal,
    /// Oldest first. They are kept until the present game is begun, so only the oldest can be begun.
    set_aside: Vec<Deal>,
    chance: Xoshiro256PlusPlus,
}

impl Deals {
    pub fn new(game: Game, recipe: Recipe, seed: u64) -> Self {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            present: Deal { game, recipe, luck: chance.next_u64() },
            set_aside: Vec::new(),
            chance,
        }
    }

    /// A fresh puzzle of some kind.
    pub fn shuffle(&mut self, recipe: Recipe) -> Setup {
        let puzzle = recipe.deal(&mut Dealer::new(self.chance.next_u64()));
        Setup::new(puzzle.expect("the table's recipes fit their size"), recipe.origin())
    }

    /// Sets the present game aside for another.
    pub fn push(&mut self, game: Game, recipe: Recipe) {
        if self.set_aside.len() == SET_ASIDE {
            self.set_aside.remove(1);
        }
        self.present.game.pause();
        let deal = Deal { game, recipe, luck: self.chance.next_u64() };
        self.set_aside.push(mem::replace(&mut self.present, deal));
    }

    /// Brings the previous game back in place of one that is not begun, and says whether it could.
    pub fn pop(&mut self) -> bool {
        let previous = self.set_aside.pop_if(|_| !self.present.game.is_begun());
        previous.map(|deal| self.present = deal).is_some()
    }

    pub fn forget_set_aside(&mut self) {
        self.set_aside.clear();
    }

    /// The game that a farewell is about. A winner who only glanced at the next deal is a winner.
    pub fn parting_game(&self) -> &Game {
        let earlier = self.set_aside.iter().map(|deal| &deal.game).find(|game| game.is_solved());
        earlier.filter(|_| !self.present.game.is_solved()).unwrap_or(&self.present.game)
    }

    pub fn take_unsaved(&mut self) -> Vec<Journal> {
        let deals = self.set_aside.iter_mut().chain([&mut self.present]);
        deals.filter_map(|deal| deal.game.take_unsaved()).collect()
    }
}
