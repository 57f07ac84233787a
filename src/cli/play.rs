//! `hanoi play`.

use std::io::{self, BufWriter};
use std::process::ExitCode;

use clap::Args;
use jiff::{Timestamp, ZonedDateTime};

use super::full_screen::{self, ScreenOptions};
use super::plain::{Dialogue, MoveInput};
use super::puzzle_options::{DESCRIPTIONS, PuzzleOptions, entropy};
use super::{Failure, farewell};
use crate::app::{LaunchedFor, Settings};
use crate::deal::PuzzleKind;
use crate::game::{Game, Origin, SCREEN_DISCS, Setup};
use crate::store::{Preferences, Store};
use crate::wording::Farewell;

#[derive(Args)]
#[group(skip)]
pub struct Arguments {
    /// Play line by line; automatic without a terminal
    #[arg(long)]
    plain: bool,
    /// How to name a move
    #[arg(long, value_name = "WHAT", default_value = "posts")]
    input: MoveInput,
    /// Hide the distance until the end
    #[arg(long)]
    blind: bool,
    /// Go on with the latest unfinished game
    #[arg(long, conflicts_with_all = DESCRIPTIONS, conflicts_with_all = ["daily", "blind", "rules"])]
    resume: bool,
    #[command(flatten)]
    puzzle: PuzzleOptions,
    #[command(flatten)]
    screen: ScreenOptions,
}

impl Arguments {
    pub fn run(self) -> Result<ExitCode, Failure> {
        let mut store = self.screen.store();
        // A script gets the same puzzles whoever runs it.
        let preferences = if full_screen::is_interactive() {
            store.preferences()
        } else {
            Preferences::default()
        };
        let (mut game, kind) = self
            .game(&mut store, preferences.settings)
            .inspect_err(|_| farewell::warn(store.warnings()))?;
        let discs = game.puzzle().discs();
        let is_plain =
            self.plain || self.input == MoveInput::Discs || (self.resume && discs > SCREEN_DISCS);
        if !full_screen::needs_plain(is_plain) {
            full_screen::check_size(discs, "--plain")?;
            let game = unfinished_daily(&game, &mut store).unwrap_or(game);
            return self.screen.run(LaunchedFor::Play, (game, kind), preferences, &mut store);
        }
        Dialogue::new(&mut game, &mut store, self.input, BufWriter::new(io::stdout().lock()))
            .run()?;
        let summary = store.is_saving().then(|| store.scan().run().0);
        let words = Farewell::of_game(
            &game,
            &summary.unwrap_or_default(),
            &ZonedDateTime::now(),
            entropy()?,
        );
        farewell::remember(&words, &mut store);
        farewell::print_plain(&words)?;
        Ok(ExitCode::SUCCESS)
    }

    fn game(&self, store: &mut Store, settings: Settings) -> Result<(Game, PuzzleKind), Failure> {
        if self.resume {
            let game =
                store.resume_latest(|_| true).map_err(|why| Failure::Runtime(why.to_string()))?;
            let kind = PuzzleKind::of(game.puzzle());
            return Ok((game, kind));
        }
        let (setup, kind) =
            self.puzzle.deal(PuzzleKind { discs: settings.discs, ..PuzzleKind::USUAL })?;
        Ok((Game::new(Setup { blind: self.blind, ..setup }, Timestamp::now()), kind))
    }
}

/// The earlier game to go on with in place of a fresh daily puzzle, which would be a second try.
fn unfinished_daily(game: &Game, store: &mut Store) -> Option<Game> {
    let Setup { origin, blind, .. } = game.setup();
    if game.is_begun() || !matches!(origin, Origin::Daily(_)) {
        return None;
    }
    store.resume_latest(|earlier| earlier.origin == origin && (earlier.blind || !blind)).ok()
}
