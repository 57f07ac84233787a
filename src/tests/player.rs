//! Someone at an imaginary terminal.

use std::time::Duration;

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use hanoi::Post;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;

use crate::app::{App, Request, Settings, Table};
use crate::game::{Game, Origin, Puzzle, Recipe, Setup};
use crate::ui::{self, Charset, Depth, Theme};

pub const ESC: &str = "\x1b";
pub const PRESS: MouseEventKind = MouseEventKind::Down(MouseButton::Left);
pub const DRAG: MouseEventKind = MouseEventKind::Drag(MouseButton::Left);
pub const RELEASE: MouseEventKind = MouseEventKind::Up(MouseButton::Left);

pub struct Player {
    pub app: App,
    pub window: Rect,
    pub theme: Theme,
}

/// Plays from a position to the tower on post 3.
pub fn player(start: &str) -> Player {
    player_to(start, &"3".repeat(start.len()))
}

pub fn player_to(start: &str, goal: &str) -> Player {
    Player::new(Setup::new(puzzle(start, goal), Origin::Dealt))
}

pub fn animated(start: &str) -> Player {
    Player::with(Game::new(player(start).game().setup()), Settings::default())
}

pub fn blind(start: &str) -> Player {
    Player::new(Setup { blind: true, ..player(start).game().setup() })
}

pub fn puzzle(start: &str, goal: &str) -> Puzzle {
    Puzzle::new(start.parse().unwrap(), goal.parse().unwrap()).unwrap()
}

impl Player {
    pub fn new(setup: Setup) -> Self {
        Self::with(Game::new(setup), Settings { animation: false, ..Settings::default() })
    }

    pub fn with(game: Game, settings: Settings) -> Self {
        let recipe = Recipe::of(game.puzzle());
        let app = App::new(Table::new(game, recipe, 1), settings);
        let theme = Theme { depth: Depth::True, charset: Charset::Unicode };
        Self { app, window: Rect::new(0, 0, 80, 24), theme }
    }

    pub fn sized(mut self, columns: u16, rows: u16) -> Self {
        self.resize(columns, rows);
        self
    }

    pub fn resize(&mut self, columns: u16, rows: u16) -> &mut Self {
        self.window = Rect::new(0, 0, columns, rows);
        self
    }

    /// Presses a key for each character. Arrows and `⌫` stand for their keys.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars() {
            self.chord(KeyModifiers::NONE, key);
        }
        self
    }

    pub fn chord(&mut self, modifiers: KeyModifiers, key: char) -> &mut Self {
        let code = match key {
            '\x1b' => KeyCode::Esc,
            '\n' => KeyCode::Enter,
            '⌫' => KeyCode::Backspace,
            '←' => KeyCode::Left,
            '→' => KeyCode::Right,
            '↑' => KeyCode::Up,
            '↓' => KeyCode::Down,
            '⇤' => KeyCode::Home,
            '⇥' => KeyCode::End,
            _ => KeyCode::Char(key),
        };
        self.send(&Event::Key(KeyEvent::new(code, modifiers)))
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(&Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    pub fn click(&mut self, at: (u16, u16)) -> &mut Self {
        self.mouse(PRESS, at).mouse(RELEASE, at)
    }

    pub fn send(&mut self, event: &Event) -> &mut Self {
        ui::handle(&mut self.app, self.window, event);
        self
    }

    pub fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.app.tick(Duration::from_millis(milliseconds));
        self
    }

    pub fn game(&self) -> &Game {
        self.app.table().game()
    }

    pub fn rollcall(&self) -> String {
        self.game().position().to_string()
    }

    pub fn held(&self) -> Option<Post> {
        self.app.table().hand().held().map(|held| held.source)
    }

    pub fn has_quit(&mut self) -> bool {
        self.app.take_requests().contains(&Request::Quit)
    }

    pub fn buffer(&self) -> Buffer {
        let mut buffer = Buffer::empty(self.window);
        ui::draw(&self.app, self.theme, &mut buffer);
        buffer
    }

    pub fn screen(&self) -> String {
        let buffer = self.buffer();
        let rows = buffer.content.chunks(self.window.width.max(1).into());
        rows.map(|row| row.iter().map(Cell::symbol).collect::<String>().trim_end().to_owned())
            .collect::<Vec<_>>()
            .join("\n")
    }

    /// The column and row where some text begins.
    #[track_caller]
    pub fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        let found = screen
            .lines()
            .zip(0..)
            .find_map(|(line, row)| Some((line[..line.find(text)?].chars().count() as u16, row)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{screen}"))
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    pub fn sees_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} in\n{}", self.screen());
        self
    }

    /// The numbers that are written on coloured discs, in order of size.
    pub fn drawn_discs(&self) -> Vec<u8> {
        let buffer = self.buffer();
        let faces = (1..=20).filter_map(hanoi::Disc::new).filter_map(|disc| self.theme.paint(disc));
        let faces: Vec<_> = faces.map(|paint| paint.face).collect();
        let text: String = buffer
            .content
            .iter()
            .map(|cell| if faces.contains(&cell.bg) { cell.symbol() } else { " " })
            .collect();
        let text = text.replace('>', "→");
        let labels = text.split(|c: char| !c.is_ascii_digit() && c != '→');
        let mut discs: Vec<u8> =
            labels.filter_map(|label| label.split('→').next()?.parse().ok()).collect();
        discs.sort_unstable();
        discs
    }
}
