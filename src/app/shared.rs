//! The state that all the screens share.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::screens::TipsShown;
use super::{Mode, Motion, Notice, RecentGames, SavedGames, Settings, Speed, StoreRequest};
use crate::deal::PuzzleKind;
use crate::game::{Chain, Event, Game, Refusal, SCREEN_DISCS, Setup};
use crate::records::{Outcome, UnfinishedList, Wanted};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MapVisibility {
    Hidden,
    /// Only in a window wide enough for it to stand beside the board.
    BesideBoard,
    /// Even if it must take the board's place.
    Shown,
}

impl MapVisibility {
    pub(super) fn from_setting(is_on: bool) -> Self {
        if is_on { Self::BesideBoard } else { Self::Hidden }
    }
}

/// Outside the app it is only ever borrowed to be read.
pub struct Shared {
    pub mode: Mode,
    pub games: RecentGames,
    pub saved_games: SavedGames,
    pub settings: Settings,
    pub tips_shown: TipsShown,
    pub motion: Motion,
    pub notice: Option<Notice>,
    /// The notice that the latest action took off the screen, by which a second press of a key
    /// knows that it confirms the first.
    pub(super) dismissed_notice: Option<Notice>,
    /// The link in hand, while the player walks a chain. Any key but the hint's ends the walk.
    pub walk: Option<usize>,
    pub map: MapVisibility,
    /// The solver's speed, which lasts from one of its runs to the next.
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

    pub(super) fn say(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    /// Takes the next link of a chain in hand. After the last, the whole chain is on show again.
    pub(super) fn walk_on(&mut self, chain: &Chain) {
        let next = self.walk.map_or(0, |index| index + 1);
        self.walk = (next < chain.links.len()).then_some(next);
    }

    /// Explains why the game refused an event, or celebrates if the event won it.
    pub(super) fn after_event(&mut self, outcome: Result<(), Refusal>) {
        match outcome {
            Err(refusal) => self.say(Notice::Refused(refusal)),
            Ok(()) if self.game().is_solved() => self.celebrate(),
            Ok(()) => {}
        }
    }

    fn celebrate(&mut self) {
        // Whether it finishes a part of the ladder depends on the records with this win in them.
        self.save();
        let is_grand = self.saved_games.summary_or_empty().finishes_ladder_part(self.games.game());
        self.motion.celebrate(is_grand);
    }

    /// Puts the playing time on record, as the player leaves the board.
    pub(super) fn pause_game(&mut self) {
        self.game_mut().pause();
        self.save();
    }

    /// Starts a game on a given puzzle.
    pub(super) fn start_game(&mut self, setup: Setup, kind: PuzzleKind) {
        self.pause_game();
        self.games.start(Game::new(setup, self.now.timestamp()), kind);
        self.motion.land();
    }

    /// The same for a puzzle that is not one of a series of random deals.
    pub(super) fn start_fixed_game(&mut self, setup: Setup) {
        self.start_game(setup, PuzzleKind::of(setup.puzzle));
    }

    /// Starts a daily puzzle afresh. The disk knows nothing of a try that was not saved, so then the
    /// new game is marked as taking its place.
    pub(super) fn start_daily(&mut self, setup: Setup) {
        let replaces = self.saved_games.unsaved_try_at(setup.origin);
        self.start_fixed_game(Setup { replaces, ..setup });
    }

    /// Starts a game on a fresh puzzle.
    pub(super) fn deal(&mut self, kind: PuzzleKind, blind: bool) {
        let setup = Setup { blind, ..self.games.deal(kind) };
        self.start_game(setup, kind);
    }

    /// Deals a puzzle like the present one, and returns whether the screen takes that many discs.
    pub(super) fn deal_with_discs(&mut self, discs: u8) -> bool {
        let fits = (1..=SCREEN_DISCS).contains(&discs);
        if fits {
            self.deal(self.games.kind().resized(discs), self.game().setup().blind);
        } else {
            self.say(Notice::DiscLimit);
        }
        fits
    }

    pub(super) fn ask_to_resume(&mut self, wanted: Wanted) {
        // Which game is the latest, and which are replaced, depends on the one in play too.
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

    pub(super) fn toggle_map(&mut self) {
        if self.game().hides_distance() {
            self.say(Notice::Blind);
        } else if self.map == MapVisibility::Shown {
            self.map = MapVisibility::Hidden;
        } else {
            self.map = MapVisibility::Shown;
        }
    }

    /// Asks for what is unsaved of the player's own game to be saved. If that ends in a win or a
    /// pause, the app's copy of the saved games learns of it too, without waiting for the disk.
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
