//! The board during a rush.

mod prompts;
mod pulse;
mod results;

use ratatui::Frame;
use ratatui::text::{Line, Span};

use super::View;
use super::board_screen::BoardScreen;
use super::explanation::Explanation;
use crate::app::screens::{Phase, RushScreen};
use crate::game::{Chain, Origin, Rush, Stage};
use crate::input::Targets;
use crate::records::RushKind;
use crate::ui::big_number::BigNumber;
use crate::ui::card::Card;
use crate::ui::message::Message;
use crate::ui::status::Title;
use crate::wording::{
    rules_in_brief, rush_labels, stage_heading, stage_lesson, stage_name, stage_tip,
};
pub use pulse::draw_reminder;

pub fn render(frame: &mut Frame, view: View, run: &RushScreen) -> Targets {
    let (rush, attempt, theme) = (run.rush(), run.attempt(), view.theme);
    let (lead, style) = match run.phase() {
        Phase::Results => return results::render(frame, view, run),
        Phase::ExplainingRetry(answer) if answer.is_right() => ("Right", theme.good()),
        Phase::Explaining | Phase::ExplainingRetry(_) => ("Missed. Best", theme.bad()),
        Phase::Asking | Phase::Teaching | Phase::Retrying => ("Best", theme.accent()),
    };
    let (game, prompt) = (attempt.game(), prompts::question(view, run, frame.area().as_size()));
    let (title, status) = (Title { details: title_details(run), theme }, pulse::status(view, run));
    let mut screen = BoardScreen::titled(view, game, game.history(), title, status, prompt)
        .with_hand(attempt.hand(), game);
    screen.board = screen.board.in_run();
    screen.big_number = Some(BigNumber {
        value: rush.score().into(),
        caption: "score",
        style: theme.good(),
        theme,
    });
    screen.banner = match (run.phase(), rush.given().last()) {
        (Phase::Asking, _) => pulse::banner(view, run),
        (Phase::Explaining, Some(given)) => pulse::missed_move(given.answer, theme),
        _ => Line::default(),
    };
    if let Some(chain) = run.chain() {
        screen = screen.with_explanation(&Explanation::new(&chain, lead, style));
        screen.legend = screen.legend.any_key_goes_on();
        // The signposts of the walk need the card's room.
        if let (Phase::Teaching, None) = (run.phase(), view.shared.walk) {
            screen = with_lesson(screen, rush, &chain);
        }
    }
    let targets = screen.render(frame);
    if targets.posts.is_some() {
        pulse::draw_edges(frame, view, run);
    }
    targets
}

fn title_details(run: &RushScreen) -> Vec<String> {
    let rush = run.rush();
    let mut details = vec![match rush.setup().origin {
        Origin::Daily(_) => "daily rush".to_owned(),
        Origin::Dealt | Origin::Chosen | Origin::Ladder => "rush".to_owned(),
    }];
    details.push(match run.phase() {
        Phase::Retrying | Phase::ExplainingRetry(_) => "second try".to_owned(),
        _ => {
            let (stage, stages) = (stage_on_show(run), Stage::all(rush.setup().rules).count());
            format!("stage {} of {stages}: {}", stage.number(), stage_name(stage))
        }
    });
    details.extend(rush_labels(RushKind::of(rush.setup()), rules_in_brief));
    details
}

/// While a miss is explained, the run has gone on to its next position already.
fn stage_on_show(run: &RushScreen) -> Stage {
    let rush = run.rush();
    let is_behind = matches!(run.phase(), Phase::Explaining);
    Stage::at(rush.setup().rules, rush.answers() - u32::from(is_behind))
}

fn with_lesson<'a>(mut screen: BoardScreen<'a>, rush: &Rush, chain: &Chain) -> BoardScreen<'a> {
    let (stage, theme) = (rush.stage(), screen.view.theme);
    let [rule, example] = stage_lesson(stage, rush.setup().rules, chain.links[0]);
    let heading = stage_heading(stage);
    let [tip, short_tip] = stage_tip(stage);
    let wordings = [
        format!("{rule} {example}"),
        rule.clone(),
        format!("{heading}. {tip}"),
        tip.to_owned(),
        short_tip.to_owned(),
    ];
    screen.messages.card = Some(Message::new(wordings).style(theme.caution()).urgent());
    screen.card = Some(Card {
        heading: heading.into(),
        lines: vec![rule.into(), Line::default(), example.into()],
        footer: Span::styled("An example, off the clock. Try its move, or go on.", theme.quiet())
            .into(),
        theme,
    });
    screen
}
