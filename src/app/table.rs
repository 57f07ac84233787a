//! The game in front of the player, with all that surrounds it on the board.

use std::time::Duration;

use hanoi::{Disc, Position};

use super::deals::Deals;
use super::motion::Flight;
use super::{Action, Hand, Motion, Notice, Pointer, Spot};
use crate::game::{Event, Game, Journal, Recipe, Refusal, SCREEN_DISCS, Setup, Step};

pub struct Table {
    deals: Deals,
    hand: Hand,
    motion: Motion,
    notice: Option<Notice>,
    /// The position for which a hint was asked.
    hinted: Option<Position>,
    opening: Opening,
}

/// Whether the player has yet to settle on a game.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Opening {
    Plain,
    /// An unfinished game could be resumed instead.
    WithOffer,
    Over,
}

impl Table {
    /// `recipe` is the kind of the game, and `seed` decides everything random from here on.
    pub fn new(game: Game, recipe: Recipe, seed: u64) -> Self {
        Self {
            notice: game.is_under_way().then_some(Notice::Resumed),
            opening: if game.is_begun() { Opening::Over } else { Opening::Plain },
            deals: Deals::new(game, recipe, seed),
            hand: Hand::default(),
            motion: Motion::default(),
            hinted: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.deals.present.game
    }

    pub fn recipe(&self) -> Recipe {
        self.deals.present.recipe
    }

    pub fn luck(&self) -> u64 {
        self.deals.present.luck
    }

    pub fn parting_game(&self) -> &Game {
        self.deals.parting_game()
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn motion(&self) -> &Motion {
        &self.motion
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted == Some(self.game().position())
    }

    pub fn offers_resume(&self) -> bool {
        self.opening == Opening::WithOffer
    }

    pub(super) fn offer_resume(&mut self) {
        if self.opening == Opening::Plain {
            self.opening = Opening::WithOffer;
        }
    }

    /// Clears away what only lasts until the player does something.
    pub(super) fn attend(&mut self, action: Action) {
        use Pointer::{Drag, Release};
        if !matches!(
            action,
            Action::Pointer(Drag(_) | Release(_)) | Action::Redraw | Action::Suspend
        ) {
            self.notice = None;
            self.motion.skip_celebration();
        }
    }

    pub(super) fn say(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    pub(super) fn animate(&mut self, enabled: bool) {
        self.motion.enable(enabled);
    }

    pub(super) fn tick(&mut self, elapsed: Duration, is_playing_time: bool) {
        self.motion.tick(elapsed);
        if is_playing_time {
            self.deals.present.game.tick(elapsed);
        }
    }

    pub(super) fn pause(&mut self) {
        self.deals.present.game.pause();
    }

    pub(super) fn take_unsaved(&mut self) -> Vec<Journal> {
        self.deals.take_unsaved()
    }

    pub(super) fn forget_set_aside(&mut self) {
        self.deals.forget_set_aside();
    }

    pub(super) fn play(&mut self, action: Action) {
        let (recipe, setup) = (self.recipe(), self.game().setup());
        match action {
            Action::New => match setup.next_rung() {
                Some(rung) => self.set_up(rung.into()),
                None => self.resize(recipe.discs),
            },
            Action::MoreDiscs => self.resize(recipe.discs + 1),
            Action::FewerDiscs => self.resize(recipe.discs - 1),
            Action::Classic => self.deal(recipe.switched(), setup.blind),
            Action::Undo if self.deals.pop() => {
                self.clear();
                self.say(Notice::BroughtBack);
            }
            Action::Undo => self.retrace(Event::Undo, Notice::Undone),
            Action::Redo => self.retrace(Event::Redo, Notice::Redone),
            Action::Restart if self.game().is_solved() => {
                self.lay(Game::new(setup.replayed()), recipe);
            }
            Action::Restart => self.retrace(Event::Restart, Notice::Restarted),
            _ if self.game().is_solved() => {}
            Action::Hint => self.hinted = self.assist(Event::Hint).then(|| self.game().position()),
            Action::Tower if self.hand.held().is_none() => self.say(Notice::SourceFirst),
            _ => {
                let outcome =
                    self.hand.update(action, &mut self.deals.present.game, &mut self.motion);
                self.settle(outcome);
            }
        }
    }

    /// Applies an event that calls on the coach, and says whether the game took it.
    pub(super) fn assist(&mut self, event: Event) -> bool {
        self.put_back();
        let is_taken = self.deals.present.game.apply(event).is_ok();
        if is_taken {
            self.settle(Ok(()));
        }
        is_taken
    }

    /// Starts a new game on a fresh puzzle.
    pub(super) fn deal(&mut self, recipe: Recipe, blind: bool) {
        let setup = Setup { blind, ..self.deals.shuffle(recipe) };
        self.lay(Game::new(setup), recipe);
    }

    /// Starts a new game on a given puzzle.
    pub(super) fn set_up(&mut self, setup: Setup) {
        self.lay(Game::new(setup), Recipe::of(setup.puzzle));
    }

    /// Goes on with a saved game.
    pub(super) fn take_up(&mut self, game: Game) {
        let recipe = Recipe::of(game.puzzle());
        self.lay(game, recipe);
        self.forget_set_aside();
        self.say(Notice::Resumed);
    }

    /// Lets the picture catch up with a step that no hand made, or else jump.
    pub(super) fn show(&mut self, step: Option<Step>) {
        let (smallest, step) = match step {
            Some(Step::Move(step)) => (step.disc, step),
            Some(Step::Tower(largest)) => (Disc::MIN, largest),
            _ => return self.land(),
        };
        self.motion.fly(Flight::new(smallest..=step.disc, Spot::On(step.from), Spot::On(step.to)));
    }

    pub(super) fn land(&mut self) {
        self.motion.land();
    }

    pub(super) fn put_back(&mut self) {
        self.hand.put_back(&mut self.motion);
    }

    fn resize(&mut self, discs: u8) {
        if (1..=SCREEN_DISCS).contains(&discs) {
            self.deal(self.recipe().again(discs), self.game().setup().blind);
        } else {
            self.say(Notice::DiscLimit);
        }
    }

    fn lay(&mut self, game: Game, recipe: Recipe) {
        self.deals.push(game, recipe);
        self.clear();
    }

    /// Clears away what belonged to the game that was on the table.
    fn clear(&mut self) {
        self.put_back();
        self.land();
        (self.hinted, self.opening) = (None, Opening::Over);
    }

    /// Undoes, redoes or restarts.
    fn retrace(&mut self, event: Event, notice: Notice) {
        self.put_back();
        let undoing = self.game().history().last_step().and_then(Step::reversed);
        let outcome = self.deals.present.game.apply(event);
        if outcome.is_ok() {
            self.say(notice);
            self.show(if event == Event::Undo {
                undoing
            } else {
                self.game().history().last_step()
            });
        }
        if outcome != Err(Refusal::Over) {
            self.settle(outcome);
        }
    }

    /// Follows up an attempt to change the game.
    fn settle(&mut self, outcome: Result<(), Refusal>) {
        if self.game().is_begun() {
            self.forget_set_aside();
            self.opening = Opening::Over;
        }
        self.hinted = self.hinted.filter(|_| self.is_hinted());
        match outcome {
            Err(refusal) => self.say(Notice::Refused(refusal)),
            Ok(()) if self.game().is_solved() => self.motion.celebrate(),
            Ok(()) => {}
        }
    }
}
