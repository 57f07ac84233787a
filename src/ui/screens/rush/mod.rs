//! The board during a rush.

mod figures;
mod prompts;
mod results;

use ratatui::Frame;
use ratatui::text::Line;

use super::View;
use super::board_screen::{BoardCard, BoardScreen};
use super::explanation::Explanation;
use crate::app::screens::{Phase, RushScreen};
use crate::game::{Chain, Origin, Rush, Stage};
use crate::input::Targets;
use crate::records::RushKind;
use crate::ui::Theme;
use crate::ui::board::Geometry;
use crate::ui::card::Card;
use crate::ui::message::Message;
use crate::ui::status::Title;
use crate::wording::{
    route_choices, rules_in_brief, rush_ending, rush_labels, stage_lesson, stage_name, stage_tip,
    told_links,
};
pub use figures::draw_reminder;

/// The most columns of a lesson's card, which spans the room above the posts.
const LESSON_COLUMNS: u16 = 76;

pub fn render(frame: &mut Frame, view: View, state: &RushScreen) -> Targets {
    let (rush, question, theme) = (state.rush(), state.question(), view.theme);
    let (lead, style) = match state.phase() {
        Phase::Results => return results::render(frame, view, state, &title(state, theme)),
        Phase::ExplainingRetry(answer) if answer.is_right() => ("Right", theme.good()),
        Phase::Explaining | Phase::ExplainingRetry(_) => ("Missed. Best", theme.bad()),
        Phase::Asking | Phase::Teaching | Phase::Retrying => ("Best", theme.accent()),
    };
    let game = question.game();
    let mut screen =
        BoardScreen::of_game(view, game, game.history(), prompts::question(view, state));
    screen.show_hand(question.hand(), game);
    screen.title = title(state, theme);
    screen.status = figures::status(view, state);
    screen.messages.advice = prompts::small_window(rush, frame.area().as_size());
    screen.board.is_in_rush = true;
    screen.big_number = None;
    screen.scoreboard = figures::scoreboard(view, state);
    screen.board.has_scoreboard = screen.scoreboard.is_some();
    if let Some(chain) = state.chain() {
        screen.explain(&Explanation::new(&chain, lead, style));
        screen.legend.put_any_key_first();
        // Hide the card while the player steps through the links, since the signposts need its
        // room.
        if let (Phase::Teaching, None) = (state.phase(), view.shared.walk) {
            screen.card = Some(lesson(rush, &chain, theme));
        }
    } else if let Some(chain) = Chain::of(game.history())
        && let Some(routes) = route_choices(&chain, state.stage_on_board())
    {
        // The answer depends on the routes, so they replace any words about the last answer.
        screen.messages.prompt = Message::from(routes).style(theme.accent());
        screen.board.routes = told_links(&chain, state.stage_on_board()).next();
    }
    let targets = screen.render(frame);
    if targets.posts.is_some() {
        figures::draw_edges(frame, view, state);
    }
    targets
}

fn title(screen: &RushScreen, theme: Theme) -> Title {
    let rush = screen.rush();
    let mut details = vec![match rush.setup().origin {
        Origin::Daily(date) => format!("daily rush {date}"),
        Origin::Dealt | Origin::Chosen | Origin::Ladder => "rush".to_owned(),
    }];
    details.push(match screen.phase() {
        Phase::Results => rush_ending(rush).to_lowercase(),
        Phase::Retrying | Phase::ExplainingRetry(_) => "second try".to_owned(),
        Phase::Teaching => "an example".to_owned(),
        Phase::Asking | Phase::Explaining => {
            let (stage, stages) = (screen.stage_on_board(), Stage::all(rush.setup().rules).count());
            format!("stage {} of {stages}: {}", stage.number(), stage_name(stage))
        }
    });
    details.extend(rush_labels(RushKind::of(rush.setup()), rules_in_brief));
    Title::new(details, theme)
}

/// The card that teaches the run's current stage. `chain` is the chain of reasons for the example
/// on the board.
fn lesson(rush: &Rush, chain: &Chain, theme: Theme) -> BoardCard<'static> {
    let stage = rush.stage();
    let [rule, example] = stage_lesson(stage, chain.links[0]);
    let heading = format!("Stage {}: {}", stage.number(), stage_name(stage));
    let stand_in = Message::new(rule.join(" "), stage_tip(stage)).style(theme.caution());
    let lines = rule.into_iter().chain([String::new()]).chain(example);
    let card = Card {
        heading,
        lines: lines.map(Line::from).collect(),
        footer: Line::styled(
            "This example is not scored or timed. Try the move, or go on.",
            theme.quiet(),
        ),
        widest: LESSON_COLUMNS,
        theme,
    };
    BoardCard { card, free_areas: Geometry::free_areas_above_posts, stand_in }
}
