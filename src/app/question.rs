//! A board of its own on which the player answers a position with one move. The rush and the review
//! use it.

use hanoi::Move;
use jiff::Timestamp;

use super::{Hand, HandAction, Motion, Notice, Shared};
use crate::game::{Answer, Game, GameId, Header, Origin, Puzzle, Setup, Step};

/// A position that waits for the player to make one move.
pub struct Question {
    /// A blind game that holds the position, and is never saved. Its one move is taken back as soon
    /// as it is made.
    game: Game,
    hand: Hand,
}

impl Question {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        let setup = Setup { blind: true, ..Setup::new(puzzle, Origin::Chosen) };
        // A question is created for every answer and is never saved, so it needs no real id.
        let header = Header { id: GameId::default(), opened: Timestamp::UNIX_EPOCH, setup };
        Self { game: Game::with_header(header), hand: Hand::default() }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// Carries out `action`. Returns the answer if that completes a legal move, and otherwise
    /// `None`.
    pub(super) fn update(&mut self, action: HandAction, shared: &mut Shared) -> Option<Answer> {
        if let Err(refusal) = self.hand.update(action, &mut self.game, &mut shared.motion) {
            shared.say(Notice::Refused(refusal));
        }
        let Some(Step::Move(Move { from, to, .. })) = self.game.history().last_step() else {
            return None;
        };
        self.move_on_to(self.game.puzzle());
        shared.motion.land();
        Answer::new(self.game.puzzle(), from, to).ok()
    }

    pub(super) fn put_back(&mut self, motion: &mut Motion) {
        self.hand.put_back(motion);
    }

    /// Replaces the position with the start of `puzzle`. The cursor stays where it is.
    pub(super) fn move_on_to(&mut self, puzzle: Puzzle) {
        self.game = Self::new(puzzle).game;
        self.hand.let_go();
    }
}
