//! The screens. Each keeps its own state, and answers an action with a [`Transition`].

mod feedback;
mod ladder;
mod menu;
mod new_puzzle;
mod pages;
mod play;
mod review;
mod rush;
mod selection;
mod settings;
mod unfinished;
mod watch;

use std::time::Duration;

pub use feedback::{Experience, Verdict};
pub use ladder::LadderMenu;
pub use menu::{MainMenu, MenuItem};
pub use new_puzzle::{Field, NewPuzzleMenu};
pub use pages::{Help, RecordsPage};
pub use play::{HintLevel, Play};
pub use review::{Mistake, ReviewScreen};
pub use rush::{Phase, RushScreen};
pub use settings::SettingsMenu;
pub use unfinished::UnfinishedMenu;
pub use watch::Watch;

use super::{Action, Shared};
use crate::game::RushSetup;

pub enum Screen {
    Play(Play),
    Watch(Watch),
    Review(ReviewScreen),
    Rush(Box<RushScreen>),
    Help(Help),
    Menu(MainMenu),
    NewPuzzle(NewPuzzleMenu),
    Ladder(LadderMenu),
    Unfinished(UnfinishedMenu),
    Records(RecordsPage),
    Settings(SettingsMenu),
}

/// What is to become of the stack of screens.
pub(super) enum Transition {
    Stay,
    Push(Screen),
    /// Close this screen. Closing the only one ends the program.
    Pop,
    /// Close every screen, and put the current game in the player's hands.
    Play,
    /// Close every screen, and start a rush.
    Rush(RushSetup),
}

impl Screen {
    /// Whether it is the menu or one of its pages.
    pub fn is_menu(&self) -> bool {
        !matches!(
            self,
            Self::Play(_) | Self::Watch(_) | Self::Review(_) | Self::Rush(_) | Self::Help(_)
        )
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        match self {
            _ if action == Action::Close && self.is_menu() => Transition::Pop,
            Self::Play(screen) => screen.update(action, shared),
            Self::Watch(screen) => screen.update(action, shared),
            Self::Review(screen) => screen.update(action, shared),
            Self::Rush(screen) => screen.update(action, shared),
            Self::Help(screen) => screen.update(action),
            Self::Menu(screen) => screen.update(action, shared),
            Self::NewPuzzle(screen) => screen.update(action, shared),
            Self::Ladder(screen) => screen.update(action, shared),
            Self::Unfinished(screen) => screen.update(action, shared),
            Self::Records(screen) => screen.update(action),
            Self::Settings(screen) => screen.update(action, shared),
        }
    }

    /// Whether it waits for a key, whichever that is.
    pub(super) fn takes_any_key(&self) -> bool {
        matches!(self, Self::Rush(screen) if matches!(screen.phase(), Phase::Explaining(_)) || screen.is_ignoring_keys())
    }

    pub(super) fn saved_games_loaded(&mut self, shared: &mut Shared) -> Transition {
        match self {
            Self::Play(screen) => screen.resume_if_awaited(shared),
            Self::Menu(screen) => screen.open_awaited_item(shared),
            _ => Transition::Stay,
        }
    }

    pub(super) fn next_change(&self, shared: &Shared) -> Option<Duration> {
        match self {
            Self::Play(_) => Play::next_change(shared),
            Self::Watch(screen) => screen.time_to_next_move(shared.speed),
            Self::Rush(screen) => screen.next_change(),
            _ => None,
        }
    }
}

/// The wait until a clock that shows a time shows the next second.
fn time_to_next_second(time: Duration) -> Duration {
    Duration::from_secs(1).saturating_sub(Duration::from_nanos(time.subsec_nanos().into()))
}
