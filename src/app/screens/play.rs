//! The screen on which the player plays a game.

use std::time::Duration;

use hanoi::Position;

use super::feedback::is_going_in_circles;
use super::{MainMenu, MoveGrade, ReviewScreen, Transition, Watch, ladder};
use crate::app::{Action, Hand, HandAction, Notice, Shared};
use crate::deal::{PuzzleKind, Rung};
use crate::game::{Chain, Event, Game, HintLevel, Refusal, SCREEN_DISCS};
use crate::records::Wanted;

#[derive(Default)]
pub struct Play {
    hand: Hand,
    /// The position in which a hint was asked for, and how much of the hint is shown.
    hinted: Option<(Position, HintLevel)>,
    /// Whether this is the game that the program opened with.
    is_first_game: bool,
    /// The grade of the latest move, or `None` once the player has done something else.
    grade: Option<MoveGrade>,
}

impl Play {
    pub(in crate::app) fn at_launch(shared: &mut Shared) -> Self {
        if shared.game().is_worth_saving() {
            shared.say(Notice::Resumed);
        }
        Self { is_first_game: true, ..Self::default() }
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// Returns the hint to show: the one that the player asked for in the current position, or else
    /// the rung's opening hint. Returns `None` if there is neither.
    pub fn hint(&self, game: &Game) -> Option<(Chain, HintLevel)> {
        let asked = self.hinted.filter(|&(position, _)| position == game.position());
        let level = asked.map(|(_, level)| level).or_else(|| Self::opening_hint(game))?;
        Some((Chain::of(game.history())?, level))
    }

    /// Returns the level of the hint that a rung shows unasked before its first move, or `None` if
    /// `game` has no such hint now. That hint is part of the lesson, so it does not count as help.
    pub fn opening_hint(game: &Game) -> Option<HintLevel> {
        Rung::of(game.setup()).filter(|_| game.history().moves() == 0)?.opening_hint()
    }

    /// Whether to mention that an unfinished game could be played instead of this one.
    pub fn offers_resume(&self, shared: &Shared) -> bool {
        let summary = shared.saved_games.summary_or_empty();
        self.is_first_game
            && !shared.game().is_worth_saving()
            && latest_other_game(shared).game(summary, shared.now.timestamp()).is_some()
    }

    /// Whether to offer the hint and the ladder to a player who is going in circles: on every rung,
    /// and elsewhere until they have solved five discs. The offer lasts until the next good move.
    pub fn offers_help(shared: &Shared) -> bool {
        let is_learning = Rung::of(shared.game().setup()).is_some()
            || shared.saved_games.has_no_win_with(PuzzleKind::USUAL.discs);
        is_learning && is_going_in_circles(shared.game())
    }

    pub fn grade(&self) -> Option<MoveGrade> {
        self.grade
    }

    pub fn shows_time(shared: &Shared) -> bool {
        let game = shared.game();
        let is_classic = game.puzzle().is_classic() && Rung::of(game.setup()).is_none();
        shared.settings.clock || is_classic || game.is_won()
    }

    /// How long until the clock shows its next second, or `None` if it is hidden or stopped.
    pub(super) fn next_change(shared: &Shared) -> Option<Duration> {
        let is_running = Self::shows_time(shared) && shared.game().is_under_way();
        is_running.then(|| super::time_to_next_second(shared.game().time()))
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        if action.dismisses_notice() {
            self.grade = None;
        }
        if !matches!(action, Action::Hand(_) | Action::Tower | Action::Unbound(_)) {
            self.hand.put_back(&mut shared.motion);
        }
        let outcome = match action {
            Action::Hand(_) | Action::Tower | Action::Redo | Action::Hint
                if shared.game().is_solved() =>
            {
                return Transition::Stay;
            }
            Action::Hand(action) => self.use_hand(action, shared),
            Action::Tower => self.hand.lift_tower(shared.games.game_mut(), &mut shared.motion),
            Action::Undo if shared.games.has_previous_game() => return bring_back(shared),
            Action::Undo => undo(shared),
            Action::Redo => redo(shared),
            Action::Hint => self.give_hint(shared),
            _ => return change_screen_or_game(action, shared),
        };
        shared.after_event(outcome);
        self.hinted = self.hinted.filter(|&(position, _)| position == shared.game().position());
        Transition::Stay
    }

    /// Shows more of the hint: first a nudge, then the whole chain, and then one link at a time.
    fn give_hint(&mut self, shared: &mut Shared) -> Result<(), Refusal> {
        let level = match self.hint(shared.game()) {
            None => HintLevel::Nudge,
            Some((_, HintLevel::Nudge)) => HintLevel::Chain,
            Some((chain, HintLevel::Chain)) => {
                shared.walk_on(&chain);
                return Ok(());
            }
        };
        self.hinted = Some((shared.game().position(), level));
        if Self::opening_hint(shared.game()).is_some() {
            return Ok(());
        }
        shared.game_mut().apply(Event::Hint)
    }

    fn use_hand(&mut self, action: HandAction, shared: &mut Shared) -> Result<(), Refusal> {
        let before = shared.game().position();
        self.hand.update(action, shared.games.game_mut(), &mut shared.motion)?;
        if shared.game().position() != before {
            self.grade = MoveGrade::of(shared.game());
            shared.tips_shown.count_move();
        }
        Ok(())
    }
}

/// Handles an action that leads to another screen or another game.
fn change_screen_or_game(action: Action, shared: &mut Shared) -> Transition {
    match action {
        Action::Solver => Watch::open(shared),
        Action::Review => ReviewScreen::open(shared),
        Action::Menu => MainMenu::open(shared),
        Action::Ladder => ladder::open_present_rung(shared),
        Action::Retry => retry(shared),
        Action::Resume => {
            shared.ask_to_resume(latest_other_game(shared));
            Transition::Stay
        }
        Action::NewPuzzle
        | Action::NextPuzzle
        | Action::MoreDiscs
        | Action::FewerDiscs
        | Action::Classic => start_another_game(action, shared),
        _ => Transition::Stay,
    }
}

fn latest_other_game(shared: &Shared) -> Wanted {
    Wanted::LatestBesides(shared.game().id().clone())
}

fn bring_back(shared: &mut Shared) -> Transition {
    shared.games.restore_previous_game();
    shared.motion.land();
    shared.say(Notice::BroughtBack);
    Transition::PLAY
}

/// Handles one of the actions that start a new puzzle. Returns [`Transition::PLAY`], unless the
/// number of discs is at its limit.
pub(super) fn start_another_game(action: Action, shared: &mut Shared) -> Transition {
    let (kind, setup) = (shared.games.kind(), shared.game().setup());
    match (action, Rung::of(setup).and_then(Rung::next)) {
        (Action::MoreDiscs, _) if kind.discs < SCREEN_DISCS => {
            shared.deal(kind.resized(kind.discs + 1), setup.blind);
        }
        (Action::FewerDiscs, _) if kind.discs > 1 => {
            shared.deal(kind.resized(kind.discs - 1), setup.blind);
        }
        (Action::MoreDiscs | Action::FewerDiscs, _) => {
            shared.say(Notice::DiscLimit);
            return Transition::Stay;
        }
        (Action::Classic, _) => shared.deal(kind.with_classic_toggled(), setup.blind),
        (_, Some(next_rung)) => shared.ask_to_resume(Wanted::Attempt(next_rung.setup())),
        (_, None) => shared.deal(kind.resized(kind.discs), setup.blind),
    }
    Transition::PLAY
}

pub(super) fn undo(shared: &mut Shared) -> Result<(), Refusal> {
    let step = shared.game_mut().undo()?;
    shared.motion.show(step.reversed());
    shared.say(Notice::Undone);
    Ok(())
}

fn redo(shared: &mut Shared) -> Result<(), Refusal> {
    let step = shared.game_mut().redo()?;
    shared.motion.show(Some(step));
    shared.say(Notice::Redone);
    Ok(())
}

/// Starts a fresh attempt at the same puzzle, unless the current attempt has had no move and no
/// help.
fn retry(shared: &mut Shared) -> Transition {
    let game = shared.game();
    if !game.is_begun() && !game.is_assisted() {
        shared.say(Notice::Refused(Refusal::AtStart));
        return Transition::Stay;
    }
    // If the current attempt was never saved, the new one replaces the attempt that the current one
    // replaced.
    let replaces =
        game.setup().replaces.filter(|_| !game.is_worth_saving()).unwrap_or(game.opened());
    shared.start_game(game.setup().retried(replaces), shared.games.kind());
    shared.say(Notice::Retried);
    Transition::PLAY
}
