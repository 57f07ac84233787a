//! What is printed once a game is left.

use std::fmt::Display;
use std::io::{self, Write};

use crate::game::Game;
use crate::records::Summary;
use crate::wording::farewell;

/// `summary` is that of the saved games, if this game is being saved among them.
pub fn print(game: &Game, summary: Option<&Summary>, quip_seed: u64) -> io::Result<()> {
    let lines = farewell(game, summary.unwrap_or(&Summary::default()), quip_seed);
    writeln!(io::stdout(), "{}", lines.join("\n"))
}

pub fn warn(warnings: &[impl Display]) {
    for warning in warnings {
        // With standard error gone, there is nobody to tell.
        let _ = writeln!(io::stderr(), "hanoi: {warning}");
    }
}
