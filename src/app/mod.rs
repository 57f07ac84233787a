//! The state of the full-screen interface. It does no I/O and reads no clock.

mod action;
mod attempt;
mod hand;
mod mode;
mod motion;
mod notice;
mod recent_games;
mod request;
mod saved_games;
pub mod screens;
mod settings;
mod shared;
mod speed;
mod warning;

use std::mem;
use std::time::Duration;

use jiff::ZonedDateTime;

pub use action::{Action, AppAction, Direction, HandAction, Point, Pointer};
pub use attempt::Attempt;
pub use hand::{Hand, Held};
pub use mode::{Launch, Mode};
pub use motion::{Flight, Motion, Spot};
pub use notice::Notice;
pub use recent_games::RecentGames;
pub use request::{StoreReply, StoreRequest, TerminalRequest};
pub use saved_games::SavedGames;
use screens::{Page, Play, RushScreen, Screen, Transition};
pub use settings::{Setting, Settings};
pub use shared::{MapVisibility, Shared};
pub use speed::Speed;
pub use warning::StoreWarning;

use crate::game::{Origin, Rush, RushSetup};
use crate::records::{NotResumed, Summary, Wanted};
use crate::wording::Farewell;

const HAS_A_SCREEN: &str = "the first screen is never closed";

/// A stack of screens, and the state that they share.
pub struct App {
    /// The stack of screens. The last is the one that is shown.
    screens: Vec<Screen>,
    /// How many times the top screen has changed.
    screen_changes: u64,
    shared: Shared,
    /// Whether the window is too small for the board. Then neither moves nor clocks go on.
    is_board_hidden: bool,
    /// An action to carry out once the scan of the saved games has finished.
    deferred: Option<Action>,
    /// The last run that the player left, kept for the farewell. It is `None` if there is no such
    /// run, or once a game that was played after it has been left too.
    left_rush: Option<Rush>,
    terminal_request: Option<TerminalRequest>,
}

impl App {
    pub fn new(launch: Launch, mut shared: Shared) -> Self {
        shared.mode = launch.mode();
        let screen = match launch {
            Launch::Play => Screen::Play(Play::at_launch(&mut shared)),
            _ => Screen::first(launch, &mut shared),
        };
        Self {
            screens: vec![screen],
            screen_changes: 0,
            shared,
            is_board_hidden: false,
            deferred: None,
            left_rush: None,
            terminal_request: None,
        }
    }

    /// The top screen, which is the one that is shown.
    pub fn screen(&self) -> &Screen {
        self.screens.last().expect(HAS_A_SCREEN)
    }

    /// The screen whose board must fit the window: the top one if it has a board, or else the
    /// first.
    pub fn board_screen(&self) -> &Screen {
        if self.screen().has_board() { self.screen() } else { &self.screens[0] }
    }

    /// The screen under the top screen, or `None` if there is only one screen.
    pub fn screen_beneath(&self) -> Option<&Screen> {
        self.screens.iter().nth_back(1)
    }

    /// How many times the top screen has changed. Comparing two counts tells whether the screen
    /// that a frame showed is still the top screen.
    pub fn screen_changes(&self) -> u64 {
        self.screen_changes
    }

    pub fn shared(&self) -> &Shared {
        &self.shared
    }

    /// The rush's screen if it is at the bottom of the stack, even under the help or the menu.
    pub fn rush_screen(&self) -> Option<&RushScreen> {
        match &self.screens[..] {
            [Screen::Rush(screen), ..] => Some(screen),
            _ => None,
        }
    }

    pub fn rush(&self) -> Option<&Rush> {
        self.rush_screen().map(RushScreen::rush)
    }

    /// The run that the player is playing, or `None` if it has no answer yet. A saved run that is
    /// only being reviewed also gives `None`.
    pub fn begun_rush(&self) -> Option<&Rush> {
        self.rush().filter(|rush| self.shared.mode == Mode::Rush && rush.is_begun())
    }

    pub fn set_board_hidden(&mut self, is_hidden: bool) {
        self.is_board_hidden = is_hidden;
    }

    pub fn update(&mut self, action: Action) {
        if self.is_board_hidden && self.screen().has_board() && !action.works_without_board() {
            return;
        }
        if action.dismisses_notice() {
            self.shared.dismissed_notice = self.shared.notice.take();
            // A post's key just after a win was typed ahead, so it does not end the celebration.
            if !matches!(action, Action::Hand(HandAction::Choose(_))) {
                self.shared.motion.skip_celebration();
            }
            self.shared.walk = self.shared.walk.filter(|_| action == Action::Hint);
        }
        if let Action::App(action) = action {
            self.handle_app_action(action);
        } else {
            let screen = self.screens.last_mut().expect(HAS_A_SCREEN);
            let transition = screen.update(action, &mut self.shared);
            self.apply(transition);
        }
        self.shared.save();
    }

    fn handle_app_action(&mut self, action: AppAction) {
        let is_quit_confirmed = self.shared.dismissed_notice == Some(Notice::ConfirmQuit);
        let is_map_shown = self.shared.map == MapVisibility::Shown;
        match action {
            AppAction::AskToQuit if !is_quit_confirmed => self.shared.say(Notice::ConfirmQuit),
            AppAction::Quit | AppAction::AskToQuit => {
                self.terminal_request = Some(TerminalRequest::Quit);
            }
            AppAction::Suspend => self.terminal_request = Some(TerminalRequest::Suspend),
            AppAction::Redraw => self.terminal_request = Some(TerminalRequest::Redraw),
            AppAction::Map if self.shared.game().hides_distance() => self.shared.say(Notice::Blind),
            AppAction::Map if !is_map_shown => self.shared.map = MapVisibility::Shown,
            AppAction::Map | AppAction::HideMap => self.shared.map = MapVisibility::Hidden,
            AppAction::Help if matches!(self.screen(), Screen::Help(_)) => {
                self.apply(Transition::Pop);
            }
            AppAction::Help => self.apply(Transition::Push(Screen::Help(Page::default()))),
        }
    }

    /// Advances the animations and the clocks by `elapsed`. A game's clock stands still while the
    /// menu is open.
    pub fn tick(&mut self, elapsed: Duration, now: ZonedDateTime) {
        self.shared.now = now;
        self.shared.motion.tick(elapsed);
        if self.is_board_hidden {
            return;
        }
        let is_in_menu = self.screens.iter().any(Screen::is_menu);
        if !is_in_menu && matches!(self.shared.mode, Mode::Playing | Mode::Watching) {
            self.shared.game_mut().tick(elapsed);
        }
        // A rush's clock keeps running while the help or the menu is open. The solver pauses.
        for screen in &mut self.screens {
            if let Screen::Rush(rush) = screen {
                rush.tick(elapsed, &mut self.shared);
            }
        }
        if let Some(Screen::Watch(watch)) = self.screens.last_mut() {
            watch.tick(elapsed, &mut self.shared);
        }
        self.shared.save();
    }

    /// Saves the game's playing time. Call it before the program ends or is suspended.
    pub fn pause(&mut self) {
        self.shared.pause_game();
    }

    /// Handles the store's reply to a request, or a warning from the store.
    pub fn receive(&mut self, reply: StoreReply) {
        match reply {
            StoreReply::Scanned { summary, skipped } => {
                self.shared.saved_games.load(*summary, skipped);
                if let Some(action) = self.deferred.take() {
                    self.update(action);
                }
            }
            StoreReply::Resumed(game) => self.change_game(|shared| shared.resume(*game)),
            StoreReply::LookedUp(played) => self.apply(Transition::Push(Screen::of_past(played))),
            StoreReply::NotResumed(wanted, reason) => self.not_resumed(&wanted, reason),
            StoreReply::Saved(is_saved) => self.shared.saved_games.set_failing(!is_saved),
            StoreReply::Warning(warning) => self.shared.say(Notice::Warning(warning)),
        }
        self.shared.save();
    }

    /// Returns the requests to the store that have been queued since the last call.
    pub fn take_store_requests(&mut self) -> Vec<StoreRequest> {
        mem::take(&mut self.shared.requests)
    }

    pub fn take_terminal_request(&mut self) -> Option<TerminalRequest> {
        self.terminal_request.take()
    }

    /// How long until the screen must be redrawn without any input, or `None` if it will not change
    /// by itself.
    pub fn next_change(&self) -> Option<Duration> {
        if self.is_board_hidden {
            None
        } else if self.shared.motion.is_moving() {
            Some(Duration::ZERO)
        } else {
            // A rush's clock is shown over the menu and the help too.
            let of_rush = self.rush_screen().and_then(|rush| rush.next_change(&self.shared));
            of_rush.into_iter().chain(self.screen().next_change(&self.shared)).min()
        }
    }

    /// Returns the farewell for the game or the run that was played last. A newer one that the
    /// player has only looked at does not replace it. Returns `None` if the app is only watching or
    /// reviewing.
    pub fn farewell(&self, summary: &Summary) -> Option<Farewell> {
        let Shared { games, now, mode, .. } = &self.shared;
        let lifted = match &self.screens[..] {
            [Screen::Play(play), ..] => play.hand().held().map(|held| *held.discs.end()),
            _ => None,
        };
        let of_game = |game| Farewell::of_game(game, lifted, summary, now, games.quip_seed());
        let of_rush = |rush| Farewell::of_rush(rush, summary, games.quip_seed());
        let last_win = games.last_played().filter(|game| game.is_won());
        let last_played = || self.left_rush.as_ref().map(of_rush).or_else(|| last_win.map(of_game));
        match mode {
            Mode::Playing if games.game().is_worth_saving() => Some(of_game(games.game())),
            Mode::Playing => last_played().or_else(|| Some(of_game(games.game()))),
            Mode::Rush => self
                .begun_rush()
                .map(of_rush)
                .or_else(last_played)
                .or_else(|| self.rush().map(of_rush)),
            Mode::Watching | Mode::Reviewing => None,
        }
    }

    /// Handles a game that could not be resumed. A daily puzzle or a rung then starts afresh. For
    /// any other game, the player is told the `reason`.
    fn not_resumed(&mut self, wanted: &Wanted, reason: NotResumed) {
        let &Wanted::Attempt(setup) = wanted else {
            return self.shared.say(Notice::NotResumed(reason));
        };
        self.change_game(|shared| shared.start_attempt(setup));
        if reason == NotResumed::OpenElsewhere && setup.origin != Origin::Ladder {
            self.shared.say(Notice::DailyOpenElsewhere);
        }
    }

    /// Calls `change`, which puts another game in play, and opens the board on that game. A player
    /// who leaves an unfinished game for a rung is told how to get it back.
    fn change_game(&mut self, change: impl FnOnce(&mut Shared)) {
        let is_rung = |shared: &Shared| shared.game().setup().origin == Origin::Ladder;
        let leaves_a_game = self.shared.mode == Mode::Playing
            && self.shared.game().is_under_way()
            && !is_rung(&self.shared);
        let is_saved = self.shared.saved_games.is_saving();
        change(&mut self.shared);
        self.apply(Transition::PLAY);
        if leaves_a_game && is_rung(&self.shared) {
            let can_undo = self.shared.games.has_previous_game();
            self.shared.say(Notice::GameLeft { can_undo, is_saved });
        }
    }

    fn apply(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => return,
            Transition::AfterScan(action) => {
                self.deferred = Some(action);
                return self.shared.request(StoreRequest::AwaitScan);
            }
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Pop if self.screens.len() == 1 => {
                self.terminal_request = Some(TerminalRequest::Quit);
            }
            Transition::Pop => drop(self.screens.pop()),
            Transition::CloseMenu => {
                let menu = self.screens.iter().position(Screen::is_menu);
                self.screens.truncate(menu.unwrap_or(self.screens.len()));
            }
            // Choosing the daily rush during its run must not throw that run away.
            Transition::Launch(Launch::Rush(setup)) if self.is_in_menu_over_run(setup) => {
                self.screens.truncate(1);
            }
            Transition::Launch(launch) => self.launch(launch),
        }
        self.screen_changes += 1;
    }

    /// Replaces the whole stack with the first screen of `launch`, and switches to its mode.
    fn launch(&mut self, launch: Launch) {
        if let Some(rush) = self.begun_rush() {
            self.left_rush = Some(rush.clone());
        } else if self.shared.games.last_played().is_some() && self.shared.mode == Mode::Playing {
            self.left_rush = None;
        }
        if self.shared.mode != Mode::Playing {
            self.shared.games.forget_previous_games();
        }
        self.shared.mode = launch.mode();
        self.screens = vec![Screen::first(launch, &mut self.shared)];
    }

    /// Whether the menu is open over an unfinished run that has this `setup`.
    fn is_in_menu_over_run(&self, setup: RushSetup) -> bool {
        let is_under_way = |rush: &Rush| rush.setup() == setup && !rush.is_over();
        self.screen().is_menu()
            && self.shared.mode == Mode::Rush
            && self.rush().is_some_and(is_under_way)
    }
}
