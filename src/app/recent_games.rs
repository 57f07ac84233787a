//! The current game, and the earlier games that undo can still bring back.

use std::mem;

use hanoi::Dealer;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::deal::PuzzleKind;
use crate::game::{Game, Setup};

/// How many new puzzles in a row undo can take back.
const MOST_PREVIOUS_GAMES: usize = 32;

/// A game, with the choices that were made when it was dealt.
struct Deal {
    game: Game,
    /// The kind of the game's puzzle. The next puzzle is dealt from the same kind.
    kind: PuzzleKind,
    /// The seed that chooses the game's cheer or heckle.
    quip_seed: u64,
}

pub struct RecentGames {
    current: Deal,
    /// The earlier games that undo can bring back, oldest first: the last game in which a move was
    /// made, if any, and then the puzzles that were only looked at.
    previous: Vec<Deal>,
    random: Xoshiro256PlusPlus,
}

impl RecentGames {
    /// Starts with `game` as the current game. `seed` decides everything random from here on.
    pub fn new(game: Game, kind: PuzzleKind, seed: u64) -> Self {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let current = Deal { game, kind, quip_seed: random.next_u64() };
        Self { current, previous: Vec::new(), random }
    }

    pub fn game(&self) -> &Game {
        &self.current.game
    }

    pub fn kind(&self) -> PuzzleKind {
        self.current.kind
    }

    pub fn quip_seed(&self) -> u64 {
        self.current.quip_seed
    }

    /// The latest game in which the player has done something that is worth saving, or `None` if
    /// there is no such game.
    pub(super) fn last_played(&self) -> Option<&Game> {
        let deals = [&self.current].into_iter().chain(self.previous.first());
        deals.map(|deal| &deal.game).find(|game| game.is_worth_saving())
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        &mut self.current.game
    }

    pub(super) fn random_number(&mut self) -> u64 {
        self.random.next_u64()
    }

    /// Deals a new puzzle of `kind`, without starting a game on it.
    pub(super) fn deal(&mut self, kind: PuzzleKind) -> Setup {
        let puzzle = kind.deal_worth_playing(&mut Dealer::new(self.random.next_u64()));
        Setup::new(puzzle.expect("every kind on the screen fits its size"), kind.origin())
    }

    /// Makes `game` the current game, and keeps the old one for undo to bring back.
    pub(super) fn start(&mut self, game: Game, kind: PuzzleKind) {
        if self.game().is_worth_saving() {
            self.previous.clear();
        } else if self.previous.len() == MOST_PREVIOUS_GAMES {
            // Keep the oldest game, since it is the only one that may have been played.
            self.previous.remove(1);
        }
        let deal = Deal { game, kind, quip_seed: self.random.next_u64() };
        self.previous.push(mem::replace(&mut self.current, deal));
    }

    /// Whether undo can bring back an earlier game, which it can until a move is made in the
    /// current game.
    pub(super) fn has_previous_game(&self) -> bool {
        !self.previous.is_empty() && !self.game().is_worth_saving()
    }

    pub(super) fn restore_previous_game(&mut self) {
        if let Some(deal) = self.previous.pop() {
            self.current = deal;
        }
    }

    pub(super) fn forget_previous_games(&mut self) {
        self.previous.clear();
    }
}
