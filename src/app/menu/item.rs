//! What each page of the menu lists.

use crate::app::Setting;
use crate::game::{Archive, LADDER, SCREEN_DISCS};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Main,
    New,
    Ladder,
    Unfinished,
    Records,
    Settings,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Open(Page),
    Daily,
    Field(Field),
    Deal,
    /// A rung of the ladder, by its index.
    Rung(usize),
    /// One of the archive's unfinished games, by its index.
    Unfinished(usize),
    Setting(Setting),
}

/// A choice to make about a new puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Discs,
    Start,
    Goal,
    Blind,
}

impl Page {
    pub fn items(self, archive: Option<&Archive>) -> Vec<Item> {
        match self {
            Self::Main => vec![
                Item::Open(Self::New),
                Item::Daily,
                Item::Open(Self::Ladder),
                Item::Open(Self::Unfinished),
                Item::Open(Self::Records),
                Item::Open(Self::Settings),
            ],
            Self::New => {
                let fields = [Field::Discs, Field::Start, Field::Goal, Field::Blind];
                fields.map(Item::Field).into_iter().chain([Item::Deal]).collect()
            }
            Self::Ladder => (0..LADDER.len()).map(Item::Rung).collect(),
            Self::Unfinished => {
                let games = archive.iter().flat_map(|archive| &archive.unfinished).enumerate();
                let games = games.filter(|(_, game)| game.setup.puzzle.discs() <= SCREEN_DISCS);
                games.map(|(index, _)| Item::Unfinished(index)).collect()
            }
            Self::Records => Vec::new(),
            Self::Settings => Setting::ALL.map(Item::Setting).into(),
        }
    }
}
