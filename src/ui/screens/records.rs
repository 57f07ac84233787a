//! The page of records.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Styled, Stylize};
use ratatui::text::Text;

use super::View;
use super::menu_page::PageAreas;
use crate::app::Action;
use crate::app::screens::Page;
use crate::input::Targets;
use crate::ui::miniature::Miniature;
use crate::ui::panel::{Panel, Scroll};
use crate::ui::records::RecordsSheet;
use crate::ui::{notices, text};

pub fn render(frame: &mut Frame, view: View, page: &Page) -> Targets {
    let View { shared, keys, theme } = view;
    let mut areas = PageAreas::new(frame.area());
    let skipped = shared.saved_games.skipped().last();
    match view.notice().or_else(|| Some(notices::warning(skipped?, theme))) {
        Some(message) => frame.render_widget(message, areas.detail),
        None => areas.body = areas.body.union(areas.detail),
    }
    let summary = shared.saved_games.summary().filter(|summary| !summary.is_empty());
    let sheet = summary.map(|summary| RecordsSheet { summary, today: shared.today(), theme });
    let sheet = sheet.map(|sheet| sheet.to_buffer(areas.body.width));
    let rows = sheet.as_ref().map_or(0, |sheet| sheet.area.height);
    let scroll = Scroll::new(page.scroll, rows, areas.body);
    match sheet {
        Some(sheet) => copy_scrolled(&sheet, scroll.first, areas.body, frame.buffer_mut()),
        None => render_invitation(frame, view, areas.body),
    }
    Panel { title: "Records", scroll, keys, theme }.draw(frame, areas.panel)
}

/// Copies `sheet` into `area`, scrolled so that its row `first` is at the top.
fn copy_scrolled(sheet: &Buffer, first: u16, area: Rect, buffer: &mut Buffer) {
    for cell in area.positions() {
        if let Some(drawn) = sheet.cell((cell.x - area.x, cell.y - area.y + first)) {
            buffer[cell] = drawn.clone();
        }
    }
}

/// Draws what the page shows while there are no records yet.
fn render_invitation(frame: &mut Frame, view: View, area: Rect) {
    let promise = if view.shared.saved_games.is_saving() {
        "Solve a puzzle, and this page fills with your bests, your daily streak and a chart of your games."
    } else {
        "Games are not being saved, so nothing that you play now is recorded here."
    };
    let next = format!("Press {} to close the menu and play.", view.keys.name(Action::Menu));
    let mut words = Text::from("No records yet".bold());
    words.extend(text::wrap(promise, area.width.min(56)));
    let next = text::wrap(&next, area.width).into_iter();
    words.extend(next.map(|line| line.set_style(view.theme.quiet())));
    words.push_line("");
    let layout = Layout::vertical([Constraint::Fill(1), Constraint::Length(words.height() as u16)]);
    let [picture, below] = area.layout(&layout.spacing(1));
    frame.render_widget(Miniature::emblem(view.theme), picture);
    frame.render_widget(words.centered(), below);
}
