//! The state behind the full screen. It does no I/O and reads no clock.

mod action;
mod attempt;
mod hand;
mod motion;
mod notice;
mod play_state;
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

pub use action::{Action, Direction, Point, Pointer};
pub use attempt::Attempt;
pub use hand::{Hand, Held};
pub use motion::{Motion, Spot};
pub use notice::Notice;
pub use play_state::PlayState;
pub use request::{Reply, Request};
pub use saved_games::SavedGames;
use screens::{Help, Play, ReviewScreen, RushScreen, Screen, Transition, Watch};
pub use settings::{Setting, Settings};
pub use shared::{MapVisibility, Shared};
pub use speed::Speed;
pub use warning::StoreWarning;

use crate::game::{Rush, RushSetup};

/// What the program was started to do, which decides the first screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LaunchedFor {
    Play,
    Watch(Speed),
    Review,
    Rush(RushSetup),
}

/// A stack of screens, and the state that they share.
pub struct App {
    /// The last is on show. There is always at least one.
    screens: Vec<Screen>,
    shared: Shared,
}

impl App {
    pub fn new(launched_for: LaunchedFor, mut shared: Shared) -> Self {
        let screen = match launched_for {
            LaunchedFor::Play => Screen::Play(Play::at_launch(&mut shared)),
            LaunchedFor::Watch(speed) => {
                shared.speed = speed;
                Screen::Watch(Watch::demonstration(&mut shared))
            }
            LaunchedFor::Rush(setup) => Screen::Rush(Box::new(RushScreen::new(setup, &shared))),
            LaunchedFor::Review => Screen::Review(ReviewScreen::new(shared.game())),
        };
        Self { screens: vec![screen], shared }
    }

    /// The screen on show.
    pub fn screen(&self) -> &Screen {
        self.screens.last().expect("the first screen is never closed")
    }

    /// The screen that closing the one on show would give back.
    pub fn screen_beneath(&self) -> Option<&Screen> {
        self.screens.iter().nth_back(1)
    }

    pub fn shared(&self) -> &Shared {
        &self.shared
    }

    /// Whether the game is the player's own. One that was opened only to be watched or reviewed
    /// is neither saved nor heckled.
    pub fn is_players_game(&self) -> bool {
        matches!(self.screens[0], Screen::Play(_))
    }

    /// The rush, if that is what is being played.
    pub fn rush(&self) -> Option<&Rush> {
        match &self.screens[0] {
            Screen::Rush(screen) => Some(screen.rush()),
            _ => None,
        }
    }

    pub fn update(&mut self, action: Action) {
        let is_quit_confirmed = self.shared.notice == Some(Notice::ConfirmQuit);
        if action.dismisses_notice() {
            self.shared.dismiss_notice();
        }
        match action {
            Action::AskToQuit if !is_quit_confirmed => self.shared.say(Notice::ConfirmQuit),
            Action::Quit | Action::AskToQuit => self.shared.request(Request::Quit),
            Action::Suspend => self.shared.request(Request::Suspend),
            Action::Redraw => self.shared.request(Request::Redraw),
            Action::Unbound(Some(key)) if !self.screen().takes_any_key() => {
                self.shared.say(Notice::UnboundKey(key));
            }
            Action::Map => self.shared.toggle_map(),
            Action::HideMap => self.shared.map = MapVisibility::Hidden,
            Action::Help if !matches!(self.screen(), Screen::Help(_)) => {
                self.screens.push(Screen::Help(Help::default()));
            }
            Action::Menu if self.screen().is_menu() => {
                self.screens.retain(|screen| !screen.is_menu());
            }
            _ => self.pass_to_screen(|screen, shared| screen.update(action, shared)),
        }
        self.save();
    }

    /// Lets time pass. The game's clock stands still in the menu.
    pub fn tick(&mut self, elapsed: Duration, now: ZonedDateTime) {
        self.shared.now = now;
        self.shared.motion.tick(elapsed);
        let is_in_menu = self.screens.iter().any(Screen::is_menu);
        if !is_in_menu && matches!(self.screens[0], Screen::Play(_) | Screen::Watch(_)) {
            self.shared.game_mut().tick(elapsed);
        }
        match &mut self.screens[..] {
            // The help holds the solver still, but gains no time in a rush.
            [Screen::Rush(rush), ..] => rush.tick(elapsed, &mut self.shared),
            [.., Screen::Watch(watch)] => watch.tick(elapsed, &mut self.shared),
            _ => {}
        }
        self.save();
    }

    /// Puts the playing time on record, before the program ends or is suspended.
    pub fn pause(&mut self) {
        self.shared.game_mut().pause();
        self.save();
    }

    pub fn receive(&mut self, reply: Reply) {
        match reply {
            Reply::Scanned { summary, skipped } => {
                self.shared.saved_games.load(*summary, skipped);
                self.pass_to_screen(Screen::saved_games_loaded);
            }
            Reply::Resumed(game) => {
                self.shared.resume(*game);
                self.follow(Transition::Play);
            }
            Reply::Saved(is_saved) => self.shared.saved_games.set_failing(!is_saved),
            Reply::Warning(warning) => self.shared.say(Notice::Warning(warning)),
        }
        self.save();
    }

    /// What the app wants done, since the last time it was asked.
    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.shared.requests)
    }

    /// How soon the picture changes of its own accord, if it ever does.
    pub fn next_change(&self) -> Option<Duration> {
        if self.shared.motion.is_moving() {
            return Some(Duration::ZERO);
        }
        self.screen().next_change(&self.shared)
    }

    fn pass_to_screen(&mut self, handle: impl FnOnce(&mut Screen, &mut Shared) -> Transition) {
        let screen = self.screens.last_mut().expect("the first screen is never closed");
        let transition = handle(screen, &mut self.shared);
        self.follow(transition);
    }

    fn follow(&mut self, transition: Transition) {
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Pop if self.screens.len() == 1 => self.shared.request(Request::Quit),
            Transition::Pop => {
                self.screens.pop();
            }
            Transition::Rush(setup) => {
                self.screens = vec![Screen::Rush(Box::new(RushScreen::new(setup, &self.shared)))];
            }
            Transition::Play => {
                if !self.is_players_game() {
                    self.shared.play.forget_previous_games();
                }
                self.screens = vec![Screen::Play(Play::default())];
            }
        }
    }

    fn save(&mut self) {
        if self.is_players_game() {
            self.shared.save();
        }
    }
}
