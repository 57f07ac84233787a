//! The screen on which the player steps through a game, and can try its mistakes again.

use super::{Screen, Transition};
use crate::app::{Action, Direction, Notice, Question, Shared};
use crate::game::{Answer, Event, Game, Origin, Refusal, Review, Setup, Step};

pub struct ReviewScreen {
    /// A copy of the game that is reviewed, which need not be the game in play.
    game: Box<Game>,
    review: Box<Review>,
    /// How far the player has got with the next step if it is a mistake, and otherwise `None`.
    mistake: Option<Mistake>,
}

/// What the review shows when its next step is a mistake.
pub enum Mistake {
    /// The board waits for the player to try a better move.
    Open(Box<Question>),
    /// The board shows the better move. The answer is the move that the player tried, or `None` if
    /// they asked for the hint instead.
    Explained(Option<Box<Answer>>),
}

impl Mistake {
    /// Returns an open mistake if the next step of `review` is a new mistake, and otherwise `None`.
    fn ahead_in(review: &Review) -> Option<Self> {
        let history = review.history();
        let puzzle = history.puzzle().starting_at(history.position());
        (review.is_before_mistake() && !review.continues_mistake(history.done()))
            .then(|| Self::Open(Box::new(Question::new(puzzle))))
    }
}

impl ReviewScreen {
    pub(super) fn new(game: Box<Game>) -> Self {
        let review = Box::new(Review::new(&game));
        Self { mistake: Mistake::ahead_in(&review), review, game }
    }

    /// Shows `review`, whose puzzle is that of `game`, before its first mistake, or at its end if it
    /// has no mistake.
    pub(super) fn at_first_mistake(
        game: Box<Game>,
        review: Box<Review>,
        shared: &mut Shared,
    ) -> Self {
        let mut screen = Self { game, review, mistake: None };
        let first = screen.review.mistakes().first().copied();
        screen.go_to(first.unwrap_or(screen.review.steps()), shared);
        screen
    }

    /// Opens the review of `game`. Shows a notice instead if the game is blind and
    /// unsolved, or has no moves.
    pub(super) fn open(game: &mut Game, shared: &mut Shared) -> Transition {
        if game.hides_distance() {
            shared.say(Notice::Blind);
        } else if game.history().moves() == 0 {
            shared.say(Notice::NothingToReview);
        } else {
            mark_as_assisted(game);
            shared.motion.land();
            return Transition::Push(Screen::Review(Self::new(Box::new(game.clone()))));
        }
        Transition::Stay
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        let index = self.review.history().done();
        match action {
            Action::Step(Direction::Backwards) => self.go_to(index.saturating_sub(1), shared),
            Action::Step(Direction::Forwards) => self.go_to(index + 1, shared),
            Action::Jump(Direction::Backwards) => self.go_to(0, shared),
            Action::Jump(Direction::Forwards) => self.go_to(self.review.steps(), shared),
            Action::JumpToMistake(direction) => self.go_to_mistake(direction, shared),
            Action::PlayFromHere => return self.play_from_here(shared),
            Action::Close | Action::Review => {
                shared.motion.land();
                return Transition::Pop;
            }
            _ => self.try_again(action, shared),
        }
        Transition::Stay
    }

    /// Handles `action` at a mistake. A move is a try at the better move, and the hint key shows
    /// that move and then each of its reasons. Choosing a post after that starts another try.
    fn try_again(&mut self, action: Action, shared: &mut Shared) {
        if action.chooses_post() && matches!(self.mistake, Some(Mistake::Explained(_))) {
            self.mistake = Mistake::ahead_in(&self.review);
        }
        if let (Action::Hint, Some(Mistake::Explained(_))) = (action, &self.mistake)
            && let Some(chain) = self.review.better_chain()
        {
            shared.walk_on(&chain);
        }
        let Some(Mistake::Open(question)) = &mut self.mistake else { return };
        if action == Action::Hint {
            shared.motion.land();
            self.mistake = Some(Mistake::Explained(None));
        } else if let Action::Hand(action) = action
            && let Some(answer) = question.update(action, shared)
        {
            self.mistake = Some(Mistake::Explained(Some(Box::new(answer))));
        }
    }

    fn go_to_mistake(&mut self, direction: Direction, shared: &mut Shared) {
        let here = self.review.history().done();
        let all = self.review.mistakes().iter().copied();
        let mut mistakes = all.filter(|&index| !self.review.continues_mistake(index));
        let mistake = match direction {
            Direction::Backwards => mistakes.rfind(|&index| index < here),
            Direction::Forwards => mistakes.find(|&index| index > here),
        };
        match mistake {
            Some(index) => self.go_to(index, shared),
            None => shared.say(Notice::NoMoreMistakes),
        }
    }

    /// Goes to just before the step at `index`. The change is animated if it is a single step.
    fn go_to(&mut self, index: usize, shared: &mut Shared) {
        let before = self.review.history().done();
        self.review.seek(index);
        self.mistake = Mistake::ahead_in(&self.review);
        let history = self.review.history();
        let single_step = match history.done() {
            after if after == before + 1 => history.step(before),
            after if after + 1 == before => history.step(after).and_then(Step::reversed),
            _ => None,
        };
        shared.motion.show(single_step);
    }

    /// Starts a new, assisted game from the position that the review shows.
    fn play_from_here(&self, shared: &mut Shared) -> Transition {
        let history = self.review.history();
        if history.distance() == 0 {
            shared.say(Notice::Refused(Refusal::Solved));
            return Transition::Stay;
        }
        let puzzle = history.puzzle().starting_at(history.position());
        let mut game = Game::new(Setup::new(puzzle, Origin::Chosen), shared.now.timestamp());
        mark_as_assisted(&mut game);
        Transition::play(game)
    }
}

/// Marks `game` as assisted by the review, unless it is solved.
fn mark_as_assisted(game: &mut Game) {
    // While the solver is in charge, the game is assisted already, and a `Review` event would take
    // the game away from the solver.
    if !game.is_solved() && game.solver_moves().is_none() {
        game.apply(Event::Review).expect("an unsolved game takes help");
    }
}
