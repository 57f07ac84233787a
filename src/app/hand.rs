//! A move in the making. None of it enters the game's history.

use std::ops::RangeInclusive;

use hanoi::{Disc, Post};

use super::motion::Flight;
use super::{Action, Motion, Point, Pointer, Spot};
use crate::game::{Event, Game, Refusal};

/// What has been lifted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Held {
    pub source: Post,
    pub discs: RangeInclusive<Disc>,
    /// Where the mouse has dragged it.
    dragged: Option<Point>,
}

impl Held {
    pub fn is_tower(&self) -> bool {
        self.discs.start() != self.discs.end()
    }
}

#[derive(Debug)]
pub struct Hand {
    held: Option<Held>,
    /// The last post used. Lifted discs hover over it.
    cursor: Post,
    /// The cursor is drawn only for a player who steers it.
    steering: bool,
}

impl Default for Hand {
    fn default() -> Self {
        Self { held: None, cursor: Post::One, steering: false }
    }
}

impl Hand {
    pub fn held(&self) -> Option<&Held> {
        self.held.as_ref()
    }

    pub fn cursor(&self) -> Option<Post> {
        self.steering.then_some(self.cursor)
    }

    /// Where lifted discs are.
    pub fn spot(&self) -> Spot {
        self.held().and_then(|held| held.dragged).map_or(Spot::Above(self.cursor), Spot::At)
    }

    /// Carries out an action that lifts, steers or drops. Any other changes nothing.
    pub(super) fn update(
        &mut self,
        action: Action,
        game: &mut Game,
        motion: &mut Motion,
    ) -> Result<(), Refusal> {
        let is_holding = self.held.is_some();
        let is_dragging = matches!(self.spot(), Spot::At(_));
        match action {
            Action::Choose(post) | Action::Pointer(Pointer::Press(Some(post))) => {
                self.steering = false;
                return self.choose(post, game, motion);
            }
            Action::Pointer(Pointer::Release(Some(post))) => {
                // A click that wobbles is still a click, so over its own post the disc stays up.
                if self.held().is_some_and(|held| held.source != post) {
                    return self.choose(post, game, motion);
                }
                if is_dragging {
                    self.hover(post, motion);
                }
            }
            Action::Pointer(Pointer::Drag(point)) => {
                if let Some(held) = &mut self.held {
                    held.dragged = Some(point);
                    motion.land();
                }
            }
            Action::PutBack | Action::Pointer(_) => self.put_back(motion),
            Action::Tower => return self.lift_tower(game, motion),
            Action::Left => self.steer(self.cursor.number() - 1, motion),
            Action::Right => self.steer(self.cursor.number() + 1, motion),
            Action::Up if is_holding => self.steering = true,
            Action::Down if !is_holding => self.steering = true,
            Action::Enter | Action::Up | Action::Down => {
                self.steering = true;
                return self.choose(self.cursor, game, motion);
            }
            _ => {}
        }
        Ok(())
    }

    pub(super) fn put_back(&mut self, motion: &mut Motion) {
        let from = self.spot();
        if let Some(held) = self.held.take() {
            motion.fly(Flight::new(held.discs, from, Spot::On(held.source)));
        }
    }

    /// Takes the whole tower under disc 1, or one disc fewer than is held.
    fn lift_tower(&mut self, game: &Game, motion: &mut Motion) -> Result<(), Refusal> {
        if let Some(held) = &mut self.held {
            let whole = game.tower_on(held.source)?;
            held.discs = Disc::MIN..=held.discs.end().smaller().unwrap_or(whole);
            motion.land();
        }
        Ok(())
    }

    fn steer(&mut self, number: u8, motion: &mut Motion) {
        self.steering = true;
        if let Some(post) = Post::new(number) {
            self.hover(post, motion);
        }
    }

    fn hover(&mut self, post: Post, motion: &mut Motion) {
        let from = self.spot();
        self.cursor = post;
        if let Some(held) = &mut self.held {
            held.dragged = None;
            motion.fly(Flight::new(held.discs.clone(), from, Spot::Above(post)));
        }
    }

    fn choose(&mut self, post: Post, game: &mut Game, motion: &mut Motion) -> Result<(), Refusal> {
        let from = self.spot();
        self.cursor = post;
        let Some(held) = self.held.take() else {
            let disc = game.lift(post)?;
            self.held = Some(Held { source: post, discs: disc..=disc, dragged: None });
            motion.fly(Flight::new(disc..=disc, Spot::On(post), Spot::Above(post)));
            return Ok(());
        };
        let outcome = match held.source {
            from if from == post => Ok(()),
            from if held.is_tower() => {
                game.apply(Event::Tower { largest: *held.discs.end(), from, to: post })
            }
            from => game.apply(Event::Move { from, to: post }),
        };
        let Held { source, discs, .. } = held;
        motion.fly(match outcome {
            Ok(()) => Flight::new(discs, from, Spot::On(post)),
            Err(_) => Flight::new(discs, from, Spot::On(source)).refused(),
        });
        outcome
    }
}
