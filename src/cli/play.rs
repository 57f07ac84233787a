//! `hanoi play`.

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Args;

use super::Failure;
use super::full_screen::{self, ScreenOptions};
use super::puzzle_options::{PuzzleOptions, entropy};
use crate::app::{App, Table};
use crate::game::{Game, Start, farewell};
use crate::terminal::Ending;

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    screen: ScreenOptions,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let (puzzle, recipe) = self.puzzle.deal(Start::Random)?;
        full_screen::check_size(puzzle.discs(), "--plain")?;
        if !full_screen::is_available() {
            return Err(Failure::Usage(
                "the game needs a terminal for its input and output".into(),
            ));
        }
        let mut app =
            App::new(Table::new(Game::new(puzzle), recipe, entropy()?, !self.screen.no_animation));
        if let Ending::Killed(status) = self.screen.run(&mut app)? {
            return Ok(status.into());
        }
        let table = app.table();
        writeln!(io::stdout(), "{}", farewell(table.parting_game(), table.luck()).join("\n"))?;
        Ok(ExitCode::SUCCESS)
    }
}
