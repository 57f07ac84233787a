//! The page of records.

use ratatui::Frame;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::Paragraph;

use super::View;
use super::menu_page::PageAreas;
use crate::app::screens::RecordsPage;
use crate::input::Targets;
use crate::ui::message::Message;
use crate::ui::panel::Panel;
use crate::ui::text;
use crate::wording::report;

/// The table of bests needs this much for its full headings.
const WIDE_TABLE: u16 = 54;

pub fn render(frame: &mut Frame, view: View, page: &RecordsPage) -> Targets {
    let areas = PageAreas::new(frame.area());
    let columns = areas.body.width;
    let saved_games = &view.shared.saved_games;
    let sections = saved_games
        .summary()
        .map(|summary| report(summary.records(), view.shared.today(), columns < WIDE_TABLE));
    let mut lines = Vec::new();
    for section in sections.unwrap_or_default() {
        let heading = text::wrap(&section.heading, columns);
        lines.extend(heading.into_iter().map(|line| Line::from(line).bold()));
        for line in section.lines {
            if section.is_chart {
                lines.push(Line::styled(line, view.theme.caution()));
            } else {
                lines.extend(text::wrap(&line, columns).into_iter().map(Line::from));
            }
        }
        lines.push(Line::default());
    }
    lines.pop();

    let last_scroll = (lines.len() as u16).saturating_sub(areas.body.height);
    let scroll = page.scroll.min(last_scroll);
    let panel =
        Panel::new("Records", view.keys, view.theme).scrolled(view.keys, scroll, last_scroll);
    frame.render_widget(&panel, areas.panel);
    frame.render_widget(Paragraph::new(lines).scroll((scroll, 0)), areas.body);
    let skipped =
        saved_games.skipped().last().map(|warning| Message::of_warning(warning, view.theme));
    frame.render_widget(view.notice().or(skipped).as_ref(), areas.detail);
    Targets { last_scroll: Some(last_scroll), ..panel.targets(areas.panel) }
}
