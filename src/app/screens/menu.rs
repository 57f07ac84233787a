//! The first page of the menu.

use super::selection::{self, Choice};
use super::{
    LadderMenu, NewPuzzleMenu, RecordsPage, Screen, SettingsMenu, Transition, UnfinishedMenu,
};
use crate::app::{Action, Direction, Request, Shared};
use crate::deal::{daily, daily_rush, random_rush};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuItem {
    Rush,
    DailyRush,
    NewPuzzle,
    Daily,
    Ladder,
    Unfinished,
    Records,
    Settings,
}

impl MenuItem {
    pub const ALL: [Self; 8] = [
        Self::Rush,
        Self::DailyRush,
        Self::NewPuzzle,
        Self::Daily,
        Self::Ladder,
        Self::Unfinished,
        Self::Records,
        Self::Settings,
    ];

    /// The action that opens it.
    pub fn action(self) -> Action {
        Action::Pick(self as usize)
    }

    fn needs_saved_games(self) -> bool {
        !matches!(self, Self::Rush | Self::DailyRush | Self::NewPuzzle | Self::Settings)
    }
}

#[derive(Default)]
pub struct MainMenu {
    pub selected: usize,
    /// An item that was chosen before the saved games were read, and opens once they are.
    awaited: Option<MenuItem>,
}

impl MainMenu {
    pub(super) fn open(shared: &mut Shared) -> Transition {
        shared.game_mut().pause();
        shared.motion.land();
        // Games may have been played in another window since the last scan.
        shared.request(Request::Scan);
        Transition::Push(Screen::Menu(Self::default()))
    }

    pub(super) fn update(&mut self, action: Action, shared: &mut Shared) -> Transition {
        self.awaited = None;
        let choice = selection::update(&mut self.selected, MenuItem::ALL.len(), action);
        let item = MenuItem::ALL[self.selected];
        let opens_page = choice == Some(Choice::Change(Direction::Forwards))
            && !matches!(item, MenuItem::Rush | MenuItem::DailyRush | MenuItem::Daily);
        if choice != Some(Choice::Confirm) && !opens_page {
            return Transition::Stay;
        }
        if item.needs_saved_games() && shared.saved_games.is_loading() {
            self.awaited = Some(item);
            shared.request(Request::AwaitScan);
            return Transition::Stay;
        }
        open_item(item, shared)
    }

    pub(super) fn open_awaited_item(&mut self, shared: &mut Shared) -> Transition {
        self.awaited.take().map_or(Transition::Stay, |item| open_item(item, shared))
    }
}

fn open_item(item: MenuItem, shared: &mut Shared) -> Transition {
    Transition::Push(match item {
        MenuItem::Rush => return Transition::Rush(random_rush(shared.play.random_number())),
        MenuItem::DailyRush => return Transition::Rush(daily_rush(shared.today())),
        MenuItem::Daily => return play_daily(shared),
        MenuItem::NewPuzzle => Screen::NewPuzzle(NewPuzzleMenu::new(shared)),
        MenuItem::Ladder => Screen::Ladder(LadderMenu::new(shared)),
        MenuItem::Unfinished => Screen::Unfinished(UnfinishedMenu::default()),
        MenuItem::Records => Screen::Records(RecordsPage::default()),
        MenuItem::Settings => Screen::Settings(SettingsMenu::default()),
    })
}

/// Goes on with today's puzzle if it is begun, and starts it otherwise.
fn play_daily(shared: &mut Shared) -> Transition {
    let setup = daily(shared.today());
    let begun = shared.resumable().find(|game| game.setup.origin == setup.origin);
    if let Some(id) = begun.map(|game| game.id.clone()) {
        shared.request(Request::Resume(id));
        return Transition::Stay;
    }
    shared.start_fixed_game(setup);
    Transition::Play
}
