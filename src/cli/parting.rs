//! What is printed once a game is left.

use std::io::{self, Write};

use super::Failure;
use crate::game::{Archive, Game, farewell};
use crate::store::{Extent, Store};

/// Prints the farewell, which knows the saved games if this one is among them.
pub fn bid_farewell(game: &Game, store: &Store, luck: u64) -> Result<(), Failure> {
    let extent = if game.is_won() { Extent::All } else { Extent::Recent };
    let is_among_them = store.is_saving() && !game.is_lucky();
    let archive = if is_among_them { store.survey(extent).make() } else { Archive::default() };
    Ok(writeln!(io::stdout(), "{}", farewell(game, &archive, luck).join("\n"))?)
}

pub fn warn(warnings: &[String]) {
    for warning in warnings {
        // With standard error gone, there is nobody to tell.
        let _ = writeln!(io::stderr(), "hanoi: {warning}");
    }
}
