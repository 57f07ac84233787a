//! The game line by line, for pipes, dumb terminals and screen readers.

mod mover;
mod prompt;
mod rush;
mod typed;

use std::io::{self, Write};

use hanoi::Towers;
use jiff::Timestamp;

use super::{Failure, farewell};
use crate::game::{Chain, Event, Game, Refusal};
use crate::records::Wanted;
use crate::store::Store;
use crate::wording::{
    counted, echoed, explanation, grouped, position_in_words, rule_in_words, wrong_post,
};
use mover::Mover;
use prompt::Prompt;
pub use rush::play_rush;
pub use typed::MoveInput;
use typed::{Place, Typed};

const COMMANDS: &str = "\
Other commands: undo, redo, restart, hint, help and quit, or u, y, r, h, ? and q.
show says the position in words, and an empty line draws it again. Several moves may share a line.";

pub struct PlainGame<'a, W> {
    game: &'a mut Game,
    store: &'a mut Store,
    mover: Mover,
    out: W,
}

impl<'a, W: Write> PlainGame<'a, W> {
    pub fn new(game: &'a mut Game, store: &'a mut Store, input: MoveInput, out: W) -> Self {
        Self { game, store, mover: Mover::new(input), out }
    }

    /// Plays until the game is solved, the player quits or the input ends.
    pub fn run(mut self) -> Result<(), Failure> {
        let mut prompt = Prompt::new();
        self.save();
        self.introduce()?;
        while !self.game.is_solved() {
            let line = prompt.ask(self.mover.prompt_text(), &mut self.out)?;
            self.game.tick(prompt.elapsed());
            let Some(line) = line else { break };
            match self.mover.input.read(&line, self.game.puzzle().discs()) {
                Typed::Quit => break,
                typed => self.answer(line.trim(), typed)?,
            }
        }
        self.game.pause();
        self.save();
        self.store.flush();
        farewell::warn(self.store.take_new_warnings());
        Ok(self.out.flush()?)
    }

    fn save(&mut self) {
        self.store.save_game(self.game);
        farewell::warn(self.store.take_new_warnings());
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
        self.write_rule()?;
        let is_fresh = !self.game.is_worth_saving() && self.store.is_saving();
        if is_fresh && Wanted::Latest.game(&self.store.scan().run().0, Timestamp::now()).is_some() {
            writeln!(
                self.out,
                "You have an unfinished game: hanoi --resume --plain goes on with it."
            )?;
        }
        self.draw()
    }

    fn write_rule(&mut self) -> io::Result<()> {
        match rule_in_words(self.game.puzzle().rules()) {
            Some([rule, _]) => writeln!(self.out, "{rule}"),
            None => Ok(()),
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        writeln!(self.out, "\n{}", Towers::new(self.game.position()))?;
        if let Some([words, _]) = wrong_post(self.game) {
            writeln!(self.out, "{words}")?;
        }
        self.write_figures()
    }

    fn describe(&mut self) -> io::Result<()> {
        writeln!(self.out, "{}", position_in_words(self.game.position()))?;
        let goal = self.game.puzzle().goal();
        match goal.tower_post() {
            Some(post) => writeln!(self.out, "The goal is every disc on post {post}.")?,
            None => writeln!(self.out, "In the goal:\n{}", position_in_words(goal))?,
        }
        self.write_figures()
    }

    fn write_figures(&mut self) -> io::Result<()> {
        let history = self.game.history();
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

    fn answer(&mut self, line: &str, typed: Typed) -> io::Result<()> {
        let advice = self.mover.input.advice();
        match typed {
            Typed::Quit => Ok(()),
            Typed::Blank => self.draw(),
            Typed::Show => self.describe(),
            Typed::Help => {
                let rule = "Move one disc at a time, and never put a larger on a smaller.";
                writeln!(self.out, "{rule}")?;
                self.write_rule()?;
                writeln!(self.out, "{advice}\n{COMMANDS}")
            }
            Typed::NotUnderstood => writeln!(self.out, "Sorry, '{}'? {advice}", echoed(line)),
            Typed::Event(event) => self.apply(event),
            Typed::Moves(moves) => self.make_moves(&moves),
            Typed::Place(place) => {
                let outcome = self.mover.choose(place, self.game);
                self.report(outcome)
            }
        }
    }

    fn apply(&mut self, event: Event) -> io::Result<()> {
        self.mover.source = None;
        let outcome = self.game.apply(event);
        match Chain::of(self.game.history()) {
            Some(chain) if event == Event::Hint => {
                self.save();
                writeln!(self.out, "{}", explanation(&chain, "Hint"))
            }
            _ => self.report(outcome),
        }
    }

    /// Makes the `moves` typed on one line, stopping at the goal or at the first illegal move.
    fn make_moves(&mut self, moves: &[[Place; 2]]) -> io::Result<()> {
        for (index, &places) in moves.iter().enumerate() {
            let outcome = self.mover.make_move(places, self.game);
            let left = moves.len() - index - 1;
            if outcome.is_ok() && left > 0 && !self.game.is_solved() {
                continue;
            }
            if outcome.is_err() && index > 0 {
                self.report(Ok(()))?;
            }
            self.report(outcome)?;
            if left > 0 {
                writeln!(self.out, "Not played: {}.", counted(left as u128, "further move"))?;
            }
            break;
        }
        Ok(())
    }

    /// Saves the game, and then prints the refusal if `outcome` is an error, or else the board.
    /// Prints nothing while a move still needs its target.
    fn report(&mut self, outcome: Result<(), Refusal>) -> io::Result<()> {
        self.save();
        match outcome {
            Ok(()) if self.mover.source.is_some() => Ok(()),
            Ok(()) => self.draw(),
            Err(refusal) => writeln!(self.out, "{refusal}"),
        }
    }
}
