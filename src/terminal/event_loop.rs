//! Sleeps until something happens, passes it to the app, and draws the result.

use std::env;
use std::io;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};
use jiff::ZonedDateTime;
use ratatui::Terminal;
use ratatui::layout::Size;

use super::backend::GameBackend;
use super::inputs::{self, Input};
use super::stopwatch::Stopwatch;
use super::store_worker::StoreWorker;
use super::{foreground, modes, platform};
use crate::app::{App, Request};
use crate::input::{self, Keymap, Targets};
use crate::store::Store;
use crate::ui::{self, Theme};

/// How many inputs can wait, and the most that are answered between two frames.
const BACKLOG: usize = 512;
const FRAME: Duration = Duration::from_micros(16_667);
/// No real window is larger, and a false report should not cost gigabytes.
const LARGEST_WINDOW: Size = Size::new(1000, 400);

pub struct Options {
    pub theme: Theme,
    pub keymap: Keymap,
    pub mouse: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Quit,
    /// A signal or a closed terminal calls for this exit status.
    Killed(u8),
}

/// Runs the app on the full screen. However that ends, the terminal is left as it was found.
pub fn run(app: &mut App, store: &mut Store, options: &Options) -> io::Result<Ending> {
    let (sender, inputs) = mpsc::sync_channel(BACKLOG);
    platform::watch(&sender)?;
    if let Some(status) = foreground::wait(&inputs) {
        return Ok(Ending::Killed(status));
    }
    // This has crossterm listen for resizes before the size is first read.
    event::poll(Duration::ZERO)?;
    let mut event_loop = EventLoop {
        app,
        options,
        store: StoreWorker::new(store, sender.clone()),
        terminal: Terminal::new(GameBackend::new(options.theme.depth))?,
        targets: Targets::default(),
        stopwatch: Stopwatch::start(),
        inputs,
    };
    let ending = event_loop.enter().and_then(|()| {
        event_loop.draw()?;
        inputs::read_terminal(sender)?;
        event_loop.run()
    });
    event_loop.leave();
    if let Ok(Ending::Quit) = ending {
        // The farewell needs the saved games.
        event_loop.store.await_scan().into_iter().for_each(|reply| event_loop.app.receive(reply));
    }
    ending.or_else(|error| platform::hung_up().map(Ending::Killed).ok_or(error))
}

struct EventLoop<'a> {
    app: &'a mut App,
    options: &'a Options,
    store: StoreWorker<'a>,
    terminal: Terminal<GameBackend>,
    /// Those of the frame that is on the screen.
    targets: Targets,
    stopwatch: Stopwatch,
    inputs: Receiver<Input>,
}

impl EventLoop<'_> {
    fn run(&mut self) -> io::Result<Ending> {
        // A network's buffers hide how slow it is, so a remote terminal gets half the frames.
        let frame = if env::var_os("SSH_CONNECTION").is_some() { 2 * FRAME } else { FRAME };
        let mut pause = frame;
        self.tick();
        loop {
            let mut next = match self.app.next_change() {
                Some(wait) => self.inputs.recv_timeout(wait.max(pause)).ok(),
                None => Some(self.inputs.recv().map_err(io::Error::other)?),
            };
            self.tick();
            // Inputs are taken one at a time, since handling one may itself wait for the next.
            let mut answered = 0;
            while let Some(input) = next {
                if let Break(ending) = self.handle(input)? {
                    return Ok(ending);
                }
                answered += 1;
                next = if answered < BACKLOG { self.inputs.try_recv().ok() } else { None };
                if next.is_some() {
                    self.tick();
                }
            }
            let began = Instant::now();
            self.draw()?;
            pause = pause_after(began.elapsed(), frame);
        }
    }

    /// Tells the app the time. The solver moves meanwhile, and that is saved before it is shown.
    fn tick(&mut self) {
        self.app.tick(self.stopwatch.lap(), ZonedDateTime::now());
        self.carry_out_requests();
    }

    fn draw(&mut self) -> io::Result<()> {
        // Holding the lock keeps a panic on another thread from leaving the screen mid-frame.
        let _lock = io::stdout().lock();
        if modes::is_entered() {
            let Options { theme, keymap, .. } = self.options;
            self.terminal
                .draw(|frame| self.targets = ui::render(frame, self.app, keymap, *theme))?;
        }
        Ok(())
    }

    fn handle(&mut self, input: Input) -> io::Result<ControlFlow<Ending>> {
        match input {
            Input::Terminal(Event::Resize(columns, rows)) => {
                self.repaint(Size::new(columns, rows))?;
            }
            Input::Terminal(event) => {
                input::handle_event(&event, self.app, &self.options.keymap, &self.targets);
            }
            Input::ScanFinished => {}
            Input::Failed(error) => return Err(error),
            Input::Killed(status) => return Ok(Break(Ending::Killed(status))),
            Input::Stop => return self.suspend(),
            Input::Continued | Input::Backgrounded => return self.come_back(),
        }
        match self.carry_out_requests() {
            Some(Request::Quit) => return Ok(Break(Ending::Quit)),
            Some(Request::Suspend) if cfg!(unix) => return self.suspend(),
            Some(Request::Redraw) => self.repaint(window_size())?,
            _ => {}
        }
        Ok(Continue(()))
    }

    /// Carries out the app's requests of the store, and returns its request of the terminal.
    fn carry_out_requests(&mut self) -> Option<Request> {
        let mut for_terminal = None;
        loop {
            for reply in self.store.news() {
                self.app.receive(reply);
            }
            // A reply can lead to further requests.
            let requests = self.app.take_requests();
            if requests.is_empty() {
                return for_terminal;
            }
            for request in requests {
                if matches!(request, Request::Quit | Request::Suspend | Request::Redraw) {
                    for_terminal = Some(request);
                } else if let Some(reply) = self.store.carry_out(request) {
                    self.app.receive(reply);
                }
            }
        }
    }

    /// Has the next frame painted whole. `Terminal::clear` would ask the terminal for its cursor,
    /// and the thread that reads the keys would swallow the answer.
    fn repaint(&mut self, size: Size) -> io::Result<()> {
        let size =
            Size::new(size.width.min(LARGEST_WINDOW.width), size.height.min(LARGEST_WINDOW.height));
        self.terminal.backend_mut().size = size;
        self.terminal.resize(size.into())
    }

    fn enter(&mut self) -> io::Result<()> {
        modes::enter(self.options.mouse)?;
        self.repaint(window_size())
    }

    fn leave(&mut self) {
        self.app.pause();
        self.carry_out_requests();
        modes::leave();
    }

    fn suspend(&mut self) -> io::Result<ControlFlow<Ending>> {
        self.leave();
        platform::stop();
        self.come_back()
    }

    fn come_back(&mut self) -> io::Result<ControlFlow<Ending>> {
        if let Some(status) = foreground::wait(&self.inputs) {
            return Ok(Break(Ending::Killed(status)));
        }
        self.enter().map(Continue)
    }
}

/// A terminal that does not know its size is most likely the traditional one.
pub fn window_size() -> Size {
    crossterm::terminal::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24)).into()
}

/// The wait before the next frame of an animation. A terminal that is slow to take a frame gets
/// fewer, so that writing never fills more than a quarter of the time.
fn pause_after(drawing: Duration, frame: Duration) -> Duration {
    frame.saturating_sub(drawing).max(3 * drawing)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_thin_out_when_the_terminal_is_slow() {
        let millis = Duration::from_millis;
        assert_eq!(pause_after(millis(1), FRAME) + millis(1), FRAME);
        assert_eq!(pause_after(millis(40), FRAME), millis(120));
    }
}
