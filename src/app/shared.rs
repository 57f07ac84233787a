//! The state that all the screens share.

use jiff::ZonedDateTime;
use jiff::civil::Date;

use super::screens::Experience;
use super::{Motion, Notice, PlayState, Request, SavedGames, Settings, Speed};
use crate::deal::PuzzleKind;
use crate::game::{Event, Game, Refusal, SCREEN_DISCS, Setup};
use crate::records::Outcome;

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
    pub play: PlayState,
    pub saved_games: SavedGames,
    pub settings: Settings,
    pub experience: Experience,
    pub motion: Motion,
    pub notice: Option<Notice>,
    pub map: MapVisibility,
    /// The solver's speed, which lasts from one of its runs to the next.
    pub speed: Speed,
    pub now: ZonedDateTime,
    pub(super) requests: Vec<Request>,
}

impl Shared {
    pub fn new(
        play: PlayState,
        settings: Settings,
        saved_games: SavedGames,
        now: ZonedDateTime,
    ) -> Self {
        let mut motion = Motion::default();
        motion.enable(settings.animation);
        Self {
            play,
            saved_games,
            settings,
            experience: Experience::default(),
            motion,
            notice: None,
            map: MapVisibility::from_setting(settings.map),
            speed: Speed::USUAL,
            now,
            requests: vec![Request::Scan],
        }
    }

    pub fn game(&self) -> &Game {
        self.play.game()
    }

    pub fn today(&self) -> Date {
        self.now.date()
    }

    /// The unfinished games that the screen can show, the latest first.
    pub fn resumable(&self) -> impl Iterator<Item = &Outcome> {
        self.saved_games.resumable(self.now.timestamp())
    }

    pub(super) fn game_mut(&mut self) -> &mut Game {
        self.play.game_mut()
    }

    pub(super) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(super) fn say(&mut self, notice: Notice) {
        self.notice = Some(notice);
    }

    pub(super) fn dismiss_notice(&mut self) {
        self.notice = None;
        self.motion.skip_celebration();
    }

    /// Explains why the game refused an event, or celebrates if the event won it.
    pub(super) fn after_event(&mut self, outcome: Result<(), Refusal>) {
        match outcome {
            Err(refusal) => self.say(Notice::Refused(refusal)),
            Ok(()) if self.game().is_solved() => self.motion.celebrate(),
            Ok(()) => {}
        }
    }

    /// Starts a game on a given puzzle.
    pub(super) fn start_game(&mut self, setup: Setup, kind: PuzzleKind) {
        self.play.start(Game::new(setup, self.now.timestamp()), kind);
        self.motion.land();
    }

    /// The same for a puzzle that is not one of a series of random deals.
    pub(super) fn start_fixed_game(&mut self, setup: Setup) {
        self.start_game(setup, PuzzleKind::of(setup.puzzle));
    }

    /// Starts a game on a fresh puzzle.
    pub(super) fn deal(&mut self, kind: PuzzleKind, blind: bool) {
        let setup = Setup { blind, ..self.play.deal(kind) };
        self.start_game(setup, kind);
    }

    /// Deals a puzzle like the present one, and returns whether the screen takes that many discs.
    pub(super) fn deal_with_discs(&mut self, discs: u8) -> bool {
        let fits = (1..=SCREEN_DISCS).contains(&discs);
        if fits {
            self.deal(self.play.kind().resized(discs), self.game().setup().blind);
        } else {
            self.say(Notice::DiscLimit);
        }
        fits
    }

    pub(super) fn resume(&mut self, game: Game) {
        let kind = PuzzleKind::of(game.puzzle());
        self.play.start(game, kind);
        self.play.forget_previous_games();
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

    /// Asks for whatever is unsaved to be saved. A game that is won or left also enters the
    /// records, without waiting for the disk.
    pub(super) fn save(&mut self) {
        for game in self.play.games_mut() {
            let Some(journal) = game.take_unsaved() else { continue };
            let is_left = journal.entries.last().is_some_and(|entry| entry.event == Event::Pause);
            if is_left || game.is_won() {
                let opened_on = self.now.time_zone().to_datetime(game.opened()).date();
                self.saved_games.add(Outcome::new(game, opened_on, self.now.timestamp()));
            }
            if game.is_won() && self.saved_games.summary_or_empty().finishes_ladder_part(game) {
                self.motion.prolong_celebration();
            }
            self.requests.push(Request::Save(journal));
        }
        if self.game().is_begun() {
            self.play.forget_previous_games();
        }
    }
}
