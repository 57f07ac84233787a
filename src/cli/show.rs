//! `hanoi show`.

use std::io::{self, Write};

use clap::{Args, ValueEnum};
use hanoi::{Position, SierpinskiAddress, TernaryAddress, Towers};

use super::Failure;
use super::values::{self, PositionArgument};

#[derive(Args)]
#[group(skip)]
#[command(after_help = "\
Examples:
  hanoi show 312121
  hanoi show '{[1,3,5],[2,4],[6]}' --as ta
  hanoi show 1 -n 20 --as towers")]
pub struct Arguments {
    /// A post for a tower, a rollcall such as 312121, a list, sa:... or ta:...
    #[arg(value_name = "POS")]
    position: PositionArgument,
    /// The size of a tower that is given as one digit
    #[arg(short = 'n', long, visible_alias = "disks", value_name = "N")]
    #[arg(value_parser = values::discs, allow_negative_numbers = true)]
    discs: Option<u8>,
    /// Print this form alone
    #[arg(long = "as", value_name = "FORM")]
    form: Option<Form>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    Rollcall,
    List,
    Sa,
    Ta,
    Towers,
}

impl Form {
    /// Formats `position` in this form. An address keeps its `sa:` or `ta:` prefix, so that it
    /// parses back as the same position.
    fn of(self, position: Position) -> String {
        match self {
            Self::Rollcall => position.to_string(),
            Self::List => position.list().to_string(),
            Self::Sa => format!("sa:{}", SierpinskiAddress::from(position)),
            Self::Ta => format!("ta:{}", TernaryAddress::from(position)),
            Self::Towers => Towers::new(position).to_string(),
        }
    }
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        let discs =
            values::agreed_size(self.discs, &[Some(self.position)]).map_err(Failure::Usage)?;
        let position = self.position.sized(discs.unwrap_or(1))?;
        let mut out = io::stdout().lock();
        if self.form.is_none() {
            let names = ["Rollcall", "List", "Sierpinski", "Ternary"];
            for (name, form) in names.into_iter().zip(Form::value_variants()) {
                writeln!(out, "{name:12}{}", form.of(position))?;
            }
            writeln!(out)?;
        }
        Ok(writeln!(out, "{}", self.form.unwrap_or(Form::Towers).of(position))?)
    }
}
