//! The board during a rush.

mod results;

use std::time::Duration;

use ratatui::Frame;
use ratatui::text::Span;

use super::View;
use super::board_screen::BoardScreen;
use super::explanation::Explanation;
use crate::app::screens::{Phase, RushScreen};
use crate::game::{Answer, LIVES, Origin, Rush, TIME_LIMIT};
use crate::input::Targets;
use crate::records::RushKind;
use crate::ui::Theme;
use crate::ui::big_number::BigNumber;
use crate::ui::message::Message;
use crate::ui::status::{StatusBar, badge, figure};
use crate::ui::theme::Tone;
use crate::wording::{clock, rule_in_words, rush_labels};

/// With less time than this left, the clock is a warning.
const LAST_SECONDS: Duration = Duration::from_secs(15);

pub fn render(frame: &mut Frame, view: View, state: &RushScreen) -> Targets {
    let explained = match state.phase() {
        Phase::Results => return results::render(frame, view, state.rush()),
        Phase::Explaining(answer) | Phase::ExplainingRetry(answer) => Some(answer),
        Phase::Asking | Phase::Retrying => None,
    };
    let (rush, attempt, theme) = (state.rush(), state.attempt(), view.theme);
    let game = attempt.game();
    let mut screen = BoardScreen::new(view, game, game.history(), question(view, state))
        .with_hand(attempt.hand(), game);
    screen.title.details = title_details(rush);
    screen.status = status(rush, explained, theme);
    screen.big_number = Some(BigNumber {
        value: rush.score().into(),
        caption: "score",
        style: theme.good(),
        theme,
    });
    if let Some(answer) = explained {
        let (lead, style) =
            if answer.is_right() { ("Right", theme.good()) } else { ("Missed. Best", theme.bad()) };
        screen = screen.with_explanation(&Explanation::new(&answer.chain(), lead, style));
    }
    screen.render(frame)
}

fn title_details(rush: &Rush) -> Vec<String> {
    let mut details = vec![match rush.setup().origin {
        Origin::Daily(date) => format!("daily rush {date}"),
        _ => "rush".to_owned(),
    }];
    details.extend(rush_labels(RushKind::of(rush.setup())));
    details
}

fn question(view: View, state: &RushScreen) -> Message {
    let (rush, puzzle) = (state.rush(), state.attempt().game().puzzle());
    let (goal, short_goal) = match puzzle.goal().tower_post() {
        Some(post) => (format!("a tower on post {post}"), format!("post {post}")),
        None => ("the goal".to_owned(), "the goal".to_owned()),
    };
    let (ask, short) =
        (format!("Make the best move towards {goal}."), format!("Best move to {short_goal}?"));
    if rush.is_over() {
        return Message::new([format!("Try again. {ask}"), short]);
    }
    if state.last_right().is_some() {
        return Message::new([format!("Right! {ask}"), format!("Right! {short}"), short]);
    }
    if rush.is_begun() {
        return Message::new([ask, short]);
    }
    let terms = match rule_in_words(puzzle.rules()) {
        Some([rule, _]) => rule,
        None if rush.setup().is_timed => {
            "Three lives, and three minutes from your first move.".to_owned()
        }
        None => "Three lives, and all the time you like.".to_owned(),
    };
    let posts = view.keys.any_post();
    Message::new([
        format!("Make the one best move towards {goal}, with {posts}.\n{terms}"),
        ask,
        short,
    ])
}

fn status(rush: &Rush, explained: Option<Answer>, theme: Theme) -> StatusBar {
    let tone =
        if explained.is_some_and(|answer| !answer.is_right()) { Tone::Bad } else { Tone::Good };
    let mut lives = figure("Lives", &format!("{} ", rush.lives()), theme);
    lives.push_span(Span::styled("♥".repeat(rush.lives().into()), theme.bad()));
    lives.push_span(Span::styled("♡".repeat((LIVES - rush.lives()).into()), theme.quiet()));
    let mut figures = vec![badge(&format!("Score {}", rush.score()), tone, theme), lives];
    if let Some(left) = rush.time_left() {
        // A countdown rounds up, so that it shows 0:00 only at the end.
        let shown = clock(Duration::from_secs(left.as_secs_f64().ceil() as u64));
        let mut time = figure("Time", &shown, theme);
        if left < LAST_SECONDS {
            time.spans[1].style = theme.bad();
        }
        figures.push(time);
    }
    let progress = rush.time_left().map(|left| left.div_duration_f64(TIME_LIMIT));
    StatusBar { progress, figures, note: None, theme }
}
