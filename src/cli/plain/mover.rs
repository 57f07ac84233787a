//! Turns the places that a player names into moves.

use hanoi::{IllegalMove, Post};

use super::typed::{MoveInput, Place};
use crate::game::{Game, Refusal};

/// Builds moves from the sources and targets that the player names, and makes them in a game.
pub struct Mover {
    pub input: MoveInput,
    /// The source post that the player has named, while the target has not been named yet.
    pub source: Option<Post>,
}

impl Mover {
    pub fn new(input: MoveInput) -> Self {
        Self { input, source: None }
    }

    pub fn prompt_text(&self) -> &'static str {
        self.input.prompt_text(self.source.is_some())
    }

    pub fn make_move(&mut self, [from, to]: [Place; 2], game: &mut Game) -> Result<(), Refusal> {
        self.source = None;
        self.choose(from, game)?;
        self.choose(to, game)
    }

    /// Takes `place` as the source of a move if no source is chosen yet. Otherwise takes it as the
    /// target, and makes the move.
    pub fn choose(&mut self, place: Place, game: &mut Game) -> Result<(), Refusal> {
        let source = self.source.take();
        let post = match place {
            Place::Post(post) => post,
            Place::Disc(disc) => game.post_under_top_disc(disc)?,
        };
        let Some(from) = source else {
            game.lift(post)?;
            self.source = Some(post);
            return Ok(());
        };
        let outcome = game.make_move(from, post);
        // If the player named discs, word the refusal in terms of discs rather than posts.
        let went_nowhere = outcome == Err(IllegalMove::SamePost(post).into());
        match (place, game.position().top(post)) {
            (Place::Disc(disc), _) if went_nowhere => Err(Refusal::OnItself(disc)),
            (_, Some(disc)) if went_nowhere && self.input == MoveInput::Discs => {
                Err(Refusal::ThereAlready(disc, post))
            }
            _ => outcome,
        }
    }
}
