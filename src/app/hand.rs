//! The move that the player is in the middle of making. Lifting and carrying a disc do not enter
//! the game's history.

use std::ops::RangeInclusive;

use hanoi::{Disc, Post};

use super::motion::Flight;
use super::{Direction, HandAction, Motion, Point, Pointer, Spot};
use crate::game::{Game, Refusal};

/// The disc or the tower that the player has lifted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Held {
    pub source: Post,
    pub discs: RangeInclusive<Disc>,
    /// The cell to which the mouse has dragged the discs, or `None` if they are not being dragged.
    dragged: Option<Point>,
    /// The disc of a tower on which the mouse button went down. If a drag follows, it carries this
    /// disc and all those above it.
    pressed_disc: Option<Disc>,
}

impl Held {
    /// Holds the single `disc`, which has just been lifted from `source`.
    pub fn new(source: Post, disc: Disc) -> Self {
        Self { source, discs: disc..=disc, dragged: None, pressed_disc: None }
    }

    pub fn is_tower(&self) -> bool {
        self.discs.start() != self.discs.end()
    }
}

/// The lifted discs and the cursor.
#[derive(Debug)]
pub struct Hand {
    held: Option<Held>,
    /// The post that was used last. Lifted discs hover over it.
    cursor: Post,
    /// Whether the cursor is drawn, which it is only while the player uses the cursor keys.
    shows_cursor: bool,
}

impl Default for Hand {
    fn default() -> Self {
        Self { held: None, cursor: Post::One, shows_cursor: false }
    }
}

impl Hand {
    pub fn held(&self) -> Option<&Held> {
        self.held.as_ref()
    }

    pub fn cursor(&self) -> Option<Post> {
        self.shows_cursor.then_some(self.cursor)
    }

    /// Where to draw the lifted discs: at the mouse during a drag, and otherwise above the cursor.
    pub fn spot(&self) -> Spot {
        self.held().and_then(|held| held.dragged).map_or(Spot::Above(self.cursor), Spot::At)
    }

    pub(super) fn update(
        &mut self,
        action: HandAction,
        game: &mut Game,
        motion: &mut Motion,
    ) -> Result<(), Refusal> {
        let is_holding = self.held.is_some();
        match action {
            HandAction::Choose(post) => {
                self.shows_cursor = false;
                self.choose(post, game, motion)?;
            }
            HandAction::Pointer(Pointer::Press(Some(post), disc)) => {
                self.update(HandAction::Choose(post), game, motion)?;
                if let (Some(held), Ok(largest)) = (&mut self.held, game.tower_on(post)) {
                    held.pressed_disc = disc.filter(|&disc| disc <= largest);
                }
            }
            HandAction::Lift if is_holding => self.shows_cursor = true,
            HandAction::Drop if !is_holding => self.shows_cursor = true,
            HandAction::Lift | HandAction::Drop | HandAction::LiftOrDrop => {
                self.shows_cursor = true;
                self.choose(self.cursor, game, motion)?;
            }
            HandAction::MoveCursor(direction) => self.move_cursor(direction, motion),
            HandAction::Pointer(Pointer::Drag(point)) => self.drag(point, motion),
            HandAction::Pointer(Pointer::Release(Some(post))) => {
                self.release(post, game, motion)?;
            }
            HandAction::PutBack
            | HandAction::Pointer(Pointer::Press(None, _) | Pointer::Release(None)) => {
                self.put_back(motion);
            }
        }
        Ok(())
    }

    /// Forgets the lifted discs without an animation. Call it when the board changes to another
    /// position.
    pub(super) fn let_go(&mut self) {
        self.held = None;
    }

    pub(super) fn put_back(&mut self, motion: &mut Motion) {
        let spot = self.spot();
        if let Some(held) = self.held.take() {
            motion.fly(Flight::new(held.discs, spot, Spot::On(held.source)));
        }
    }

    /// Lifts the whole tower that has disc 1 on top. If a tower is already lifted, holds one disc
    /// fewer.
    pub(super) fn lift_tower(
        &mut self,
        game: &mut Game,
        motion: &mut Motion,
    ) -> Result<(), Refusal> {
        if self.held.is_none() {
            self.choose(game.liftable_tower_post().ok_or(Refusal::DiscOneIsAlone)?, game, motion)?;
        }
        if let Some(held) = &mut self.held {
            let whole = game.tower_on(held.source)?;
            held.discs = Disc::MIN..=held.discs.end().smaller().unwrap_or(whole);
            motion.land();
        }
        Ok(())
    }

    /// Lifts the top disc of `post` or, if discs are already lifted, drops them on `post`.
    fn choose(&mut self, post: Post, game: &mut Game, motion: &mut Motion) -> Result<(), Refusal> {
        let spot = self.spot();
        self.cursor = post;
        let Some(held) = self.held.take() else {
            let disc = game.lift(post)?;
            self.held = Some(Held::new(post, disc));
            motion.fly(Flight::new(disc..=disc, Spot::On(post), Spot::Above(post)));
            return Ok(());
        };
        let outcome = if held.source == post {
            Ok(())
        } else if held.is_tower() {
            game.move_tower(*held.discs.end(), held.source, post)
        } else {
            game.make_move(held.source, post)
        };
        let refused = outcome.is_err();
        let landing = Spot::On(if refused { held.source } else { post });
        motion.fly(Flight { refused, ..Flight::new(held.discs, spot, landing) });
        outcome
    }

    fn drag(&mut self, point: Point, motion: &mut Motion) {
        if let Some(held) = &mut self.held {
            held.dragged = Some(point);
            if let Some(disc) = held.pressed_disc {
                held.discs = Disc::MIN..=disc;
            }
            motion.land();
        }
    }

    fn release(&mut self, post: Post, game: &mut Game, motion: &mut Motion) -> Result<(), Refusal> {
        let Some(held) = &mut self.held else { return Ok(()) };
        if held.source != post {
            return self.choose(post, game, motion);
        }
        // A slight drag within the source post still counts as a click, so only the top disc stays
        // lifted.
        if held.pressed_disc.take().is_some() {
            held.discs = Disc::MIN..=Disc::MIN;
        }
        if held.dragged.is_some() {
            self.hover_over(post, motion);
        }
        Ok(())
    }

    fn move_cursor(&mut self, direction: Direction, motion: &mut Motion) {
        self.shows_cursor = true;
        let neighbour = match direction {
            Direction::Backwards => self.cursor.number() - 1,
            Direction::Forwards => self.cursor.number() + 1,
        };
        if let Some(post) = Post::new(neighbour) {
            self.hover_over(post, motion);
        }
    }

    fn hover_over(&mut self, post: Post, motion: &mut Motion) {
        let spot = self.spot();
        self.cursor = post;
        if let Some(held) = &mut self.held {
            held.dragged = None;
            motion.fly(Flight::new(held.discs.clone(), spot, Spot::Above(post)));
        }
    }
}
