//! The state behind the full screen. It does no I/O and reads no clock.

mod action;
mod deals;
mod hand;
pub mod keys;
pub mod menu;
mod motion;
mod notice;
mod request;
mod reviewing;
mod settings;
mod table;
mod update;
mod watch;

use std::time::Duration;

use hanoi::Move;
use jiff::civil::Date;

pub use action::{Action, Placement, Point, Pointer};
pub use hand::{Hand, Held};
use keys::Context;
use menu::{Menu, Page};
pub use motion::{Motion, Spot};
pub use notice::Notice;
pub use request::{Reply, Request};
use reviewing::Reviewing;
pub use settings::{Setting, Settings};
pub use table::Table;
pub use watch::{Speed, Watch};

use crate::game::{Archive, History, Plan};

/// What the screen is being used for.
pub enum Mode {
    Play,
    Watch(Watch),
    Review(Box<Reviewing>),
    Menu(Box<Menu>),
    Help { beneath: Box<Mode>, scroll: u16 },
}

/// What the user came for. It turns to `Play` once they take a game into their own hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Play,
    Watch,
    Review,
}

/// `update.rs` has all that changes it.
pub struct App {
    table: Table,
    mode: Mode,
    errand: Errand,
    settings: Settings,
    speed: Speed,
    map_beside: bool,
    map_instead: bool,
    /// The saved games, unless they are still being read.
    archive: Option<Box<Archive>>,
    today: Date,
    requests: Vec<Request>,
}

impl App {
    pub fn new(mut table: Table, settings: Settings) -> Self {
        table.animate(settings.animation);
        Self {
            table,
            mode: Mode::Play,
            errand: Errand::Play,
            settings,
            speed: Speed::USUAL,
            map_beside: settings.map,
            map_instead: false,
            archive: None,
            today: Date::ZERO,
            requests: Vec::new(),
        }
    }

    /// The same app, with the solver playing.
    pub fn watching(mut self, speed: Speed) -> Self {
        (self.errand, self.speed) = (Errand::Watch, speed);
        self.watch();
        self
    }

    /// The same app, opened only to review its game.
    pub fn reviewing(mut self) -> Self {
        self.errand = Errand::Review;
        self.table.attend(Action::Review);
        self.mode = Mode::Review(Box::new(Reviewing::new(&mut self.table)));
        self
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    pub fn errand(&self) -> Errand {
        self.errand
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn speed(&self) -> Speed {
        self.speed
    }

    pub fn archive(&self) -> Option<&Archive> {
        self.archive.as_deref()
    }

    /// The date when the menu was opened.
    pub fn today(&self) -> Date {
        self.today
    }

    /// The game as the board shows it: in a review, as it once was.
    pub fn shown(&self) -> &History {
        match &self.mode {
            Mode::Review(reviewing) => reviewing.review().history(),
            _ => self.table.game().history(),
        }
    }

    /// The move to mark on the board.
    pub fn suggestion(&self) -> Option<Move> {
        match &self.mode {
            Mode::Review(reviewing) => reviewing.review().better_move(),
            Mode::Play => self.hint().map(|plan| plan.step),
            _ => None,
        }
    }

    /// The hint that was asked for, until the position changes.
    pub fn hint(&self) -> Option<Plan> {
        self.table.is_hinted().then(|| Plan::new(self.table.game().history()))?
    }

    /// A sentence for each record that fell to the game just won.
    pub fn news(&self) -> Vec<String> {
        let archive = self.archive().filter(|_| self.table.game().is_won());
        archive.into_iter().flat_map(Archive::news).collect()
    }

    /// Whether the map is wanted in a place.
    pub fn wants_map(&self, placement: Placement) -> bool {
        !self.table.game().hides_distance()
            && match placement {
                Placement::Beside => self.map_beside,
                Placement::Instead => self.map_instead,
            }
    }

    pub fn shows_time(&self) -> bool {
        matches!(self.mode, Mode::Play) && (self.settings.clock || self.table.game().is_won())
    }

    /// Which keys apply in a mode of this app.
    pub fn context(&self, mode: &Mode) -> Context {
        match mode {
            Mode::Play if self.table.game().is_solved() => Context::Won,
            Mode::Play => Context::Play,
            Mode::Watch(_) => Context::Watch,
            Mode::Review(_) => Context::Review,
            Mode::Menu(menu) => match menu.page {
                Page::Main => Context::Menu,
                Page::New => Context::Form,
                Page::Settings => Context::Settings,
                Page::Ladder | Page::Unfinished => Context::List,
                Page::Records => Context::Text,
            },
            Mode::Help { .. } => Context::Help,
        }
    }

    /// How soon the picture changes of its own accord, if it ever does.
    pub fn next_change(&self) -> Option<Duration> {
        let game = self.table.game();
        match &self.mode {
            _ if self.table.motion().is_moving() => Some(Duration::ZERO),
            Mode::Watch(watch) => watch.next_move(self.speed),
            _ if self.shows_time() && game.is_under_way() => {
                Some(Duration::from_nanos((1_000_000_000 - game.time().subsec_nanos()).into()))
            }
            _ => None,
        }
    }
}
