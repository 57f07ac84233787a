//! The card that announces a win.

use std::borrow::Cow;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Clear, Paragraph, Widget};

use super::theme::{Theme, Tone};

/// The most columns of a card among the posts, and of one that spans the sky above them.
pub const BESIDE_DISCS: u16 = 56;
pub const ABOVE_POSTS: u16 = 76;
const NARROWEST: u16 = 22;
/// A card is at least this wide where it can be, however little it says.
const COMFORTABLE: u16 = 36;
/// The border, and with it the blanks beside the text.
const INSET: Margin = Margin::new(3, 1);

/// A framed card. Its lines are wrapped and centred, and empty ones give way if rows are short.
pub struct Card<'a> {
    pub heading: Cow<'a, str>,
    pub lines: Vec<Line<'a>>,
    /// What to press next.
    pub footer: Line<'a>,
    pub theme: Theme,
}

impl Card<'_> {
    /// Where it goes: in the first clearing that holds it with its spacing, or else without.
    pub fn place(&self, clearings: &[Rect], widest: u16) -> Option<Rect> {
        let longest = self.lines.iter().chain([&self.footer]).map(Line::width).max().unwrap_or(0);
        let longest = longest.max(self.title().width()).min(widest.into()) as u16;
        let wanted = (longest + 2 * INSET.horizontal).clamp(COMFORTABLE, widest);
        let fit = |clearing: &Rect, may_be_tight: bool| {
            let width = wanted.min(clearing.width.saturating_sub(2));
            if width < if may_be_tight { NARROWEST } else { COMFORTABLE } {
                return None;
            }
            let rows = clearing.height.checked_sub(2 * INSET.vertical)?;
            let columns = width - 2 * INSET.horizontal;
            let lines = self.fitted(columns, if may_be_tight { rows } else { u16::MAX });
            let height = Constraint::Length(lines.len() as u16 + 2 * INSET.vertical);
            (lines.len() <= rows.into())
                .then(|| clearing.centered(Constraint::Length(width), height))
        };
        let first = |may_be_tight| clearings.iter().find_map(|area| fit(area, may_be_tight));
        first(false).or_else(|| first(true))
    }

    fn title(&self) -> Line<'_> {
        let star = Span::styled(" ★ ", self.theme.caution());
        let heading = Span::styled(format!(" {} ", self.heading), self.theme.badge(Tone::Good));
        Line::from(vec![star.clone(), heading, star]).centered()
    }

    /// The wrapped text, with as much of its spacing as there are rows for.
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
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.good().not_bold())
            .title(self.title())
            .render(area, buffer);
        let inside = area.inner(INSET);
        Paragraph::new(self.fitted(inside.width, inside.height)).centered().render(inside, buffer);
    }
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        (&self).render(area, buffer);
    }
}

/// Breaks a line between its words into rows of about equal length, keeping its styles.
fn wrap(line: &Line, columns: u16) -> Vec<Line<'static>> {
    let text = line.to_string();
    let mut searched = 0;
    let styled = |row: &str| {
        let start = searched + text[searched..].find(row).unwrap_or(0);
        searched = start + row.len();
        let mut span_start = 0;
        let parts = line.spans.iter().filter_map(|span| {
            let (from, to) = (span_start, span_start + span.content.len());
            span_start = to;
            let part =
                text.get(from.max(start)..to.min(searched)).filter(|part| !part.is_empty())?;
            Some(Span::styled(part.to_owned(), line.style.patch(span.style)))
        });
        parts.collect()
    };
    balanced(&text, columns).iter().map(String::as_str).map(styled).collect()
}

/// Wraps text as narrowly as it can without a further row, so that no word is left alone.
pub(super) fn balanced(text: &str, columns: u16) -> Vec<String> {
    let wrap_at = |columns: usize| {
        let options = textwrap::Options::new(columns.max(1));
        textwrap::wrap(text, options.word_splitter(textwrap::WordSplitter::NoHyphenation))
    };
    let mut rows = wrap_at(columns.into());
    if rows.len() > 1 {
        let longest_word = text.split(' ').map(textwrap::core::display_width).max().unwrap_or(0);
        let least = longest_word.max(textwrap::core::display_width(text) / (rows.len() + 1));
        let mut narrower = (least..columns.into()).map(wrap_at);
        rows = narrower.find(|narrower| narrower.len() == rows.len()).unwrap_or(rows);
    }
    rows.into_iter().map(String::from).collect()
}

#[cfg(test)]
mod tests;
