//! What is printed once a game is left.

use std::fmt::Display;
use std::io::{self, Write};

use crate::game::Game;
use crate::store::Store;
use crate::terminal;
use crate::ui::{Scene, Theme};
use crate::wording::Farewell;

/// Prints the towers as they were left, with the heckle or the cheer beside them.
pub fn print_scene(farewell: &Farewell, game: &Game, theme: Theme) -> io::Result<()> {
    let scene = Scene {
        position: game.position(),
        goal: game.puzzle().goal(),
        quip: &farewell.quip,
        lines: &farewell.brief,
        is_win: farewell.heckle.is_none(),
        theme,
    };
    write!(io::stdout(), "{}", scene.to_ansi(terminal::window_size().width))
}

pub fn print_plain(farewell: &Farewell) -> io::Result<()> {
    writeln!(io::stdout(), "{}", farewell.lines().join("\n"))
}

/// Notes the heckle in the game's file, so that the next one can be another.
pub fn remember(farewell: &Farewell, game: &Game, store: &mut Store) {
    if let Some(number) = farewell.heckle.filter(|_| game.is_begun()) {
        store.save_heckle(number, game.time());
    }
}

pub fn warn(warnings: &[impl Display]) {
    for warning in warnings {
        // With standard error gone, there is nobody to tell.
        let _ = writeln!(io::stderr(), "hanoi: {warning}");
    }
}
