//! What is printed once a game is left.

use std::io::{self, Write};

use super::Failure;
use crate::game::{Archive, Game, farewell};
use crate::store::{Extent, Store};

/// Prints the farewell, which knows the saved games if this one is among them.
pub fn bid_farewell(game: &Game, store: &Store, luck: u64) -> Result<(), Failure> {
    let may_set_bests = game.is_solved() && game.is_begun() && game.is_clean();
    let extent = if may_set_bests { Extent::All } else { Extent::Recent };
    let mut archive =
        if store.is_saving() { store.survey(extent).make() } else { Archive::default() };
    if !may_set_bests {
        archive.fallen.clear();
    }
    Ok(writeln!(io::stdout(), "{}", farewell(game, &archive, luck).join("\n"))?)
}

pub fn warn(warnings: &[String]) {
    for warning in warnings {
        // With standard error gone, there is nobody to tell.
        let _ = writeln!(io::stderr(), "hanoi: {warning}");
    }
}
