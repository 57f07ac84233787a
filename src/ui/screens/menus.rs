//! What each page of the menu lists and says.

use hanoi::{Dealer, Position, Post};
use ratatui::text::Span;
use strum::VariantArray;

use super::View;
use super::menu_page::MenuPage;
use crate::app::screens::{Field, LadderMenu, MainMenu, MenuItem, NewPuzzleMenu, SettingsMenu};
use crate::app::{Action, Setting};
use crate::deal::{Goal, LADDER, Start};
use crate::game::Origin;
use crate::records::{Grade, RushKind};
use crate::ui::Charset;
use crate::ui::list::{Item, Value};
use crate::ui::message::Message;
use crate::wording::{counted, rule_in_words};

pub fn main(view: View, menu: &MainMenu) -> MenuPage {
    let entries = MenuItem::VARIANTS.iter().map(|&item| {
        let (mut line, detail) = describe(view, item);
        let key = view.keys.label(Action::Open(item)).unwrap_or_default();
        line.label = format!("{key:1}  {}", line.label);
        line.heading = match item {
            MenuItem::Ladder => Some("Puzzles"),
            MenuItem::Rush => Some("Against the clock"),
            MenuItem::Records => Some("Yours"),
            _ => None,
        };
        (line, detail)
    });
    page("Tower of Hanoi", entries, menu.selected)
}

/// The line of `item` on the first page, without its key, and the detail that is shown while it is
/// selected.
fn describe(view: View, item: MenuItem) -> (Item, String) {
    let (summary, today) = (view.shared.saved_games.summary_or_empty(), view.shared.today());
    let (records, runs) = (summary.records(), summary.runs());
    let noted = |label: &str, note: Option<String>| {
        Item::new(label, Value::Note(Span::styled(note.unwrap_or_default(), view.theme.quiet())))
    };
    let (line, detail) = match item {
        MenuItem::Ladder => (
            noted(
                "Ladder",
                Some(format!("{} of {}", records.rungs_at(Grade::Solved), LADDER.len())),
            ),
            "Short lessons, from two discs up. The first ten teach you any deal.",
        ),
        MenuItem::NewPuzzle => (
            noted("New puzzle", None),
            "Choose the number of discs, the start, the goal and the rules.",
        ),
        MenuItem::Daily => {
            let streak = match records.streak(today) {
                0 => String::new(),
                days => format!(" Your streak is {}.", counted(days as u128, "day")),
            };
            let line = Item::new("Daily puzzle", grade(view, records.dailies.get(&today)));
            return (line, format!("Everyone gets the same puzzle on {today}.{streak}"));
        }
        MenuItem::Unfinished => (
            noted(
                "Unfinished games",
                (records.unfinished() > 0).then(|| counted(records.unfinished(), "game")),
            ),
            "Go on with a saved game where you left it.",
        ),
        MenuItem::Rush => (
            noted("Rush", runs.bests().get(&RushKind::USUAL).map(|best| format!("best {best}"))),
            "One best move in each position. Three lives, and three minutes.",
        ),
        MenuItem::DailyRush => match runs.first(Origin::Daily(today)) {
            Some(first) => (
                noted("Daily rush", Some(format!("score {}", first.score()))),
                "You have had today's first run, so another will not count.",
            ),
            None => (
                noted("Daily rush", None),
                "The same run for everyone today. Only your first run counts.",
            ),
        },
        MenuItem::Records => (
            noted("Records", None),
            "Your totals, bests and streak, and your past runs and dailies.",
        ),
        MenuItem::Settings => (
            noted("Settings", None),
            "The number of discs, animation, the map, the clock and ASCII.",
        ),
    };
    (line, detail.to_owned())
}

pub fn new_puzzle(menu: &NewPuzzleMenu) -> MenuPage {
    let kind = menu.kind;
    let entries = Field::VARIANTS.iter().map(|field| match field {
        Field::Discs => choice(
            "Discs",
            kind.discs.to_string(),
            "Each disc more makes the way at least twice as long.",
        ),
        Field::Start if kind.start == Start::Classic => {
            choice("Start", "classic", "The whole tower, on post 1.")
        }
        Field::Start => {
            choice("Start", "random", "Any legal position, each as likely as the next.")
        }
        Field::Goal => match kind.goal {
            Goal::Tower(post) => choice("Goal", format!("post {post}"), "Every disc in one tower."),
            _ => choice("Goal", "random", "Each disc has its own post to reach."),
        },
        Field::Blind if menu.blind => choice(
            "Distance",
            "hidden",
            "Blind: nothing tells you how you are doing until the end.",
        ),
        Field::Blind => choice("Distance", "shown", "See the fewest moves left after every move."),
        Field::Rules => match menu.rules {
            Some(rules) => {
                let usual = || "A disc may move between any two posts.".to_owned();
                choice(
                    "Rules",
                    rules.to_string(),
                    &rule_in_words(rules).map_or_else(usual, |[rule, _]| rule),
                )
            }
            None => choice("Rules", "surprise", "One of fifteen other ways to forbid some moves."),
        },
        Field::Deal => (Item::new("Deal", Value::None), "Start this puzzle.".into()),
    });
    let example = match kind.start {
        Start::Classic => Position::tower(kind.discs, Post::One),
        _ => Dealer::new(kind.discs.into()).position(kind.discs),
    };
    MenuPage { picture: example.ok(), ..page("New puzzle", entries, menu.selected) }
}

pub fn ladder(view: View, menu: &LadderMenu) -> MenuPage {
    let rungs = &view.shared.saved_games.summary_or_empty().records().rungs;
    let entries = LADDER.iter().map(|rung| {
        let value = grade(view, rungs.get(&rung.index));
        let label = format!("{:>2}  {}", rung.index + 1, rung.name);
        (Item { heading: rung.heading, label, value }, rung.lesson.to_owned())
    });
    let picture = Some(LADDER[menu.selected].puzzle.start());
    MenuPage { picture, ..page("Ladder", entries, menu.selected) }
}

pub fn settings(view: View, menu: &SettingsMenu) -> MenuPage {
    let entries = Setting::VARIANTS.iter().map(|&setting| {
        let (label, detail) = match setting {
            Setting::Discs => ("Discs", "The size of the puzzle that hanoi opens with."),
            Setting::Animation => ("Animation", "Whether discs fly from post to post."),
            Setting::Map => ("Map", "Whether the map stands beside the board in a wide window."),
            Setting::Clock => ("Clock", "Whether the time shows while you play."),
            Setting::Ascii
                if view.theme.charset == Charset::Ascii && !view.shared.settings.ascii =>
            {
                ("ASCII", "The locale is not UTF-8, so the game draws with ASCII either way.")
            }
            Setting::Ascii => {
                ("ASCII", "Draw with ASCII alone, for a terminal that garbles the board.")
            }
        };
        choice(label, view.shared.settings.value(setting), detail)
    });
    page("Settings", entries, menu.selected)
}

/// Builds a page of the menu from `entries`: each item, with the detail to show while it is
/// selected.
pub(super) fn page(
    title: &'static str,
    entries: impl IntoIterator<Item = (Item, String)>,
    selected: usize,
) -> MenuPage {
    let (items, details): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
    MenuPage {
        title,
        items,
        selected,
        detail: details.get(selected).map(Message::plain).unwrap_or_default(),
        picture: None,
    }
}

fn choice(label: &str, value: impl Into<String>, detail: &str) -> (Item, String) {
    (Item::new(label, Value::Choice(value.into())), detail.to_owned())
}

fn grade(view: View, grade: Option<&Grade>) -> Value {
    let Some(&grade) = grade else { return Value::None };
    let (mark, style) = match grade {
        Grade::Tried => ("", view.theme.quiet()),
        Grade::Solved => ("", view.theme.good().not_bold()),
        Grade::InPar => ("", view.theme.good()),
        Grade::Unaided => ("★ ", view.theme.caution()),
    };
    Value::Note(Span::styled(format!("{mark}{}", grade.word()), style))
}
