//! What is printed once a game is left.

use std::fmt::Display;
use std::io::{self, Write};

use crate::store::Store;
use crate::terminal;
use crate::ui::{Scene, Theme};
use crate::wording::Farewell;

/// Prints the towers as they were left, with the heckle or the cheer beside them.
pub fn print_scene(farewell: &Farewell, theme: Theme) -> io::Result<()> {
    let scene = Scene {
        position: farewell.position,
        goal: farewell.goal,
        quip: &farewell.quip,
        lines: &farewell.scene_lines,
        is_win: !farewell.is_heckle,
        theme,
    };
    write!(io::stdout(), "{}", scene.to_ansi(terminal::window_size().width))
}

/// Records the heckle's number in the game's file, so that the next heckle can be a different one.
pub fn remember(farewell: &Farewell, store: &mut Store) {
    if let Some(note) = &farewell.note {
        store.save_heckle(note);
    }
}

pub fn warn(warnings: &[impl Display]) {
    for warning in warnings {
        // Ignore the error: if standard error is closed, there is nowhere to report it.
        let _ = writeln!(io::stderr(), "hanoi: {warning}");
    }
}
