//! `hanoi play`.

use std::io::{self, BufWriter};
use std::process::ExitCode;

use clap::Args;

use super::full_screen::{self, ScreenOptions};
use super::plain::{Dialogue, Naming};
use super::puzzle_options::{DESCRIPTIONS, PuzzleOptions, entropy};
use super::{Failure, parting};
use crate::app::Settings;
use crate::game::{Game, Recipe, SCREEN_DISCS, Setup};
use crate::store::Store;

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    /// Play line by line; automatic without a terminal
    #[arg(long)]
    plain: bool,
    /// How to name a move
    #[arg(long, value_name = "WHAT", default_value = "posts")]
    input: Naming,
    /// Hide the distance until the end
    #[arg(long)]
    blind: bool,
    /// Go on with the latest unfinished game
    #[arg(long, conflicts_with_all = DESCRIPTIONS, conflicts_with_all = ["daily", "blind"])]
    resume: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    screen: ScreenOptions,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let mut store = self.screen.store();
        // A script gets the same puzzles whoever runs it.
        let settings =
            if full_screen::is_interactive() { store.settings() } else { Settings::default() };
        let (mut game, recipe) =
            self.game(&mut store, settings).inspect_err(|_| parting::warn(store.warnings()))?;
        let discs = game.puzzle().discs();
        let is_plain =
            self.plain || self.input == Naming::Discs || (self.resume && discs > SCREEN_DISCS);
        if !is_plain && full_screen::is_available() {
            full_screen::check_size(discs, "--plain")?;
            return self.screen.run(self.screen.app(game, recipe, settings)?, &mut store);
        }
        Dialogue::new(&mut game, &mut store, self.input, BufWriter::new(io::stdout().lock()))
            .run()?;
        parting::bid_farewell(&game, &store, entropy()?)?;
        Ok(ExitCode::SUCCESS)
    }

    fn game(&self, store: &mut Store, settings: Settings) -> Result<(Game, Recipe), Failure> {
        if self.resume {
            let game = store.resume_latest().map_err(|lack| Failure::Runtime(lack.to_owned()))?;
            let recipe = Recipe::of(game.puzzle());
            return Ok((game, recipe));
        }
        let (setup, recipe) =
            self.puzzle.deal(Recipe { discs: settings.discs, ..Recipe::USUAL })?;
        Ok((Game::new(Setup { blind: self.blind, ..setup }), recipe))
    }
}
