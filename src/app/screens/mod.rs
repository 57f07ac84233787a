//! The screens. Each keeps its own state, and handles an action by returning a [`Transition`].

mod feedback;
mod ladder;
mod menu;
mod new_puzzle;
mod pages;
mod past;
mod play;
mod review;
mod rush;
mod selection;
mod settings;
mod unfinished;
mod watch;

use std::time::Duration;

pub use feedback::{MoveGrade, TipsShown};
pub use ladder::LadderMenu;
pub use menu::{MainMenu, MenuItem};
pub use new_puzzle::{Field, NewPuzzleMenu};
pub use pages::Page;
pub use past::PastMenu;
pub use play::Play;
pub use review::{Mistake, ReviewScreen};
pub use rush::{Phase, RushScreen, SecondTry};
pub use settings::SettingsMenu;
pub use unfinished::UnfinishedMenu;
pub use watch::{Calls, Jump, Watch};

use super::{Action, Launch, Notice, Shared};
use crate::game::{Game, Played};

pub enum Screen {
    Play(Play),
    Watch(Box<Watch>),
    Review(ReviewScreen),
    Rush(Box<RushScreen>),
    Help(Page),
    Menu(MainMenu),
    NewPuzzle(NewPuzzleMenu),
    Ladder(LadderMenu),
    Unfinished(UnfinishedMenu),
    Records(Page),
    Past(PastMenu),
    Settings(SettingsMenu),
}

/// A change to the stack of screens, which a screen returns after handling an action.
pub(super) enum Transition {
    Stay,
    Push(Screen),
    /// Close the top screen. Closing the only screen ends the program.
    Pop,
    /// Close the menu and all its pages.
    CloseMenu,
    /// Close every screen, and open the first screen of this `Launch`.
    Launch(Launch),
    /// Handle this action again once the saved games have been read.
    AfterScan(Action),
}

impl Transition {
    /// Closes every screen, and opens the board for the player to play the current game.
    pub const PLAY: Self = Self::Launch(Launch::Play);
}

impl Screen {
    /// Returns the screen at the bottom of the stack for `launch`.
    pub(super) fn first(launch: Launch, shared: &mut Shared) -> Self {
        match launch {
            Launch::Play => Self::Play(Play::default()),
            Launch::Watch { speed, is_paused } => {
                shared.speed = speed;
                Self::Watch(Box::new(Watch::start(shared, is_paused)))
            }
            Launch::Review => Self::Review(ReviewScreen::new(shared.game())),
            Launch::ReviewMistake(fault) => {
                Self::Review(ReviewScreen::at_first_mistake(fault, shared))
            }
            Launch::Rush(setup) => Self::Rush(Box::new(RushScreen::new(setup, shared))),
            Launch::ReviewRush(rush) => Self::Rush(Box::new(RushScreen::of_results(*rush))),
        }
    }

    /// The screen that shows a finished game or run again, over the list that it was chosen from.
    pub(super) fn of_past(played: Played) -> Self {
        match played {
            Played::Game(game) => Self::Review(ReviewScreen::new(&game)),
            Played::Rush(rush) => Self::Rush(Box::new(RushScreen::of_past(*rush))),
        }
    }

    /// The game that this screen shows. For a screen with no board, it is the game in play.
    pub fn game<'a>(&'a self, shared: &'a Shared) -> &'a Game {
        match self {
            Self::Review(screen) => screen.game(),
            Self::Rush(screen) => screen.attempt().game(),
            _ => shared.game(),
        }
    }

    /// Whether this screen is the menu or one of its pages.
    pub fn is_menu(&self) -> bool {
        match self {
            Self::Play(_) | Self::Watch(_) | Self::Review(_) | Self::Rush(_) | Self::Help(_) => {
                false
            }
            Self::Menu(_)
            | Self::NewPuzzle(_)
            | Self::Ladder(_)
            | Self::Unfinished(_)
            | Self::Records(_)
            | Self::Past(_)
            | Self::Settings(_) => true,
        }
    }

    /// Whether this screen shows a board. All do but the menu, the help and a rush's results.
    pub fn has_board(&self) -> bool {
        match self {
            Self::Rush(screen) => !matches!(screen.phase(), Phase::Results),
            Self::Help(_) => false,
            _ => !self.is_menu(),
        }
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        let takes_any_key = matches!(self, Self::Rush(screen) if screen.takes_any_key());
        match action {
            Action::Close if self.is_menu() => return Transition::Pop,
            Action::Menu if self.is_menu() => return Transition::CloseMenu,
            Action::Unbound(Some(key)) if !takes_any_key => {
                shared.say(Notice::UnboundKey(key));
                return Transition::Stay;
            }
            _ => {}
        }
        match self {
            Self::Play(screen) => screen.update(action, shared),
            Self::Watch(screen) => screen.update(action, shared),
            Self::Review(screen) => screen.update(action, shared),
            Self::Rush(screen) => screen.update(action, shared),
            Self::Help(page) => page.update(action, Transition::Pop),
            Self::Menu(screen) => screen.update(action, shared),
            Self::NewPuzzle(screen) => screen.update(action, shared),
            Self::Ladder(screen) => screen.update(action, shared),
            Self::Unfinished(screen) => screen.update(action, shared),
            Self::Records(page) => {
                page.update(action, Transition::Push(Self::Past(PastMenu::default())))
            }
            Self::Past(screen) => screen.update(action, shared),
            Self::Settings(screen) => screen.update(action, shared),
        }
    }

    pub(super) fn next_change(&self, shared: &Shared) -> Option<Duration> {
        match self {
            Self::Play(_) => Play::next_change(shared),
            Self::Watch(screen) => screen.time_to_next_move(shared.speed),
            Self::Rush(screen) => screen.next_change(shared),
            _ => None,
        }
    }
}

/// How long until a clock that now reads `time` shows its next second.
fn time_to_next_second(time: Duration) -> Duration {
    Duration::from_secs(1).saturating_sub(Duration::from_nanos(time.subsec_nanos().into()))
}
