//! Sleeps until something happens, passes it to the app, and draws the result.

use std::env;
use std::io;
use std::iter;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{self, Event};

use super::clerk::Clerk;
use super::inputs::{self, Input};
use super::screen::Screen;
use super::stopwatch::Stopwatch;
use super::{modes, platform};
use crate::app::{App, Request};
use crate::store::Store;
use crate::ui::{self, Theme};

/// How many inputs can wait, and the most that are answered between two frames.
const BACKLOG: usize = 512;
const FRAME: Duration = Duration::from_micros(16_667);
/// What a pseudo-terminal claims as its speed. Anything less is a real, slow line.
const FULL_SPEED: u32 = 38_400;

#[derive(Clone, Copy)]
pub struct Options {
    pub theme: Theme,
    pub mouse: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Quit,
    /// A signal or a closed terminal calls for this exit status.
    Killed(u8),
}

/// Runs the app on the full screen. However that ends, the terminal is left as it was found.
pub fn run(app: &mut App, store: &mut Store, options: Options) -> io::Result<Ending> {
    let (sender, inputs) = mpsc::sync_channel(BACKLOG);
    platform::watch(&sender)?;
    // This has crossterm listen for resizes before the size is first read.
    event::poll(Duration::ZERO)?;
    let mut event_loop = EventLoop {
        app,
        clerk: Clerk::new(store, sender.clone()),
        options,
        screen: Screen::default(),
        stopwatch: Stopwatch::start(),
        pace: Pace::detect(),
    };
    let ending = event_loop.enter().and_then(|()| {
        event_loop.serve();
        event_loop.draw()?;
        inputs::read_terminal(sender)?;
        event_loop.clerk.look_for_unfinished();
        event_loop.run(&inputs)
    });
    event_loop.pause();
    modes::leave();
    ending.or_else(|error| platform::hung_up().map(Ending::Killed).ok_or(error))
}

struct EventLoop<'a> {
    app: &'a mut App,
    clerk: Clerk<'a>,
    options: Options,
    screen: Screen,
    stopwatch: Stopwatch,
    pace: Pace,
}

impl EventLoop<'_> {
    fn run(&mut self, inputs: &Receiver<Input>) -> io::Result<Ending> {
        let mut pause = FRAME;
        loop {
            let first = match self.app.next_change() {
                Some(wait) => inputs.recv_timeout(wait.max(pause)).ok(),
                None => Some(inputs.recv().map_err(io::Error::other)?),
            };
            self.app.tick(self.stopwatch.lap());
            for input in first.into_iter().chain(inputs.try_iter()).take(BACKLOG) {
                if let Break(ending) = self.answer(input, inputs)? {
                    return Ok(ending);
                }
            }
            // The solver moves without any input, and that too is saved before it is shown.
            self.serve();
            pause = self.draw()?;
        }
    }

    /// Draws a frame, and returns how long the next one should wait if no key calls for it.
    fn draw(&mut self) -> io::Result<Duration> {
        let began = Instant::now();
        // Holding the lock keeps a panic on another thread from leaving the screen mid-frame.
        let mut out = io::stdout().lock();
        if !modes::is_entered() {
            return Ok(FRAME);
        }
        let sent =
            self.screen.draw(&mut out, |buffer| ui::draw(self.app, self.options.theme, buffer))?;
        Ok(self.pace.pause(sent, began.elapsed()))
    }

    fn answer(
        &mut self,
        input: Input,
        inputs: &Receiver<Input>,
    ) -> io::Result<ControlFlow<Ending>> {
        match input {
            Input::Terminal(Event::Resize(columns, rows)) => self.screen.reset((columns, rows)),
            Input::Terminal(event) => ui::handle(self.app, self.screen.area(), &event),
            Input::Reply(reply) => self.app.receive(reply),
            Input::Failed(error) => return Err(error),
            Input::Killed(status) => return Ok(Break(Ending::Killed(status))),
            Input::Stop => return self.suspend(inputs),
            Input::Continued => self.enter()?,
        }
        match self.serve() {
            Some(Request::Quit) => return Ok(Break(Ending::Quit)),
            Some(Request::Suspend) => return self.suspend(inputs),
            Some(Request::Redraw) => self.screen.reset(window_size()),
            _ => {}
        }
        Ok(Continue(()))
    }

    /// Carries out the app's requests of the store, and returns its request of the terminal.
    fn serve(&mut self) -> Option<Request> {
        let mut of_terminal = None;
        for request in self.app.take_requests() {
            of_terminal = self.clerk.serve(request, self.app).or(of_terminal);
        }
        self.clerk.pass_on_warnings(self.app);
        of_terminal
    }

    fn pause(&mut self) {
        self.app.pause();
        self.serve();
    }

    fn enter(&mut self) -> io::Result<()> {
        modes::enter(self.options.mouse)?;
        self.screen.reset(window_size());
        Ok(())
    }

    fn suspend(&mut self, inputs: &Receiver<Input>) -> io::Result<ControlFlow<Ending>> {
        self.pause();
        modes::leave();
        platform::stop();
        // A shell continues a stopped job in the background to let it die of `kill`. Touching the
        // terminal from there would stop it again, so first look for that signal.
        if platform::is_in_background() {
            for input in iter::from_fn(|| inputs.recv_timeout(10 * FRAME).ok()) {
                if let Input::Killed(status) = input {
                    return Ok(Break(Ending::Killed(status)));
                }
            }
        }
        self.enter().map(Continue)
    }
}

/// A terminal that does not know its size is most likely the traditional one.
fn window_size() -> (u16, u16) {
    crossterm::terminal::size().ok().filter(|&size| size != (0, 0)).unwrap_or((80, 24))
}

/// How often frames may be sent while something moves.
struct Pace {
    frame: Duration,
    slow_line: Option<u32>,
}

impl Pace {
    fn detect() -> Self {
        // A network's buffers hide how slow it is, so a remote session gets half the frames.
        let frame = if env::var_os("SSH_CONNECTION").is_some() { 2 * FRAME } else { FRAME };
        Self {
            frame,
            slow_line: platform::line_speed().filter(|speed| (1..FULL_SPEED).contains(speed)),
        }
    }

    /// The wait after a frame of some bytes, which took some time to draw and write.
    fn pause(&self, bytes: usize, took: Duration) -> Duration {
        // A byte on a serial line is ten bits.
        let on_the_line =
            self.slow_line.map(|speed| Duration::from_secs(10 * bytes as u64) / speed);
        self.frame.saturating_sub(took).max(3 * took).max(on_the_line.unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn frames_thin_out_when_the_link_is_slow() {
        let millis = Duration::from_millis;
        let fast = Pace { frame: FRAME, slow_line: None };
        assert_eq!(fast.pause(960, millis(1)) + millis(1), FRAME);
        assert_eq!(fast.pause(960, millis(40)), millis(120));
        assert_eq!(Pace { slow_line: Some(9600), ..fast }.pause(960, millis(1)), millis(1000));
    }
}
