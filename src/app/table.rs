//! The game in front of the player, with all that surrounds it on the board.

use std::mem;
use std::time::Duration;

use hanoi::{Dealer, Disc, Position};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::motion::Flight;
use super::{Action, Hand, Motion, Notice, Pointer, Spot};
use crate::game::{Event, Game, Puzzle, Recipe, Refusal, SCREEN_DISCS, Step};

/// How many new puzzles in a row undo can take back.
const SET_ASIDE: usize = 32;

/// A game, with what the table needs to know about it.
struct Deal {
    game: Game,
    recipe: Recipe,
    /// Chooses its cheer or heckle.
    luck: u64,
}

pub struct Table {
    deal: Deal,
    /// What undo brings back while the game is not begun, oldest first. Only the oldest can be begun.
    set_aside: Vec<Deal>,
    chance: Xoshiro256PlusPlus,
    hand: Hand,
    motion: Motion,
    notice: Option<Notice>,
    /// The position for which a hint was asked.
    hinted: Option<Position>,
}

impl Table {
    /// `recipe` is the kind of the game, and `seed` decides everything random from here on.
    pub fn new(game: Game, recipe: Recipe, seed: u64, animation: bool) -> Self {
        let mut chance = Xoshiro256PlusPlus::seed_from_u64(seed);
        Self {
            deal: Deal { game, recipe, luck: chance.next_u64() },
            set_aside: Vec::new(),
            chance,
            hand: Hand::default(),
            motion: Motion::new(animation),
            notice: None,
            hinted: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.deal.game
    }

    pub fn luck(&self) -> u64 {
        self.deal.luck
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

    /// The game that a farewell is about. A winner who only glanced at the next deal is a winner.
    pub fn parting_game(&self) -> &Game {
        let earlier = self.set_aside.iter().map(|deal| &deal.game).find(|game| game.is_solved());
        earlier.filter(|_| !self.game().is_solved()).unwrap_or(self.game())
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

    pub(super) fn tick(&mut self, elapsed: Duration) {
        self.motion.tick(elapsed);
    }

    pub(super) fn play(&mut self, action: Action) {
        let recipe = self.deal.recipe;
        match action {
            Action::New => self.resize(recipe.discs),
            Action::MoreDiscs => self.resize(recipe.discs + 1),
            Action::FewerDiscs => self.resize(recipe.discs - 1),
            Action::Classic => self.deal(recipe.switched()),
            Action::Undo if !self.game().is_begun() && !self.set_aside.is_empty() => {
                self.bring_back();
            }
            Action::Undo => self.retrace(Event::Undo, Notice::Undone),
            Action::Redo => self.retrace(Event::Redo, Notice::Redone),
            Action::Restart if self.game().is_solved() => self.replay(self.game().puzzle()),
            Action::Restart => self.retrace(Event::Restart, Notice::Restarted),
            _ if self.game().is_solved() => {}
            Action::Hint => self.hinted = self.assist(Event::Hint).then(|| self.game().position()),
            Action::Tower if self.hand.held().is_none() => self.say(Notice::SourceFirst),
            _ => {
                let outcome = self.hand.update(action, &mut self.deal.game, &mut self.motion);
                self.settle(outcome);
            }
        }
    }

    /// Applies an event that calls on the coach, and says whether the game took it.
    pub(super) fn assist(&mut self, event: Event) -> bool {
        self.hand.put_back(&mut self.motion);
        let is_taken = self.deal.game.apply(event).is_ok();
        if is_taken {
            self.settle(Ok(()));
        }
        is_taken
    }

    /// Starts a new game on a puzzle that the player has seen.
    pub(super) fn replay(&mut self, puzzle: Puzzle) {
        self.begin(puzzle, self.deal.recipe);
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

    fn resize(&mut self, discs: u8) {
        if (1..=SCREEN_DISCS).contains(&discs) {
            self.deal(self.deal.recipe.again(discs));
        } else {
            self.say(Notice::DiscLimit);
        }
    }

    fn deal(&mut self, recipe: Recipe) {
        let puzzle = recipe.deal(&mut Dealer::new(self.chance.next_u64()));
        self.begin(puzzle.expect("the table's recipes fit their size"), recipe);
    }

    fn begin(&mut self, puzzle: Puzzle, recipe: Recipe) {
        let game = Game::new(puzzle, self.game().is_blind());
        if self.set_aside.len() == SET_ASIDE {
            self.set_aside.remove(1);
        }
        let deal = Deal { game, recipe, luck: self.chance.next_u64() };
        let previous = self.lay(deal);
        self.set_aside.push(previous);
    }

    fn bring_back(&mut self) {
        if let Some(deal) = self.set_aside.pop() {
            self.lay(deal);
            self.say(Notice::BroughtBack);
        }
    }

    /// Puts another game on the table, and returns the one that was there.
    fn lay(&mut self, deal: Deal) -> Deal {
        self.hand.put_back(&mut self.motion);
        self.motion.land();
        self.hinted = None;
        mem::replace(&mut self.deal, deal)
    }

    /// Undoes, redoes or restarts.
    fn retrace(&mut self, event: Event, notice: Notice) {
        self.hand.put_back(&mut self.motion);
        let undoing = self.game().history().last_step().and_then(Step::reversed);
        let outcome = self.deal.game.apply(event);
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
            self.set_aside.clear();
        }
        self.hinted = self.hinted.filter(|_| self.is_hinted());
        match outcome {
            Err(refusal) => self.say(Notice::Refused(refusal)),
            Ok(()) if self.game().is_solved() => self.motion.celebrate(),
            Ok(()) => {}
        }
    }
}
