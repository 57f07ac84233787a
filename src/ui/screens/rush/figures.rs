//! How a run is going: its figures, its news and its warnings.

use std::cmp::Ordering;
use std::time::Duration;

use ratatui::Frame;
use ratatui::layout::Margin;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::app::screens::{Phase, RushScreen};
use crate::game::{Answer, LIVES, Rush, TIME_LIMIT};
use crate::records::Run;
use crate::ui::Theme;
use crate::ui::areas::NARROW;
use crate::ui::screens::View;
use crate::ui::status::{StatusBar, badge, figure, gauge};
use crate::ui::theme::Tone;
use crate::wording::clock;

/// The banner announces a streak whenever its length is a multiple of this.
const MILESTONE: usize = 5;

pub fn status(view: View, screen: &RushScreen) -> StatusBar {
    let (rush, theme) = (screen.rush(), view.theme);
    let tone = if let Phase::Explaining = screen.phase() { Tone::Bad } else { Tone::Good };
    let mut figures =
        vec![badge(&format!("Score {}", rush.score()), tone, theme), lives(rush, theme)];
    let is_urgent = screen.last_seconds().is_some();
    if let Some(left) = rush.time_left() {
        let mut time = figure("Time", &clock(whole_seconds(left)), theme);
        if is_urgent {
            time.spans.iter_mut().for_each(|span| span.style = theme.badge(Tone::Bad));
        }
        figures.push(time);
    }
    if !matches!(screen.phase(), Phase::Retrying | Phase::ExplainingRetry(_)) {
        figures.push(figure("Streak", &rush.streak().to_string(), theme));
        figures.extend(best_run(view, rush).map(|best| pace(rush, best, theme)));
    }
    let progress = rush.time_left().map(|left| left.div_duration_f64(TIME_LIMIT));
    let style = if is_urgent { theme.bad() } else { theme.good() };
    let gauge = progress.map(|progress| gauge(progress, style, theme));
    StatusBar { gauge, figures, note: None, theme }
}

/// Rounds `left` up to whole seconds, so that a countdown shows 0:00 only at the end.
fn whole_seconds(left: Duration) -> Duration {
    Duration::from_secs(left.as_secs_f64().ceil() as u64)
}

fn lives(rush: &Rush, theme: Theme) -> Line<'static> {
    let mut line = figure("Lives", &format!("{} ", rush.lives()), theme);
    line.push_span(Span::styled("♥".repeat(rush.lives().into()), theme.bad()));
    line.push_span(Span::styled("♡".repeat((LIVES - rush.lives()).into()), theme.quiet()));
    if rush.lives() == 1 {
        line.spans.iter_mut().for_each(|span| span.style = theme.badge(Tone::Bad));
    }
    line
}

fn best_run<'a>(view: View<'a>, rush: &Rush) -> Option<&'a Run> {
    view.shared.saved_games.summary_or_empty().runs().best_besides(rush.header())
}

/// Compares the score of `rush` with the score that `best` had after the same time. Before the
/// first answer, it shows the final score of `best` instead.
fn pace(rush: &Rush, best: &Run, theme: Theme) -> Line<'static> {
    if !rush.is_begun() {
        return figure("Best", &best.score().to_string(), theme);
    }
    let (score, rival) = (rush.score(), best.score_at(rush.time()));
    Line::from(match score.cmp(&rival) {
        Ordering::Greater => Span::styled(format!("{} ahead of best", score - rival), theme.good()),
        Ordering::Equal => Span::styled("level with best", theme.quiet()),
        Ordering::Less => Span::styled(format!("{} behind best", rival - score), theme.caution()),
    })
}

/// The badges above the posts that announce what the latest answer brought, such as a new stage or
/// a streak, and that count down the last seconds. News stays until the next answer.
pub fn banner(view: View, screen: &RushScreen) -> Line<'static> {
    let (rush, theme) = (screen.rush(), view.theme);
    let streak = rush.streak();
    let passes_best =
        streak > 0 && best_run(view, rush).is_some_and(|best| rush.score() == best.score() + 1);
    let news = [
        (rush.is_begun() && rush.begins_stage(), Tone::Neutral, "New stage".to_owned()),
        (passes_best, Tone::Caution, "★ Past your best ★".to_owned()),
        (streak > 0 && streak.is_multiple_of(MILESTONE), Tone::Good, format!("{streak} in a row")),
        (streak == 0 && rush.lives() == 1, Tone::Bad, "Last life".to_owned()),
    ];
    let seconds = screen
        .last_seconds()
        .map(|left| (true, Tone::Bad, format!("{} s left", whole_seconds(left).as_secs())));
    let mut line = Line::from(" ");
    for (_, tone, words) in news.into_iter().chain(seconds).filter(|(is_news, ..)| *is_news) {
        line.extend(badge(&words, tone, theme).spans);
        line.push_span(" ");
    }
    line
}

/// The line that says which move the player made in the missed `answer`.
pub fn missed_move(answer: Answer, theme: Theme) -> Line<'static> {
    Span::styled(format!("You moved {}.", answer.step), theme.bad().not_bold()).into()
}

/// Draws a reminder over the menu or the help that a run is still under way.
pub fn draw_reminder(frame: &mut Frame, view: View, rush: &Rush) {
    if !rush.is_over() {
        let left = rush.time_left().map(|left| format!(": {} left", clock(whole_seconds(left))));
        let words = format!("Your run goes on{}", left.unwrap_or_default());
        let inside_corners = frame.area().inner(Margin::new(1, 0));
        frame.render_widget(
            badge(&words, Tone::Caution, view.theme).right_aligned(),
            inside_corners,
        );
    }
}

/// Colours the window's margins red: with a thin line on the last life, and with flashing bars in
/// the last seconds.
pub fn draw_edges(frame: &mut Frame, view: View, screen: &RushScreen) {
    let (window, theme) = (frame.area(), view.theme);
    let is_on_beat = |left: Duration| left.subsec_millis() > 500 || !view.shared.settings.animation;
    let edge = if screen.last_seconds().is_some_and(is_on_beat) {
        Span::styled(" ", theme.bad().reversed())
    } else if screen.rush().lives() == 1 && matches!(screen.phase(), Phase::Asking) {
        Span::styled("┃", theme.bad())
    } else {
        return;
    };
    // A narrow window has no margins.
    if window.width >= NARROW {
        let columns = window.columns().step_by(usize::from(window.width) - 1);
        for cell in columns.flat_map(Rect::rows) {
            frame.render_widget(&edge, cell);
        }
    }
}
