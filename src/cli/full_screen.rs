//! Starts the full screen, for the commands that use it.

use std::env;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use clap::{Args, ColorChoice};
use color_eyre::eyre::Report;
use jiff::Timestamp;
use jiff::tz::TimeZone;

use super::puzzle_options::{dealer, entropy};
use super::{Failure, farewell};
use crate::app::{App, Launch, Notice, RecentGames, SavedGames, Shared};
use crate::deal::PuzzleKind;
use crate::game::{Game, Origin, SCREEN_DISCS, Setup};
use crate::records::Summary;
use crate::store::{Preferences, Store};
use crate::terminal::{self, Ending, Options};
use crate::ui::{self, Charset, ColorDepth, System, Theme};
use crate::wording::{replay_options, rush_command};

#[derive(Args)]
#[command(next_help_heading = "Screen")]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag")]
pub struct ScreenOptions {
    /// Draw with ASCII alone
    #[arg(long)]
    ascii: bool,
    /// When to use colour; auto honours the variable NO_COLOR
    #[arg(long, alias = "colour", value_name = "WHEN", default_value = "auto")]
    #[allow(clippy::doc_markdown, reason = "this is help text")]
    color: ColorChoice,
    /// Move the discs at once
    #[arg(long)]
    no_animation: bool,
    /// Leave the mouse to the terminal, for selecting text
    #[arg(long)]
    no_mouse: bool,
    /// Write nothing to the disk
    #[arg(long)]
    no_save: bool,
}

/// The game that the full screen opens with.
pub struct FirstGame {
    pub game: Game,
    /// The kind of puzzle from which the next game is dealt.
    pub kind: PuzzleKind,
    pub notice: Option<Notice>,
}

impl From<Game> for FirstGame {
    fn from(game: Game) -> Self {
        Self { kind: PuzzleKind::of(game.puzzle()), game, notice: None }
    }
}

impl ScreenOptions {
    /// Creates a store that writes only if standard input and output are both terminals, and
    /// `--no-save` is not given.
    pub fn store(&self) -> Store {
        if is_interactive() { self.writing_store() } else { Store::new(false) }
    }

    /// Creates a store that writes even if the output goes to a pipe, unless `--no-save` is given.
    pub fn writing_store(&self) -> Store {
        terminal::survive_size_limit();
        Store::new(!self.no_save)
    }

    /// Runs a game on the full screen, and then prints what should stay on the terminal.
    pub fn run(
        &self,
        launch: Launch,
        FirstGame { game, kind, notice }: FirstGame,
        Preferences { mut settings, keymap }: Preferences,
        store: &mut Store,
    ) -> Result<ExitCode, Failure> {
        settings.animation &= !self.no_animation;
        settings.ascii |= self.ascii;
        // Finding the time zone can wait until the first screen is up.
        let now = Timestamp::now().to_zoned_datetime(TimeZone::UTC);
        let games = RecentGames::new(game, kind, entropy()?);
        let mut shared = Shared::new(games, settings, SavedGames::new(store.is_saving()), now);
        shared.notice = notice;
        let mut app = App::new(launch, shared);

        let options = Options { theme: self.theme(), keymap, mouse: !self.no_mouse };
        let ending = terminal::run(&mut app, store, &options).map_err(|error| {
            Failure::Unexpected(Report::new(error).wrap_err("the terminal failed"))
        })?;
        store.flush();
        if let Ending::Killed(status) = ending {
            return Ok(status.into());
        }
        farewell::warn(store.warnings());
        let Shared { games, saved_games, settings, .. } = app.shared();
        let not_saved = Summary::default();
        let summary = if store.is_saving() { saved_games.summary_or_empty() } else { &not_saved };
        let Some(words) = app.farewell(summary) else {
            let command = match app.rush() {
                Some(rush) => rush_command(rush.setup()),
                None => format!("hanoi {}", replay_options(games.game().setup())),
            };
            writeln!(io::stdout(), "Your turn: {command}")?;
            return Ok(ExitCode::SUCCESS);
        };
        farewell::remember(&words, store);
        farewell::print_scene(&words, ui::with_settings(options.theme, *settings))?;
        Ok(ExitCode::SUCCESS)
    }

    /// Runs a rush on the full screen, and then prints the farewell. The app always holds an
    /// ordinary game, so this also deals one, which is not shown.
    pub fn run_rush(&self, launch: Launch, store: &mut Store) -> Result<ExitCode, Failure> {
        let preferences = store.preferences();
        let kind = PuzzleKind { discs: preferences.settings.discs, ..PuzzleKind::USUAL };
        let puzzle = kind.deal_worth_playing(&mut dealer(None)?)?;
        let game = Game::new(Setup::new(puzzle, Origin::Dealt), Timestamp::now());
        self.run(launch, FirstGame { game, kind, notice: None }, preferences, store)
    }

    fn theme(&self) -> Theme {
        let depth = match self.color {
            ColorChoice::Never => ColorDepth::None,
            choice => ColorDepth::detect(System::CURRENT, variable, choice == ColorChoice::Always),
        };
        Theme { depth, charset: Charset::detect(System::CURRENT, variable) }
    }
}

/// Whether standard input and standard output are both terminals.
pub fn is_interactive() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Whether the full screen can be used.
pub fn is_available() -> bool {
    is_interactive()
        && variable("TERM").as_deref() != Some("dumb")
        && terminal::full_screen_obstacle().is_none()
}

/// Whether to play line by line: it was asked for, or the full screen is not available. Prints a
/// warning if the reason is a terminal that cannot pass on single keys.
pub fn needs_plain(is_asked_for: bool) -> bool {
    if let Some(obstacle) =
        terminal::full_screen_obstacle().filter(|_| !is_asked_for && is_interactive())
    {
        farewell::warn(&[obstacle]);
    }
    is_asked_for || !is_available()
}

/// Fails if `discs` is more than the full screen shows. The message suggests `instead`, a command
/// or an option that takes up to 128 discs.
pub fn check_size(discs: u8, instead: &str) -> Result<(), Failure> {
    if discs <= SCREEN_DISCS {
        return Ok(());
    }
    Err(Failure::Usage(format!(
        "the full screen takes 1 to {SCREEN_DISCS} discs, not {discs}; {instead} takes up to 128"
    )))
}

/// Returns the value of the environment variable `name`, or `None` if it is unset or empty.
pub fn variable(name: &str) -> Option<String> {
    env::var_os(name)
        .map(|value| value.to_string_lossy().into_owned())
        .filter(|value| !value.is_empty())
}
