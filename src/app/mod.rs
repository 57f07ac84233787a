//! The state behind the full screen. It does no I/O and reads no clock.

mod action;
mod hand;
pub mod keys;
mod motion;
mod notice;
mod reviewing;
mod table;
mod watch;

use std::mem;
use std::time::Duration;

use hanoi::Move;

pub use action::{Action, Placement, Point, Pointer, Request};
pub use hand::{Hand, Held};
use keys::Context;
pub use motion::{Motion, Spot};
pub use notice::Notice;
use reviewing::Reviewing;
pub use table::Table;
pub use watch::{Speed, Watch};

use crate::game::{History, Plan};

/// What the screen is being used for.
pub enum Mode {
    Play,
    Watch(Watch),
    Review(Box<Reviewing>),
    Help { beneath: Box<Mode>, scroll: u16 },
}

/// What the user came for. It turns to `Play` once they take a game into their own hands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Play,
    Watch,
}

pub struct App {
    table: Table,
    mode: Mode,
    errand: Errand,
    speed: Speed,
    map_beside: bool,
    map_instead: bool,
    requests: Vec<Request>,
}

impl App {
    pub fn new(table: Table) -> Self {
        Self {
            table,
            mode: Mode::Play,
            errand: Errand::Play,
            speed: Speed::USUAL,
            map_beside: true,
            map_instead: false,
            requests: Vec::new(),
        }
    }

    /// An app in which the solver is playing.
    pub fn watching(table: Table, speed: Speed) -> Self {
        let mut app = Self { errand: Errand::Watch, speed, ..Self::new(table) };
        app.watch();
        app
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

    pub fn speed(&self) -> Speed {
        self.speed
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

    /// Whether the map is wanted in a place.
    pub fn wants_map(&self, placement: Placement) -> bool {
        !self.table.game().hides_distance()
            && match placement {
                Placement::Beside => self.map_beside,
                Placement::Instead => self.map_instead,
            }
    }

    /// Which keys apply in a mode of this app.
    pub fn context(&self, mode: &Mode) -> Context {
        match mode {
            Mode::Play if self.table.game().is_solved() => Context::Won,
            Mode::Play => Context::Play,
            Mode::Watch(_) => Context::Watch,
            Mode::Review(_) => Context::Review,
            Mode::Help { .. } => Context::Help,
        }
    }

    pub fn update(&mut self, action: Action) {
        let was_asked_to_confirm = self.table.notice() == Some(&Notice::ConfirmQuit);
        self.table.attend(action);
        match (action, &mut self.mode) {
            (Action::AskToQuit, _) if !was_asked_to_confirm => self.table.say(Notice::ConfirmQuit),
            (Action::Quit | Action::AskToQuit, _) => self.requests.push(Request::Quit),
            (Action::Suspend, _) => self.requests.push(Request::Suspend),
            (Action::Redraw, _) => self.requests.push(Request::Redraw),

            (Action::Scroll(to), Mode::Help { scroll, .. }) => *scroll = to,
            (Action::Close, Mode::Help { beneath, .. }) => {
                self.mode = mem::replace(beneath, Mode::Play);
            }
            (_, Mode::Help { .. }) => {}
            (Action::Help, mode) => {
                *mode = Mode::Help { beneath: Box::new(mem::replace(mode, Mode::Play)), scroll: 0 };
            }
            (Action::Map(placement), _) => self.toggle_map(placement),

            (Action::Solver, Mode::Play) => self.watch(),
            (Action::Review, Mode::Play | Mode::Watch(_)) => {
                if let Some(reviewing) = Reviewing::open(&mut self.table) {
                    self.mode = Mode::Review(Box::new(reviewing));
                }
            }
            (_, Mode::Play) => self.table.play(action),

            (Action::Slower | Action::Faster, Mode::Watch(_)) => {
                self.speed = self.speed.changed(action);
            }
            (Action::Solver | Action::Undo, Mode::Watch(_)) => self.take_over(action),
            (
                Action::New | Action::MoreDiscs | Action::FewerDiscs | Action::Classic,
                Mode::Watch(_),
            ) => {
                self.mode = Mode::Play;
                self.table.play(action);
                if self.errand == Errand::Watch {
                    self.watch();
                }
            }
            (_, Mode::Watch(watch)) => watch.update(action, &mut self.table),

            (Action::Close, Mode::Review(_)) => {
                self.table.land();
                self.mode = Mode::Play;
            }
            (Action::Enter, Mode::Review(reviewing)) => {
                if reviewing.branch(&mut self.table) {
                    (self.mode, self.errand) = (Mode::Play, Errand::Play);
                }
            }
            (_, Mode::Review(reviewing)) => reviewing.update(action, &mut self.table),
        }
    }

    /// Lets time pass.
    pub fn tick(&mut self, elapsed: Duration) {
        self.table.tick(elapsed);
        if let Mode::Watch(watch) = &mut self.mode {
            watch.tick(elapsed, self.speed, &mut self.table);
        }
    }

    /// How soon the picture changes of its own accord, if it ever does.
    pub fn next_change(&self) -> Option<Duration> {
        match &self.mode {
            _ if self.table.motion().is_moving() => Some(Duration::ZERO),
            Mode::Watch(watch) => watch.next_move(self.speed),
            _ => None,
        }
    }

    /// What the app wants done, since the last time it was asked.
    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }

    fn watch(&mut self) {
        if let Some(watch) = Watch::start(&mut self.table) {
            self.mode = Mode::Watch(watch);
        }
    }

    /// Ends the solver's run, and on `Undo` takes it back too.
    fn take_over(&mut self, action: Action) {
        (self.mode, self.errand) = (Mode::Play, Errand::Play);
        if action == Action::Undo && self.table.game().solver_run() > Some(0) {
            self.table.play(action);
        }
    }

    fn toggle_map(&mut self, placement: Placement) {
        match placement {
            _ if self.table.game().hides_distance() => self.table.say(Notice::Blind),
            Placement::Beside => (self.map_beside, self.map_instead) = (!self.map_beside, false),
            Placement::Instead => self.map_instead = !self.map_instead,
        }
    }
}
