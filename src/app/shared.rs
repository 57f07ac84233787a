//! The state that all the screens share.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::screens::{TipsShown, Transition};
use super::{Mode, Motion, Notice, RecentGames, SavedGames, Settings, Speed, StoreRequest};
use crate::deal::PuzzleKind;
use crate::game::{Chain, Event, Game, Origin, Refusal, Setup};
use crate::records::{Outcome, UnfinishedList, Wanted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapVisibility {
    Hidden,
    /// The map is shown only if the window is wide enough for it to stand beside the board.
    BesideBoard,
    /// The map is shown even if it has to replace the board.
    Shown,
}

impl MapVisibility {
    pub(super) fn from_setting(is_on: bool) -> Self {
        if is_on { Self::BesideBoard } else { Self::Hidden }
    }
}

/// The state that all the screens share. Code outside `app` only ever reads it.
pub struct Shared {
    pub mode: Mode,
    pub games: RecentGames,
    pub saved_games: SavedGames,
    pub settings: Settings,
    pub tips_shown: TipsShown,
    pub motion: Motion,
    pub notice: Option<Notice>,
    /// The notice that the latest action cleared. It tells whether a key is being pressed a second
    /// time to confirm the first.
    pub(super) dismissed_notice: Option<Notice>,
    /// The index of the chain's link that is shown while the player steps through the links with
    /// the hint key, or `None` if they are not doing so. Any other key resets it to `None`.
    pub walk: Option<usize>,
    pub map: MapVisibility,
    /// The solver's speed, which is remembered for the next time that the solver plays.
    pub speed: Speed,
    pub now: ZonedDateTime,
    pub(super) requests: Vec<StoreRequest>,
}

impl Shared {
    pub fn new(
        games: RecentGames,
        settings: Settings,
        saved_games: SavedGames,
        now: ZonedDateTime,
    ) -> Self {
        let mut motion = Motion::default();
        motion.enable(settings.animation);
        Self {
            mode: Mode::Playing,
            games,
            saved_games,
            settings,
            tips_shown: TipsShown::default(),
            motion,
            notice: None,
            dismissed_notice: None,
            walk: None,
            map: MapVisibility::from_setting(settings.map),
            speed: Speed::USUAL,
            now,
            requests: vec![StoreRequest::Scan],
        }
    }

    pub fn game(&self) -> &Game {
        self.games.game()
    }

    pub fn today(&self) -> Date {
        self.now.date()
    }

    pub fn unfinished(&self) -> UnfinishedList<'_> {
        UnfinishedList::new(self.saved_games.summary_or_empty(), self.now.timestamp())
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        self.games.game_mut()
    }

    pub(super) fn request(&mut self, request: StoreRequest) {
        self.requests.push(request);
    }

    /// Shows `notice` until the player's next action.
    pub(super) fn say(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    /// Shows the next link of `chain`. After the last link, the whole chain is shown again.
    pub(super) fn walk_on(&mut self, chain: &Chain) {
        let next = self.walk.map_or(0, |index| index + 1);
        self.walk = (next < chain.links.len()).then_some(next);
    }

    /// Reacts to the `outcome` of an event in the game: shows why the event was refused, or
    /// celebrates if it solved the puzzle.
    pub(super) fn after_event(&mut self, outcome: Result<(), Refusal>) {
        match outcome {
            Err(refusal) => self.say(Notice::Refused(refusal)),
            Ok(()) if self.game().is_solved() => self.celebrate(),
            Ok(()) => {}
        }
    }

    fn celebrate(&mut self) {
        // Save first: the records must include this win to tell if it finishes a part of the
        // ladder.
        self.save();
        let is_grand = self.saved_games.summary_or_empty().finishes_ladder_part(self.games.game());
        self.motion.celebrate(is_grand);
    }

    /// Saves the game's playing time. Call it when the player leaves the board.
    pub(super) fn pause_game(&mut self) {
        self.game_mut().pause();
        self.save();
    }

    /// Starts a game on `setup`. Later puzzles are dealt from `kind`.
    pub(super) fn start_game(&mut self, setup: Setup, kind: PuzzleKind) {
        self.pause_game();
        self.games.start(Game::new(setup, self.now.timestamp()), kind);
        self.motion.land();
    }

    /// Starts a game on a fixed puzzle, such as a rung or a daily puzzle, rather than a random
    /// deal. The kind of later puzzles is derived from that puzzle.
    pub(super) fn start_fixed_game(&mut self, setup: Setup) {
        self.start_game(setup, PuzzleKind::of(setup.puzzle));
    }

    /// Starts a daily puzzle or a rung afresh. If an earlier try at that daily puzzle was not
    /// saved, the new game is marked as replacing it, so that the new game does not count as a
    /// first try.
    pub(super) fn start_attempt(&mut self, setup: Setup) {
        let is_daily = matches!(setup.origin, Origin::Daily(_));
        let replaces = self.saved_games.unsaved_try_at(setup.origin).filter(|_| is_daily);
        self.start_fixed_game(Setup { replaces, ..setup });
    }

    /// Goes on with an unfinished attempt at a daily puzzle or a rung, or else starts it afresh.
    pub(super) fn open_attempt(&mut self, setup: Setup) -> Transition {
        let game = self.game();
        let is_in_play = (game.puzzle(), game.setup().origin) == (setup.puzzle, setup.origin);
        if self.mode == Mode::Playing && is_in_play && !game.is_solved() {
            return Transition::PLAY;
        }
        self.ask_to_resume(Wanted::Attempt(setup));
        Transition::Stay
    }

    /// Deals a new puzzle of `kind`, and starts a game on it.
    pub(super) fn deal(&mut self, kind: PuzzleKind, blind: bool) {
        let setup = Setup { blind, ..self.games.deal(kind) };
        self.start_game(setup, kind);
    }

    pub(super) fn ask_to_resume(&mut self, wanted: Wanted) {
        // Save first: the current game affects which game is the latest, and which are replaced.
        self.pause_game();
        self.request(StoreRequest::Resume(wanted));
    }

    pub(super) fn resume(&mut self, game: Game) {
        let kind = PuzzleKind::of(game.puzzle());
        self.games.start(game, kind);
        self.games.forget_previous_games();
        self.motion.land();
        self.say(Notice::Resumed);
    }

    /// Asks the store to save the game's unsaved events, if the game is the player's own. If those
    /// events end in a win or a pause, `saved_games` is updated too, without waiting for the disk.
    pub(super) fn save(&mut self) {
        if self.mode != Mode::Playing {
            return;
        }
        let game = self.games.game_mut();
        let Some(journal) = game.take_unsaved() else { return };
        let is_left = journal.entries.last().is_some_and(|entry| entry.event == Event::Pause);
        if is_left || game.is_won() {
            let opened_on = self.now.time_zone().to_datetime(game.opened()).date();
            self.saved_games.add(Outcome::new(game, opened_on, self.now.timestamp()));
        }
        self.requests.push(StoreRequest::Save(journal));
    }
}
