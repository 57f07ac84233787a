//! The end of a rush: the score, the times, and the positions to try again.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};

use crate::app::screens::RushScreen;
use crate::app::{Action, Mode};
use crate::game::{Rush, TimedAnswer};
use crate::input::Targets;
use crate::ui::answer_times::AnswerTimes;
use crate::ui::areas::SpareRows;
use crate::ui::big_number::BigNumber;
use crate::ui::miniature::Miniature;
use crate::ui::panel::Panel;
use crate::ui::screens::View;
use crate::ui::screens::menu_page::PageAreas;
use crate::ui::{Theme, text};
use crate::wording::{
    is_new_best, rush_ending, rush_pace, rush_share, score_against_best, seconds,
};

/// The score in large digits stands beside the words, if the page is at least `WIDE`.
const NUMBER_COLUMNS: u16 = 16;
const NUMBER_ROWS: u16 = 3;
const WIDE: u16 = 66;
/// How many positions stand side by side, in a wide page.
const IN_A_ROW: usize = 3;
/// A position above its goal.
const PICTURE_ROWS: u16 = 8;
const CHART_ROWS: u16 = 5;

/// A position to try again.
struct Offer<'a> {
    action: Action,
    given: &'a TimedAnswer,
    verdict: Span<'static>,
}

pub fn render(frame: &mut Frame, view: View, run: &RushScreen) -> Targets {
    let rush = run.rush();
    let (page, theme) = (PageAreas::new(frame.area()).panel, view.theme);
    let body = Panel::inner(page);
    let is_wide = body.width >= WIDE;
    let number_columns = if is_wide { NUMBER_COLUMNS } else { 0 };
    let words = summary(view, rush, body.width - number_columns);
    let offers = offers(run, theme);
    let in_a_row = if is_wide { IN_A_ROW } else { 1 };

    // The words come first, then a caption for each offer, then the pictures, then the chart.
    let head_rows = (words.height() as u16).max(if is_wide { NUMBER_ROWS } else { 0 });
    // There is a heading before the first row of offers, and one before the rest.
    let caption_rows = 1 + u16::from(is_wide) + offers.len().div_ceil(in_a_row) as u16;
    let mut spare = SpareRows(body.height.saturating_sub(head_rows + caption_rows));
    let picture_rows = spare.take(if is_wide { PICTURE_ROWS } else { 0 });
    let chart_rows = spare.take(if rush.time_per_answer().is_some() { CHART_ROWS } else { 0 });
    let heights = [head_rows, chart_rows, caption_rows + picture_rows].map(Constraint::Length);
    let [head, chart, list] = body.layout(&Layout::vertical(heights).flex(Flex::SpaceEvenly));
    let [number, text] =
        head.layout(&Layout::horizontal([Constraint::Length(number_columns), Constraint::Fill(1)]));

    let panel = Panel::new(rush_ending(rush), view.keys, theme);
    frame.render_widget(&panel, page);
    frame.render_widget(
        BigNumber { value: rush.score().into(), caption: "", style: theme.good(), theme },
        number,
    );
    frame.render_widget(words, text);
    let labels = offers.iter().map(|offer| (offer.given.number, key(view, offer))).collect();
    frame.render_widget(AnswerTimes { answers: rush.given(), labels, theme }, chart);
    let mut buttons = panel.targets(page).buttons;
    buttons.extend(render_offers(frame, view, &offers, list, in_a_row, picture_rows));
    Targets { buttons, ..Targets::default() }
}

/// The misses, and then the slowest right answers.
fn offers(run: &RushScreen, theme: Theme) -> Vec<Offer<'_>> {
    let misses = run.rush().misses().enumerate().map(|(index, given)| {
        let verdict = if run.was_right_on_retry(given.answer.puzzle) {
            Span::styled("now right", theme.good().not_bold())
        } else {
            Span::styled("missed", theme.bad().not_bold())
        };
        Offer { action: Action::TryMissAgain(index), given, verdict }
    });
    let slowest = run.rush().slowest().into_iter().enumerate().map(|(index, given)| {
        let verdict = Span::raw(format!("slow, {}", seconds(given.taken)));
        Offer { action: Action::TrySlowAgain(index), given, verdict }
    });
    misses.chain(slowest).collect()
}

fn summary(view: View, rush: &Rush, columns: u16) -> Text<'static> {
    let runs = view.shared.saved_games.summary_or_empty().runs();
    let pace = rush_pace(rush).map(|pace| format!(", at {pace}")).unwrap_or_default();
    let streak = format!(". Longest streak {}.", rush.longest_streak());
    let mut paragraphs =
        vec![(format!("Score {}{pace}{streak}", rush.score()), Style::new().bold())];
    // A run that is reviewed may be somebody else's.
    if view.shared.mode == Mode::Rush {
        let style = if is_new_best(rush, runs) { view.theme.caution() } else { Style::new() };
        paragraphs.push((score_against_best(rush, runs), style));
    }
    paragraphs.extend(rush_share(rush, runs).map(|line| (line, view.theme.quiet())));
    let lines = paragraphs.into_iter().flat_map(|(words, style)| {
        text::wrap(&words, columns).into_iter().map(move |line| Span::styled(line, style))
    });
    let mut words: Text = lines.collect();
    words.extend(
        view.notice().map(|notice| notice.text(Rect::new(0, 0, columns, 1))).unwrap_or_default(),
    );
    words
}

fn key(view: View, offer: &Offer) -> Span<'static> {
    Span::styled(view.keys.name(offer.action), view.theme.accent())
}

/// Pictures the first row of offers, if it is given the rows, and returns the button for each.
fn render_offers(
    frame: &mut Frame,
    view: View,
    offers: &[Offer],
    area: Rect,
    in_a_row: usize,
    picture_rows: u16,
) -> Vec<(Rect, Action)> {
    let has_more = picture_rows > 0 && offers.len() > in_a_row;
    let heights = [1, 1 + picture_rows, has_more.into()].map(Constraint::Length);
    let [heading, first, second_heading, rest] =
        area.layout(&Layout::vertical(heights.into_iter().chain([Constraint::Fill(1)])));
    let invitation = "Press a key to try its position again";
    frame.render_widget((!offers.is_empty()).then(|| invitation.bold()), heading);
    frame.render_widget("Or one of these".bold(), second_heading);
    let columns = Layout::horizontal(vec![Constraint::Fill(1); in_a_row]).spacing(4);
    let places = [first].into_iter().chain(rest.rows()).flat_map(|row| columns.split(row).to_vec());
    let mut buttons = Vec::new();
    for (offer, place) in offers.iter().zip(places) {
        let TimedAnswer { answer, number, .. } = *offer.given;
        let [caption, picture] =
            place.layout(&Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]));
        let (start, goal) = (answer.puzzle.start(), answer.puzzle.goal());
        if !picture.is_empty() {
            // All the bases are to stand in the last row.
            let rows = if goal.tower_post().is_some() {
                Miniature::full_height(start)
            } else {
                picture.height
            };
            let [_, picture] =
                picture.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Max(rows)]));
            frame.render_widget(Miniature::new(start, view.theme).named_goal(goal), picture);
        }
        let position = Span::styled(format!(", no. {number}"), view.theme.quiet());
        frame.render_widget(
            Line::from(vec![key(view, offer), " ".into(), offer.verdict.clone(), position])
                .centered(),
            caption,
        );
        buttons.push((place, offer.action));
    }
    buttons
}
