//! The state behind the full screen. It does no I/O and reads no clock.

mod action;
mod hand;
pub mod keys;
mod motion;
mod notice;
mod table;

use std::mem;
use std::time::Duration;

pub use action::{Action, Point, Pointer, Request};
pub use hand::{Hand, Held};
use keys::Context;
pub use motion::{Flight, Motion, Spot};
pub use notice::Notice;
pub use table::Table;

/// What the screen is being used for.
pub enum Mode {
    Play,
    Help { beneath: Box<Mode>, scroll: u16 },
}

pub struct App {
    table: Table,
    mode: Mode,
    requests: Vec<Request>,
}

impl App {
    pub fn new(table: Table) -> Self {
        Self { table, mode: Mode::Play, requests: Vec::new() }
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    pub fn mode(&self) -> &Mode {
        &self.mode
    }

    /// Which keys apply now.
    pub fn context(&self) -> Context {
        match self.mode {
            Mode::Help { .. } => Context::Help,
            Mode::Play => self.board_context(&self.mode),
        }
    }

    /// Which keys apply in a mode, or apply again once its help is closed.
    pub fn board_context(&self, mode: &Mode) -> Context {
        match mode {
            Mode::Help { beneath, .. } => self.board_context(beneath),
            Mode::Play if self.table.game().is_solved() => Context::Won,
            Mode::Play => Context::Play,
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
            (_, Mode::Play) => self.table.play(action),
        }
    }

    /// Lets time pass.
    pub fn tick(&mut self, elapsed: Duration) {
        self.table.tick(elapsed);
    }

    /// How soon the picture changes of its own accord, if it ever does.
    pub fn next_change(&self) -> Option<Duration> {
        self.table.motion().is_moving().then_some(Duration::ZERO)
    }

    /// What the app wants done, since the last time it was asked.
    pub fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.requests)
    }
}
