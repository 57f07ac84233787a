//! The game line by line, for pipes, dumb terminals and screen readers.

mod reply;

use std::io::{self, IsTerminal, Write};

use hanoi::{Post, Towers};

use super::{Failure, farewell, full_screen};
use crate::game::{Event, Game, Plan, Refusal};
use crate::store::Store;
use crate::store::text::{Input, InputError};
use crate::terminal::Stopwatch;
use crate::wording::{echoed, grouped, hint};
pub use reply::MoveInput;
use reply::{Place, Reply};

const COMMANDS: &str =
    "Other commands: undo, redo, restart, hint, help and quit, or u, y, r, h, ? and q.";

pub struct Dialogue<'a, W> {
    game: &'a mut Game,
    store: &'a mut Store,
    move_input: MoveInput,
    out: W,
    /// The source of a move whose target is still to come.
    source: Option<Post>,
}

impl<'a, W: Write> Dialogue<'a, W> {
    pub fn new(game: &'a mut Game, store: &'a mut Store, move_input: MoveInput, out: W) -> Self {
        Self { game, store, move_input, out, source: None }
    }

    /// Plays until the game is solved, the player quits or the input ends.
    pub fn run(mut self) -> Result<(), Failure> {
        let stdin = io::stdin().lock();
        let is_typed = stdin.is_terminal();
        let mut input = if is_typed { Input::undecoded(stdin) } else { Input::new(stdin) };
        let mut stopwatch = full_screen::is_interactive().then(Stopwatch::start);
        self.save();
        self.introduce()?;
        while !self.game.is_solved() {
            write!(self.out, "{} ", self.move_input.question(self.source.is_some()))?;
            self.out.flush()?;
            let line = match input.line() {
                Ok(line) => line.map(|(_, line)| line.into_owned()),
                // A stray control key should not end a game.
                Err(InputError::Binary(_) | InputError::TooLong(_)) if is_typed => {
                    input.skip_line()?;
                    continue;
                }
                Err(error) => return Err(error.into()),
            };
            self.game.tick(stopwatch.as_mut().map(Stopwatch::lap).unwrap_or_default());
            // Only a terminal echoes the end of the line.
            if !(is_typed && io::stdout().is_terminal()) || line.is_none() {
                writeln!(self.out)?;
            }
            match line
                .as_deref()
                .map(|line| (line.trim(), self.move_input.read(line, self.game.puzzle().discs())))
            {
                None | Some((_, Reply::Quit)) => break,
                Some((line, reply)) => self.answer(line, reply)?,
            }
        }
        self.game.pause();
        self.save();
        Ok(self.out.flush()?)
    }

    fn save(&mut self) {
        self.store.save_from(self.game);
        farewell::warn(self.store.fresh_warnings());
    }

    fn introduce(&mut self) -> io::Result<()> {
        let goal = self.game.puzzle().goal();
        match goal.tower_post() {
            Some(post) => {
                writeln!(self.out, "Stack every disc on post {post}. Type help for more.")?;
            }
            None => writeln!(
                self.out,
                "Reach this goal. Type help for more.\n\n{}\n\nNow:",
                Towers::new(goal)
            )?,
        }
        let is_fresh = !self.game.is_begun() && self.store.is_saving();
        if is_fresh && self.store.scan().run().0.unfinished().next().is_some() {
            writeln!(
                self.out,
                "You have an unfinished game: hanoi --resume --plain goes on with it."
            )?;
        }
        self.show()
    }

    fn show(&mut self) -> io::Result<()> {
        let history = self.game.history();
        writeln!(self.out, "\n{}", Towers::new(history.position()))?;
        if self.game.hides_distance() {
            return writeln!(self.out, "Moves {}", grouped(history.moves()));
        }
        let trend = history.trend().map(|trend| format!("   {}", trend.word())).unwrap_or_default();
        let [distance, moves, par, wasted] =
            [history.distance(), history.moves(), history.puzzle().par(), history.wasted()]
                .map(grouped);
        writeln!(
            self.out,
            "Distance {distance}   Moves {moves}   Par {par}   Wasted {wasted}{trend}"
        )
    }

    fn answer(&mut self, line: &str, reply: Reply) -> io::Result<()> {
        let outcome = match reply {
            Reply::Blank | Reply::Quit => return Ok(()),
            Reply::Help => {
                let rule = "Move one disc at a time, and never put a larger on a smaller.";
                return writeln!(self.out, "{rule}\n{}\n{COMMANDS}", self.move_input.advice());
            }
            Reply::Nonsense => {
                return writeln!(
                    self.out,
                    "Sorry, '{}'? {}",
                    echoed(line),
                    self.move_input.advice()
                );
            }
            Reply::Event(event) => {
                self.source = None;
                self.game.apply(event)
            }
            Reply::Move(from, to) => {
                self.source = None;
                self.choose(from).and_then(|()| self.choose(to))
            }
            Reply::Place(place) => self.choose(place),
        };
        self.save();
        match outcome {
            Ok(()) if matches!(reply, Reply::Event(Event::Hint)) => Plan::new(self.game.history())
                .iter()
                .try_for_each(|plan| writeln!(self.out, "{}", hint(plan)[0])),
            Ok(()) if self.source.is_some() => Ok(()),
            Ok(()) => self.show(),
            Err(refusal) => writeln!(self.out, "{refusal}"),
        }
    }

    /// Takes a place as the source, or else as the target.
    fn choose(&mut self, place: Place) -> Result<(), Refusal> {
        let source = self.source.take();
        let post = match place {
            Place::Post(post) => post,
            Place::Disc(disc) => self.game.post_under_top_disc(disc)?,
        };
        if let Some(from) = source {
            return self.game.apply(Event::Move { from, to: post });
        }
        self.game.lift(post)?;
        self.source = Some(post);
        Ok(())
    }
}
