//! The card that announces a win, or teaches a stage of the rush.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::theme::{Theme, Tone};
use super::{rounded_box, text};

/// The least width of a card, in columns.
const NARROWEST: u16 = 22;
/// The width that a card has if there is room, however short its text is.
const COMFORTABLE: u16 = 36;
/// The margin around a card's text, which holds the border and the blanks beside the text.
const INSET: Margin = Margin::new(3, 1);

/// A framed card. Its lines are wrapped and centred, and its blank lines are dropped if there are
/// too few rows.
pub struct Card<'a> {
    pub heading: String,
    pub lines: Vec<Line<'a>>,
    /// The last line of the card, which says what to press next.
    pub footer: Line<'a>,
    /// The most columns that the card may take.
    pub widest: u16,
    pub theme: Theme,
}

impl Card<'_> {
    /// Returns the card's area, centred in the first of `free_areas` that holds the card with its
    /// blank rows, or else in the first that holds it without them. Returns `None` if the card fits
    /// in none.
    pub fn place(&self, free_areas: &[Rect]) -> Option<Rect> {
        let widest = self.widest;
        let longest = self.lines.iter().chain([&self.footer]).map(Line::width).max().unwrap_or(0);
        let longest = longest.max(self.title().width()).min(widest.into()) as u16;
        let wanted = (longest + 2 * INSET.horizontal).clamp(COMFORTABLE, widest);
        let fit = |free_area: &Rect, may_be_tight: bool| {
            let width = wanted.min(free_area.width.saturating_sub(2));
            if width < if may_be_tight { NARROWEST } else { COMFORTABLE } {
                return None;
            }
            let rows = free_area.height.checked_sub(2 * INSET.vertical)?;
            let columns = width - 2 * INSET.horizontal;
            let lines = self.fitted(columns, if may_be_tight { rows } else { u16::MAX });
            let height = Constraint::Length(lines.len() as u16 + 2 * INSET.vertical);
            (lines.len() <= rows.into())
                .then(|| free_area.centered(Constraint::Length(width), height))
        };
        let first = |may_be_tight| free_areas.iter().find_map(|area| fit(area, may_be_tight));
        first(false).or_else(|| first(true))
    }

    fn title(&self) -> Line<'_> {
        let star = Span::styled(" ★ ", self.theme.caution());
        let heading = Span::styled(format!(" {} ", self.heading), self.theme.badge(Tone::Good));
        Line::from(vec![star.clone(), heading, star]).centered()
    }

    /// The card's text wrapped to `columns`, with as many of its blank lines as fit in `rows`.
    fn fitted(&self, columns: u16, rows: u16) -> Vec<Line<'static>> {
        let mut lines = vec![Line::default()];
        lines.extend(self.lines.iter().flat_map(|line| wrap(line, columns)));
        lines.push(Line::default());
        lines.extend(wrap(&self.footer, columns));
        lines.dedup_by(|one, other| one.width() == 0 && other.width() == 0);
        while lines.len() > rows.into()
            && let Some(index) = lines.iter().position(|line| line.width() == 0)
        {
            lines.remove(index);
        }
        lines
    }
}

impl Widget for &Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        Clear.render(area, buffer);
        rounded_box(self.theme.good().not_bold()).title(self.title()).render(area, buffer);
        let inside = area.inner(INSET);
        Paragraph::new(self.fitted(inside.width, inside.height)).centered().render(inside, buffer);
    }
}

/// Breaks a line between its words into rows of about equal length, keeping its styles.
fn wrap(line: &Line, columns: u16) -> Vec<Line<'static>> {
    text::with_styles_of(line, &text::wrap_evenly(&line.to_string(), columns))
}

#[cfg(test)]
mod tests;
