//! `hanoi review`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;

use super::full_screen::{self, ScreenOptions};
use super::{Failure, farewell};
use crate::app::Launch;
use crate::game::{Game, Review, SCREEN_DISCS};
use crate::store::{Reviewed, Store};
use crate::wording::{echoed_path, grouped, result, review_comment, rule_in_words, rush_report};

#[derive(Args)]
#[group(skip)]
#[command(after_help = "\
The arrows step through the game and jump between mistakes, and Enter plays on from there. \
Without a terminal, or with more than 20 discs, it prints the graded steps. A look at one of \
your own unfinished games marks it as assisted. A rush opens at its results.

Examples:
  hanoi review
  hanoi review from-a-friend.hanoi")]
pub struct Arguments {
    /// A saved game or rush [default: the game played last]
    file: Option<PathBuf>,
    #[command(flatten)]
    options: ReviewOptions,
}

/// How a review is shown.
#[derive(Args)]
pub struct ReviewOptions {
    /// Print the graded steps of a review; automatic without a terminal
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    screen: ScreenOptions,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let mut store = self.options.screen.writing_store();
        match self.open(&mut store).inspect_err(|_| farewell::warn(store.warnings()))? {
            Reviewed::Game(mut game) => {
                game.reveal();
                self.options.show(*game, Launch::Review, &mut store)
            }
            Reviewed::Rush(rush) if self.options.is_on_screen() => {
                self.options.screen.run_rush(Launch::ReviewRush(rush), &mut store)
            }
            Reviewed::Rush(rush) => {
                writeln!(io::stdout(), "{}", rush_report(&rush).join("\n"))?;
                Ok(ExitCode::SUCCESS)
            }
        }
    }

    fn open(&self, store: &mut Store) -> Result<Reviewed, Failure> {
        let path = self.file.clone().or_else(|| store.latest()).ok_or_else(|| {
            Failure::Runtime("there is no saved game yet; play one, or name a file".into())
        })?;
        let game = store.review(&path);
        game.map_err(|error| Failure::Usage(format!("cannot open {}: {error}", echoed_path(&path))))
    }
}

impl ReviewOptions {
    fn is_on_screen(&self) -> bool {
        !self.plain && full_screen::is_available()
    }

    /// Opens the review of a game on the full screen, or prints its steps if that cannot be.
    pub fn show(&self, game: Game, launch: Launch, store: &mut Store) -> Result<ExitCode, Failure> {
        if self.is_on_screen() && game.puzzle().discs() <= SCREEN_DISCS {
            return self.screen.run(launch, game.into(), store.preferences(), store);
        }
        farewell::warn(store.warnings());
        print(&game, BufWriter::new(io::stdout().lock()))?;
        Ok(ExitCode::SUCCESS)
    }
}

fn print(game: &Game, mut out: impl Write) -> io::Result<()> {
    let puzzle = game.puzzle();
    writeln!(out, "From {} to {}. Par {}.", puzzle.start(), puzzle.goal(), grouped(puzzle.par()))?;
    if let Some([rule, _]) = rule_in_words(puzzle.rules()) {
        writeln!(out, "{rule}")?;
    }
    let mut review = Review::new(game);
    for index in 0..=review.steps() {
        review.seek(index);
        writeln!(out, "{}", review_comment(&review))?;
    }
    writeln!(out, "{}", result(game))?;
    out.flush()
}
