//! `hanoi review`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::Args;
use jiff::Timestamp;

use super::full_screen::{self, ScreenOptions};
use super::{Failure, farewell};
use crate::app::Launch;
use crate::game::{Game, Origin, Played, Review, Rush, SCREEN_DISCS, Setup};
use crate::records::{Run, Summary};
use crate::store::Store;
use crate::wording::{
    echoed_path, grouped, result, review_comment, rule_in_words, rush_report, rush_share, share,
    wrong_tower_built,
};

#[derive(Args)]
#[group(skip)]
#[command(after_help = "\
The arrows step through the game and jump between mistakes, and Enter plays on from there. \
With --plain, without a terminal, or with more than 20 discs, it prints the graded steps. \
A look at one of your own unfinished games marks it as assisted. A rush opens at its results.

Examples:
  hanoi review
  hanoi review from-a-friend.hanoi")]
pub struct Arguments {
    /// A saved game or rush [default: the one played last]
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
        // The other games tell which was played last, and whether a daily was a second try.
        let summary = if self.file.is_none() { store.summary() } else { store.scan().run().0 };
        let played = self.open(&mut store, &summary);
        let (status, lines_to_share) =
            match played.inspect_err(|_| farewell::warn(store.warnings()))? {
                Played::Game(mut game) => {
                    // These lines must say whether the game was blind, which revealing it undoes.
                    let lines = share(&game, &summary).map(|lines| lines.join("\n"));
                    if game.hides_distance() {
                        game.reveal();
                    }
                    (self.options.show(game, &mut store)?, lines)
                }
                Played::Rush(rush) => {
                    let line = rush_share(&Run::from(&*rush), summary.runs());
                    (self.options.show_rush(rush, &mut store)?, line)
                }
            };
        if let Some(lines) = lines_to_share.filter(|_| status == ExitCode::SUCCESS) {
            writeln!(io::stdout(), "{lines}")?;
        }
        Ok(status)
    }

    fn open(&self, store: &mut Store, summary: &Summary) -> Result<Played, Failure> {
        let latest = || store.latest(summary, Timestamp::now());
        let path = self.file.clone().or_else(latest).ok_or_else(|| {
            Failure::Runtime("there is no saved game yet; play one, or name a file".into())
        })?;
        let game = store.review(&path, summary);
        game.map_err(|error| Failure::Usage(format!("cannot open {}: {error}", echoed_path(&path))))
    }
}

impl ReviewOptions {
    /// Whether a review of `discs` discs is shown on the full screen, rather than printed.
    fn is_on_screen(&self, discs: u8) -> bool {
        !self.plain && full_screen::is_available() && discs <= SCREEN_DISCS
    }

    /// Opens the review of `game`, or prints its steps if the full screen cannot be used.
    fn show(&self, game: Box<Game>, store: &mut Store) -> Result<ExitCode, Failure> {
        if self.is_on_screen(game.puzzle().discs()) {
            return self.screen.run(Launch::Review(game), store);
        }
        farewell::warn(store.warnings());
        print(Review::new(&game))?;
        writeln!(io::stdout(), "{}", result(&game))?;
        Ok(ExitCode::SUCCESS)
    }

    /// Opens the review of a checked list, or prints its steps if the full screen cannot be used.
    pub fn show_list(&self, review: Review) -> Result<ExitCode, Failure> {
        let (puzzle, store) = (review.history().puzzle(), &mut Store::new(false));
        if self.is_on_screen(puzzle.discs()) {
            let game = Game::new(Setup::new(puzzle, Origin::Chosen), Timestamp::now());
            let launch = Launch::ReviewList(Box::new(game), Box::new(review));
            return self.screen.run(launch, store);
        }
        print(review)?;
        Ok(ExitCode::SUCCESS)
    }

    fn show_rush(&self, rush: Box<Rush>, store: &mut Store) -> Result<ExitCode, Failure> {
        if self.is_on_screen(rush.puzzle().discs()) {
            return self.screen.run(Launch::ReviewRush(rush), store);
        }
        writeln!(io::stdout(), "{}", rush_report(&rush).join("\n"))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Prints the puzzle of `review`, and then each of its steps.
fn print(mut review: Review) -> io::Result<()> {
    let (puzzle, mut out) = (review.history().puzzle(), BufWriter::new(io::stdout().lock()));
    writeln!(out, "From {} to {}. Par {}.", puzzle.start(), puzzle.goal(), grouped(puzzle.par()))?;
    if let Some([rule, _]) = rule_in_words(puzzle.rules()) {
        writeln!(out, "{rule}")?;
    }
    for index in 0..=review.steps() {
        review.seek(index);
        if let Some(tower) = review.wrong_tower_at(index).filter(|tower| tower.steps.start == index)
        {
            let [sentence, _] = wrong_tower_built(tower);
            writeln!(out, "{sentence}")?;
        }
        // There is no position after an illegal move.
        if review.history().done() == index {
            writeln!(out, "{}", review_comment(&review))?;
        }
    }
    out.flush()
}
