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
use crate::records::{Grade, Records, RushKind, Summary};
use crate::ui::Charset;
use crate::ui::list::{Item, Value};
use crate::ui::message::Message;
use crate::wording::{counted, rule_in_words};

pub fn main(view: View, menu: &MainMenu) -> MenuPage {
    let entries = MenuItem::VARIANTS.iter().map(|&item| {
        let (label, detail) = describe(view, item);
        let key = view.keys.label(Action::Open(item)).unwrap_or_default();
        let value = view
            .shared
            .saved_games
            .summary()
            .map_or(Value::None, |summary| item_note(view, item, summary));
        let heading = match item {
            MenuItem::Ladder => Some("Puzzles"),
            MenuItem::Rush => Some("Against the clock"),
            MenuItem::Records => Some("Yours"),
            MenuItem::NewPuzzle
            | MenuItem::Daily
            | MenuItem::Unfinished
            | MenuItem::DailyRush
            | MenuItem::Settings => None,
        };
        (Item { heading, label: format!("{key:1}  {label}"), value }, detail)
    });
    page("Tower of Hanoi", entries, menu.selected)
}

/// The label of `item`, and the sentence that describes it while it is selected.
fn describe(view: View, item: MenuItem) -> (&'static str, String) {
    let (label, detail) = match item {
        MenuItem::Daily => {
            let today = view.shared.today();
            let streak = match records(view).map_or(0, |records| records.streak(today)) {
                0 => String::new(),
                days => format!(" Your streak is {}.", counted(days as u128, "day")),
            };
            return ("Daily puzzle", format!("Everyone gets the same puzzle on {today}.{streak}"));
        }
        MenuItem::Rush => {
            ("Rush", "One best move in each position. Three lives, and three minutes.")
        }
        MenuItem::DailyRush
            if view
                .shared
                .saved_games
                .summary_or_empty()
                .runs()
                .first_score(Origin::Daily(view.shared.today()))
                .is_some() =>
        {
            ("Daily rush", "You have had today's first run, so another will not count.")
        }
        MenuItem::DailyRush => {
            ("Daily rush", "The same run for everyone today. Only your first run counts.")
        }
        MenuItem::NewPuzzle => {
            ("New puzzle", "Choose the number of discs, the start, the goal and the rules.")
        }
        MenuItem::Ladder => {
            ("Ladder", "Short lessons, from two discs up. The first ten teach you any deal.")
        }
        MenuItem::Unfinished => {
            ("Unfinished games", "Every game saves itself. Go on with one where you left it.")
        }
        MenuItem::Records => ("Records", "Your totals, your bests and your streak."),
        MenuItem::Settings => {
            let names = Setting::names();
            return ("Settings", format!("Choose {names}. Keys are changed in settings.txt."));
        }
    };
    (label, detail.to_owned())
}

/// The note at the right of `item`, such as the best score or the number of rungs solved.
fn item_note(view: View, item: MenuItem, summary: &Summary) -> Value {
    let (records, runs) = (summary.records(), summary.runs());
    let note = |text: String| Value::Note(Span::styled(text, view.theme.quiet()));
    match item {
        MenuItem::Rush => runs
            .bests()
            .get(&RushKind::USUAL)
            .map_or(Value::None, |best| note(format!("best {best}"))),
        MenuItem::DailyRush => {
            let score = runs.first_score(Origin::Daily(view.shared.today()));
            score.map_or(Value::None, |score| note(format!("score {score}")))
        }
        MenuItem::Daily => grade(view, records.dailies.get(&view.shared.today())),
        MenuItem::Ladder => {
            note(format!("{} of {}", records.rungs_at(Grade::Solved), LADDER.len()))
        }
        MenuItem::Unfinished if records.unfinished() > 0 => {
            note(counted(records.unfinished(), "game"))
        }
        _ => Value::None,
    }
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
    let entries = LADDER.iter().map(|rung| {
        let value = grade(view, records(view).and_then(|records| records.rungs.get(&rung.index)));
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

fn records(view: View<'_>) -> Option<&Records> {
    view.shared.saved_games.summary().map(Summary::records)
}
