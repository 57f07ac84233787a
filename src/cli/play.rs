//! `hanoi play`.

use std::io::{self, BufWriter};
use std::process::ExitCode;

use clap::Args;
use jiff::{Timestamp, ZonedDateTime};

use super::full_screen::{self, FirstGame, ScreenOptions};
use super::plain::{MoveInput, PlainGame};
use super::puzzle_options::{DESCRIPTIONS, PuzzleOptions, entropy};
use super::{Failure, farewell};
use crate::app::{Launch, Notice, Settings};
use crate::deal::PuzzleKind;
use crate::game::{Game, Origin, SCREEN_DISCS, Setup};
use crate::records::{NotResumed, Wanted};
use crate::store::{Preferences, Store};
use crate::wording::{DAILY_OPEN_ELSEWHERE, Farewell};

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
        // Ignore the settings file in a script, so that it gets the same puzzles whoever runs it.
        let preferences = if full_screen::is_interactive() {
            store.preferences()
        } else {
            Preferences::default()
        };
        let mut first = self
            .first_game(&mut store, preferences.settings)
            .inspect_err(|_| farewell::warn(store.warnings()))?;
        let discs = first.game.puzzle().discs();
        let is_plain =
            self.plain || self.input == MoveInput::Discs || (self.resume && discs > SCREEN_DISCS);
        if !full_screen::needs_plain(is_plain) {
            full_screen::check_size(discs, "--plain")?;
            return self.screen.run(Launch::Play, first, preferences, &mut store);
        }
        if first.notice == Some(Notice::DailyOpenElsewhere) {
            farewell::warn(&[DAILY_OPEN_ELSEWHERE]);
        }
        PlainGame::new(
            &mut first.game,
            &mut store,
            self.input,
            BufWriter::new(io::stdout().lock()),
        )
        .run()?;
        let summary = store.is_saving().then(|| store.scan().run().0);
        let words = Farewell::of_game(
            &first.game,
            None,
            &summary.unwrap_or_default(),
            &ZonedDateTime::now(),
            entropy()?,
        );
        farewell::remember(&words, &mut store);
        farewell::print_plain(&words)?;
        Ok(ExitCode::SUCCESS)
    }

    fn first_game(&self, store: &mut Store, settings: Settings) -> Result<FirstGame, Failure> {
        if self.resume {
            let game = store.resume(&Wanted::Latest);
            return game.map(FirstGame::from).map_err(|why| Failure::Runtime(why.to_string()));
        }
        let (setup, kind) =
            self.puzzle.deal(PuzzleKind { discs: settings.discs, ..PuzzleKind::USUAL })?;
        let setup = Setup { blind: self.blind, ..setup };
        let mut notice = None;
        // Resume a daily puzzle only at a terminal. A script always gets it from the start.
        if matches!(setup.origin, Origin::Daily(_)) && full_screen::is_interactive() {
            match store.resume(&Wanted::Attempt(setup)) {
                Ok(game) => return Ok(game.into()),
                Err(NotResumed::OpenElsewhere) => notice = Some(Notice::DailyOpenElsewhere),
                Err(NotResumed::NoneUnfinished | NotResumed::Unreadable(_)) => {}
            }
        }
        Ok(FirstGame { game: Game::new(setup, Timestamp::now()), kind, notice })
    }
}
