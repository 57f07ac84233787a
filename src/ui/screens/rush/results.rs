//! The end of a rush: the score, and the misses to try again.

use ratatui::Frame;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};

use crate::app::Action;
use crate::game::{LIVES, Rush};
use crate::input::Targets;
use crate::ui::big_number::BigNumber;
use crate::ui::miniature::Miniature;
use crate::ui::panel::Panel;
use crate::ui::screens::View;
use crate::ui::screens::menu_page::PageAreas;
use crate::ui::text;
use crate::wording::{counted, is_new_best, rush_pace, rush_share, score_against_best};

/// The score in large digits, in the larger font and in the smaller.
const NUMBER_ROWS: [u16; 2] = [7, 4];
/// A miss is pictured only if it gets this many rows with its caption, and this many columns.
const PICTURE_ROWS: u16 = 6;
const PICTURE_COLUMNS: u16 = 20;

pub fn render(frame: &mut Frame, view: View, rush: &Rush) -> Targets {
    let areas = PageAreas::new(frame.area());
    let body = Panel::inner(areas.panel);
    let mut words = summary(view, rush, body.width);
    words.extend(
        view.notice().map(|notice| notice.text(Rect { height: 1, ..body })).unwrap_or_default(),
    );
    let misses = rush.misses().len() as u16;

    // The words come first, then a line for each miss, then their pictures, then the large score.
    let mut spare = body.height.saturating_sub(words.height() as u16 + u16::from(misses > 0));
    let has_pictures = body.width >= u16::from(LIVES) * PICTURE_COLUMNS && spare > PICTURE_ROWS;
    let miss_rows = if has_pictures && misses > 0 { PICTURE_ROWS + 1 } else { misses }.min(spare);
    spare -= miss_rows;
    let number_rows = NUMBER_ROWS.into_iter().find(|&rows| rows <= spare).unwrap_or(0);
    let heights = [number_rows, words.height() as u16, miss_rows].map(Constraint::Length);
    let [number, text, list] = body.layout(&Layout::vertical(heights).flex(Flex::SpaceEvenly));

    let title = if rush.lives() == 0 { "Out of lives" } else { "Time is up" };
    let panel = Panel::new(title, view.keys, view.theme);
    frame.render_widget(&panel, areas.panel);
    let style = view.theme.good();
    frame.render_widget(
        BigNumber { value: rush.score().into(), caption: "", style, theme: view.theme },
        number,
    );
    frame.render_widget(words.centered(), text);
    let mut buttons = panel.targets(areas.panel).buttons;
    buttons.extend(render_misses(frame, view, rush, list, has_pictures));
    Targets { buttons, ..Targets::default() }
}

fn summary(view: View, rush: &Rush, columns: u16) -> Text<'static> {
    let runs = view.shared.saved_games.summary_or_empty().runs();
    let pace = rush_pace(rush).map(|pace| format!(", at {pace}")).unwrap_or_default();
    let against = if is_new_best(rush, runs) { view.theme.caution() } else { Style::new() };
    let mut paragraphs = vec![
        (format!("Score {}{pace}", rush.score()), Style::new().bold()),
        (score_against_best(rush, runs), against),
    ];
    paragraphs.extend(rush_share(rush, runs).map(|line| (line, view.theme.quiet())));
    let lines = paragraphs.into_iter().flat_map(|(words, style)| {
        text::wrap(&words, columns).into_iter().map(move |line| Span::styled(line, style))
    });
    lines.collect()
}

/// Returns the button for each.
fn render_misses(
    frame: &mut Frame,
    view: View,
    rush: &Rush,
    area: Rect,
    has_pictures: bool,
) -> Vec<(Rect, Action)> {
    let count = rush.misses().len();
    let places = if has_pictures {
        let width = Constraint::Length(area.width / u16::from(LIVES) - 1);
        Layout::horizontal(vec![width; count]).flex(Flex::Center).spacing(1).split(area).to_vec()
    } else {
        area.rows().collect()
    };
    let mut buttons = Vec::new();
    for (index, (miss, place)) in rush.misses().iter().zip(places).enumerate() {
        let action = Action::TryMissAgain(index);
        let [picture, caption] =
            place.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(1)]));
        frame.render_widget(Miniature::new(miss.puzzle.start(), view.theme), picture);
        let line = Line::from(vec![
            Span::styled(view.keys.name(action), view.theme.accent()),
            " try again".into(),
            Span::styled(format!(", {}", counted(miss.puzzle.discs(), "disc")), view.theme.quiet())
                .not_bold(),
        ]);
        frame.render_widget(line.centered(), caption);
        buttons.push((place, action));
    }
    buttons
}
