//! `hanoi rush`.

use std::io::{self, BufWriter};
use std::process::ExitCode;

use clap::Args;
use hanoi::Rules;
use jiff::Timestamp;
use jiff::civil::Date;

use super::full_screen::{self, ScreenOptions};
use super::puzzle_options::{entropy, require_standard_rules};
use super::{Failure, plain, values};
use crate::app::Launch;
use crate::deal::{daily_rush, random_rush};
use crate::game::{Origin, Rush, RushSetup};

#[derive(Args)]
#[group(skip)]
#[command(after_help = "\
A position appears, and you make the one best move in it. You have three lives and three minutes.

Examples:
  hanoi rush
  hanoi rush --daily             today's run, the same for everyone
  hanoi rush --untimed --rules clockwise")]
pub struct Arguments {
    /// Deal the same run on every machine and in every release; it sets no best
    #[arg(long, value_name = "N", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The run of a day, such as 2026-12-25; today's if none is given
    #[arg(long, value_name = "DATE", value_parser = values::date, conflicts_with = "seed")]
    #[arg(num_args = 0..=1, default_missing_value = "today")]
    daily: Option<Date>,
    /// The moves that are allowed: standard, adjacent, clockwise, or a list such as 12,23,31,13
    #[arg(long, value_name = "R", default_value = "standard")]
    rules: Rules,
    /// Play without the clock
    #[arg(long)]
    untimed: bool,
    /// Play line by line, which is untimed; automatic without a terminal
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    screen: ScreenOptions,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let is_plain = full_screen::needs_plain(self.plain);
        let setup =
            RushSetup { rules: self.rules, is_timed: !self.untimed && !is_plain, ..self.source()? };
        let mut store = self.screen.store();
        if is_plain {
            plain::play_rush(
                Rush::new(setup, Timestamp::now()),
                &mut store,
                BufWriter::new(io::stdout().lock()),
            )?;
            return Ok(ExitCode::SUCCESS);
        }
        self.screen.run(Launch::Rush(setup), &mut store)
    }

    fn source(&self) -> Result<RushSetup, Failure> {
        if let Some(date) = self.daily {
            require_standard_rules(self.rules, "--daily")?;
            return Ok(daily_rush(date));
        }
        Ok(match self.seed {
            Some(seed) => RushSetup { seed, origin: Origin::Chosen, ..random_rush(0) },
            None => random_rush(entropy()?),
        })
    }
}
