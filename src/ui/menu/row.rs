//! What the menu says about each of its items.

use hanoi::{Dealer, Position, Post};

use crate::app::menu::{Field, Item, Menu, Page};
use crate::app::{App, Setting};
use crate::game::wording::{clock, counted};
use crate::game::{Goal, Grade, LADDER, Setup, Start, Unfinished};

#[derive(Default)]
pub struct Row {
    pub label: String,
    pub value: Value,
    /// What is said under the list while the item is in hand.
    pub detail: String,
    /// The position to picture beside the list meanwhile.
    pub picture: Option<Position>,
}

#[derive(Default)]
pub enum Value {
    #[default]
    None,
    Note(String),
    Grade(Grade),
    /// One of several, which the arrows turn.
    Dial(String),
}

impl Row {
    pub fn new(app: &App, menu: &Menu, item: Item) -> Self {
        let records = app.archive().map(|archive| &archive.records);
        let grade = |grade: Option<&Grade>| grade.map_or(Value::None, |&grade| Value::Grade(grade));
        match item {
            Item::Open(page) => {
                Self { value: tally(app, page), ..Self::plain(title(page), summary(page)) }
            }
            Item::Daily => {
                let streak = records.map_or(0, |records| records.streak(app.today()));
                let streak = if streak > 0 {
                    format!(" Your streak is {}.", counted(streak as u128, "day"))
                } else {
                    String::new()
                };
                Self {
                    label: "Daily puzzle".to_owned(),
                    value: grade(records.and_then(|records| records.dailies.get(&app.today()))),
                    detail: format!("Everyone gets the same puzzle on {}.{streak}", app.today()),
                    picture: None,
                }
            }
            Item::Field(field) => Self { picture: sample(menu), ..Self::field(menu, field) },
            Item::Deal => {
                Self { picture: sample(menu), ..Self::plain("Deal", "Start this puzzle.") }
            }
            Item::Rung(index) => Self {
                label: format!("{:>2}  {}", index + 1, LADDER[index].name),
                value: grade(records.and_then(|records| records.rungs.get(&index))),
                detail: LADDER[index].lesson.to_owned(),
                picture: Some(LADDER[index].puzzle.start()),
            },
            Item::Unfinished(index) => app
                .archive()
                .and_then(|archive| archive.unfinished.get(index))
                .map(Self::unfinished)
                .unwrap_or_default(),
            Item::Setting(setting) => Self::setting(setting, app.settings().value(setting)),
        }
    }

    fn plain(label: &str, detail: &str) -> Self {
        Self { label: label.to_owned(), detail: detail.to_owned(), ..Self::default() }
    }

    fn field(menu: &Menu, field: Field) -> Self {
        let (label, value, detail) = match field {
            Field::Discs => {
                ("Discs", menu.recipe.discs.to_string(), "Each disc more doubles the way.")
            }
            Field::Start if menu.recipe.start == Start::Classic => {
                ("Start", "classic".to_owned(), "The whole tower, on post 1.")
            }
            Field::Start => {
                ("Start", "random".to_owned(), "Any legal position, each as likely as the next.")
            }
            Field::Goal => match menu.recipe.goal {
                Goal::Tower(post) => ("Goal", format!("post {post}"), "Every disc in one tower."),
                _ => ("Goal", "random".to_owned(), "Each disc has its own post to reach."),
            },
            Field::Blind if menu.blind => (
                "Distance",
                "hidden".to_owned(),
                "Blind: nothing tells you how you are doing until the end.",
            ),
            Field::Blind => {
                ("Distance", "shown".to_owned(), "See the fewest moves left after every move.")
            }
        };
        Self { value: Value::Dial(value), ..Self::plain(label, detail) }
    }

    fn setting(setting: Setting, value: String) -> Self {
        let (label, detail) = match setting {
            Setting::Discs => ("Discs", "The size of the puzzle that hanoi opens with."),
            Setting::Animation => ("Animation", "Whether discs fly from post to post."),
            Setting::Map => ("Map", "Whether the map stands beside the board in a wide window."),
            Setting::Clock => ("Clock", "Whether the time shows while you play."),
        };
        Self { value: Value::Dial(value), ..Self::plain(label, detail) }
    }

    fn unfinished(game: &Unfinished) -> Self {
        let Setup { puzzle, blind, .. } = game.setup;
        let kind = game.setup.kind().map(|kind| format!(", {kind}")).unwrap_or_default();
        let (discs, moves) = (counted(puzzle.discs(), "disc"), counted(game.moves, "move"));
        let left = if blind {
            "The distance is hidden".to_owned()
        } else {
            format!("{} to go", counted(puzzle.distance_from(game.position), "move"))
        };
        Self {
            detail: format!("{}: {moves} in {}. {left}.", game.begun_on, clock(game.time)),
            label: format!("{discs}{kind}"),
            value: Value::Note(moves),
            picture: Some(game.position),
        }
    }
}

pub fn title(page: Page) -> &'static str {
    match page {
        Page::Main => "Tower of Hanoi",
        Page::New => "New puzzle",
        Page::Ladder => "Ladder",
        Page::Unfinished => "Unfinished games",
        Page::Records => "Records",
        Page::Settings => "Settings",
    }
}

fn summary(page: Page) -> &'static str {
    match page {
        Page::Main => "",
        Page::New => "Choose the number of discs, the start and the goal.",
        Page::Ladder => "Fixed puzzles that each teach one idea, from two discs to twenty.",
        Page::Unfinished => "Every game saves itself. Take one up where you left it.",
        Page::Records => "Your totals, your bests and your streak.",
        Page::Settings => "Discs, animation, map and clock.",
    }
}

fn tally(app: &App, page: Page) -> Value {
    let Some(archive) = app.archive() else { return Value::None };
    let records = &archive.records;
    match page {
        Page::Ladder => {
            Value::Note(format!("{} of {}", records.rungs_at(Grade::Solved), LADDER.len()))
        }
        Page::Unfinished if records.abandoned() > 0 => {
            Value::Note(counted(records.abandoned(), "game"))
        }
        _ => Value::None,
    }
}

/// A start of the kind that is being put together.
fn sample(menu: &Menu) -> Option<Position> {
    match menu.recipe.start {
        Start::Classic => Position::tower(menu.recipe.discs, Post::One).ok(),
        _ => Dealer::new(menu.recipe.discs.into()).position(menu.recipe.discs).ok(),
    }
}
