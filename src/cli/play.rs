//! `hanoi play`.

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use clap::Args;

use super::Failure;
use super::full_screen::{self, ScreenOptions};
use super::plain::{Dialogue, Naming};
use super::puzzle_options::{PuzzleOptions, entropy};
use crate::app::{App, Table};
use crate::game::{Game, Start, farewell};
use crate::terminal::Ending;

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
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    screen: ScreenOptions,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let (puzzle, recipe) = self.puzzle.deal(Start::Random)?;
        let mut game = Game::new(puzzle, self.blind);
        let lines = if self.plain || self.input == Naming::Discs || !full_screen::is_available() {
            Dialogue::new(&mut game, self.input, BufWriter::new(io::stdout().lock())).run()?;
            farewell(&game, entropy()?)
        } else {
            full_screen::check_size(puzzle.discs(), "--plain")?;
            let mut app = App::new(Table::new(game, recipe, entropy()?, !self.screen.no_animation));
            if let Ending::Killed(status) = self.screen.run(&mut app)? {
                return Ok(status.into());
            }
            farewell(app.table().parting_game(), app.table().luck())
        };
        writeln!(io::stdout(), "{}", lines.join("\n"))?;
        Ok(ExitCode::SUCCESS)
    }
}
