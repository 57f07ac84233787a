//! The menu: where the player is in it, and what they choose.

mod item;

use std::path::PathBuf;

use hanoi::Post;

use super::{Action, Setting, Settings};
use crate::game::{Archive, Goal, Grade, LADDER, Recipe, Rung, SCREEN_DISCS, Start};
pub use item::{Field, Item, Page};

/// The goals to choose between, in the order in which they turn.
const GOALS: [Goal; 4] =
    [Goal::USUAL, Goal::Random, Goal::Tower(Post::One), Goal::Tower(Post::Two)];

pub struct Menu {
    pub page: Page,
    /// The index of the item in hand. On a page of text, the first line shown.
    pub cursor: usize,
    /// The new puzzle as it is being put together.
    pub recipe: Recipe,
    pub blind: bool,
}

/// What the app is to do for the menu.
pub(super) enum Choice {
    Close,
    Deal { recipe: Recipe, blind: bool },
    Daily,
    Rung(Rung),
    Resume(PathBuf),
    Change(Setting, Settings),
}

impl Menu {
    /// Opens with the kind of the present game as the new puzzle.
    pub(super) fn new(recipe: Recipe, blind: bool) -> Self {
        let Recipe { discs, start, goal } = recipe.again(recipe.discs);
        let start = if start == Start::Classic { start } else { Start::Random };
        let goal = if GOALS.contains(&goal) { goal } else { Goal::Random };
        Self { page: Page::Main, cursor: 0, recipe: Recipe { discs, start, goal }, blind }
    }

    pub(super) fn update(
        &mut self,
        action: Action,
        archive: Option<&Archive>,
        settings: Settings,
    ) -> Option<Choice> {
        let items = self.page.items(archive);
        let count = items.len().max(1);
        match action {
            Action::Menu => return Some(Choice::Close),
            Action::Close if self.page == Page::Main => return Some(Choice::Close),
            Action::Close => {
                let way_in = Page::Main
                    .items(None)
                    .into_iter()
                    .position(|item| item == Item::Open(self.page));
                (self.page, self.cursor) = (Page::Main, way_in.unwrap_or(0));
            }
            Action::Scroll(line) => self.cursor = line.into(),
            Action::Up => self.cursor = (self.cursor + count - 1) % count,
            Action::Down => self.cursor = (self.cursor + 1) % count,
            Action::First => self.cursor = 0,
            Action::Last => self.cursor = count - 1,
            Action::Pick(index) | Action::PickBack(index) => {
                let item = *items.get(index)?;
                self.cursor = index;
                return self.choose(item, action == Action::Pick(index), archive, settings);
            }
            Action::Left | Action::Right | Action::Enter => {
                return match (items.get(self.cursor).copied(), action) {
                    // The form is complete as it stands, so Enter deals from any line of it.
                    (Some(Item::Field(_)), Action::Enter) => {
                        self.choose(Item::Deal, true, archive, settings)
                    }
                    (Some(item @ (Item::Field(_) | Item::Setting(_))), _)
                    | (Some(item @ Item::Open(_)), Action::Right)
                    | (Some(item), Action::Enter) => {
                        self.choose(item, action != Action::Left, archive, settings)
                    }
                    _ => None,
                };
            }
            _ => {}
        }
        None
    }

    fn choose(
        &mut self,
        item: Item,
        forwards: bool,
        archive: Option<&Archive>,
        mut settings: Settings,
    ) -> Option<Choice> {
        match item {
            Item::Open(page) => {
                let is_solved = |index| {
                    archive.and_then(|archive| archive.records.rungs.get(&index))
                        > Some(&Grade::Tried)
                };
                let next_rung = (0..LADDER.len()).find(|&index| !is_solved(index));
                (self.page, self.cursor) =
                    (page, next_rung.filter(|_| page == Page::Ladder).unwrap_or(0));
                None
            }
            Item::Field(field) => {
                self.turn(field, forwards);
                None
            }
            Item::Daily => Some(Choice::Daily),
            Item::Deal => Some(Choice::Deal { recipe: self.recipe, blind: self.blind }),
            Item::Rung(index) => Some(Choice::Rung(LADDER[index])),
            Item::Unfinished(index) => {
                Some(Choice::Resume(archive?.unfinished.get(index)?.path.clone()))
            }
            Item::Setting(setting) => {
                match setting {
                    Setting::Discs => settings.discs = next_size(settings.discs, forwards),
                    Setting::Animation => settings.animation ^= true,
                    Setting::Map => settings.map ^= true,
                    Setting::Clock => settings.clock ^= true,
                }
                Some(Choice::Change(setting, settings))
            }
        }
    }

    fn turn(&mut self, field: Field, forwards: bool) {
        let Recipe { discs, start, goal } = &mut self.recipe;
        match field {
            Field::Discs => *discs = next_size(*discs, forwards),
            Field::Start => {
                *start = if *start == Start::Classic { Start::Random } else { Start::Classic }
            }
            Field::Goal => {
                let index = GOALS.iter().position(|other| other == goal).unwrap_or(0);
                *goal = GOALS[(index + if forwards { 1 } else { GOALS.len() - 1 }) % GOALS.len()];
            }
            Field::Blind => self.blind ^= true,
        }
        // The classic tower stands on post 1 already, so that goal is passed over.
        if (*start, *goal) == (Start::Classic, Goal::Tower(Post::One)) {
            self.turn(Field::Goal, forwards);
        }
    }
}

fn next_size(discs: u8, forwards: bool) -> u8 {
    if forwards { discs % SCREEN_DISCS + 1 } else { (discs + SCREEN_DISCS - 2) % SCREEN_DISCS + 1 }
}
