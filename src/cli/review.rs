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
    screen: ScreenOptions,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let mut store = self.screen.writing_store();
        let mut reviewed =
            self.open(&mut store).inspect_err(|_| farewell::warn(store.warnings()))?;
        if let Reviewed::Game(game) = &mut reviewed {
            game.reveal();
        }
        match reviewed {
            Reviewed::Game(game)
                if full_screen::is_available() && game.puzzle().discs() <= SCREEN_DISCS =>
            {
                return self.screen.run(
                    Launch::Review,
                    (*game).into(),
                    store.preferences(),
                    &mut store,
                );
            }
            Reviewed::Rush(rush) if full_screen::is_available() => {
                return self.screen.run_rush(Launch::ReviewRush(rush), &mut store);
            }
            Reviewed::Game(game) => {
                farewell::warn(store.warnings());
                print(&game, BufWriter::new(io::stdout().lock()))?;
            }
            Reviewed::Rush(rush) => writeln!(io::stdout(), "{}", rush_report(&rush).join("\n"))?,
        }
        Ok(ExitCode::SUCCESS)
    }

    fn open(&self, store: &mut Store) -> Result<Reviewed, Failure> {
        let path = self.file.clone().or_else(|| store.latest()).ok_or_else(|| {
            Failure::Runtime("there is no saved game yet; play one, or name a file".into())
        })?;
        let game = store.review(&path);
        game.map_err(|error| Failure::Usage(format!("cannot open {}: {error}", echoed_path(&path))))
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
