//! `hanoi watch`.

use std::process::ExitCode;

use clap::Args;
use jiff::Timestamp;

use super::full_screen::{self, FullScreen, ScreenOptions};
use super::puzzle_options::PuzzleOptions;
use super::{Failure, values};
use crate::app::{Deal, Launch, Speed};
use crate::deal::PuzzleKind;
use crate::wording::grouped;

#[derive(Args)]
#[group(skip)]
#[command(after_help = "\
The start is the classic tower, unless an option asks for another. Space pauses, left and right \
step, up and down mark a call, and t makes the marked call at once. [ and ] change the speed, and \
s lets you take over.

Examples:
  hanoi watch -n 4 --paused
  hanoi watch -n 20 --speed 100000")]
pub struct Arguments {
    /// Moves a second, from 1 to 1,000,000 [default: 2]
    #[arg(long, value_name = "N", value_parser = speed, allow_negative_numbers = true)]
    speed: Option<Speed>,
    /// Start at rest, to step through the calls with a class
    #[arg(long)]
    paused: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    screen: ScreenOptions,
}

fn speed(text: &str) -> Result<Speed, String> {
    let speed = values::number(text).ok().and_then(|number| Speed::new(number.try_into().ok()?));
    speed.ok_or_else(|| {
        format!("the speed is a whole number from 1 to {}", grouped(Speed::FASTEST.into()))
    })
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let (setup, kind) = self.puzzle.deal(PuzzleKind::CLASSIC)?;
        full_screen::check_size(setup.puzzle.discs(), "hanoi solve")?;
        if !full_screen::is_available() {
            return Err(Failure::Usage(
                "watch needs the full screen; hanoi solve --towers prints the same moves".into(),
            ));
        }
        let mut store = self.screen.store();
        let mut screen = FullScreen::new(&self.screen, store.preferences(), &mut store)?;
        screen.shared.speed = self.speed.unwrap_or(Speed::USUAL);
        let deal = Deal::new(setup, kind, Timestamp::now());
        screen.run(Launch::Watch { deal, is_paused: self.paused })
    }
}
