//! The list on a page of the menu.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Theme, text};
use crate::app::{Action, Direction};

/// A setting's value with its two arrows.
const CHOICE_COLUMNS: u16 = 13;
/// How much of that a click may hit to go backwards.
const ARROW_COLUMNS: u16 = 3;

pub struct Item {
    /// The heading of the group that it is the first of.
    pub heading: Option<&'static str>,
    pub label: String,
    pub value: Value,
}

impl Item {
    pub fn new(label: impl Into<String>, value: Value) -> Self {
        Self { heading: None, label: label.into(), value }
    }
}

/// What a row of the list holds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum RowContent {
    Blank,
    Heading(&'static str),
    Item(usize),
}

/// What stands at the right of an item.
pub enum Value {
    None,
    Note(Span<'static>),
    /// One of several, which the arrows go through.
    Choice(String),
}

pub struct ItemList<'a> {
    pub items: &'a [Item],
    pub selected: usize,
    pub theme: Theme,
}

impl ItemList<'_> {
    /// Whether there is more to scroll to, above and below.
    pub fn more(&self, area: Rect) -> [bool; 2] {
        let entries = self.entries(area);
        let in_view = self.in_view(&entries, area);
        [in_view.start > 0, in_view.end < entries.len()]
    }

    /// What a click does on each part of it.
    pub fn buttons(&self, area: Rect) -> Vec<(Rect, Action)> {
        let mut buttons = Vec::new();
        for (entry, row) in self.rows(area) {
            let RowContent::Item(index) = entry else { continue };
            if let Value::Choice(_) = self.items[index].value {
                let x = row.right().saturating_sub(CHOICE_COLUMNS + 1);
                let left_arrow = Rect { x, width: ARROW_COLUMNS, ..row };
                buttons.push((left_arrow, Action::PickAndChange(index, Direction::Backwards)));
                buttons.push((row, Action::PickAndChange(index, Direction::Forwards)));
            } else {
                buttons.push((row, Action::Pick(index)));
            }
        }
        buttons
    }

    /// A blank row parts the groups, or in a short list without any, the items.
    fn entries(&self, area: Rect) -> Vec<RowContent> {
        let is_spaced_out = 2 * self.items.len() <= usize::from(area.height) + 1
            && self.items.iter().all(|item| item.heading.is_none());
        let mut entries = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            if index > 0 && (is_spaced_out || item.heading.is_some()) {
                entries.push(RowContent::Blank);
            }
            entries.extend(item.heading.map(RowContent::Heading));
            entries.push(RowContent::Item(index));
        }
        entries
    }

    /// The selected item stays in the middle while the list scrolls.
    fn in_view(&self, entries: &[RowContent], area: Rect) -> Range<usize> {
        let rows = usize::from(area.height).min(entries.len());
        let selected = entries.iter().position(|&entry| entry == RowContent::Item(self.selected));
        let first = selected.unwrap_or(0).saturating_sub(rows / 2).min(entries.len() - rows);
        first..first + rows
    }

    /// The entries in view, each with its row. A short list is centred.
    fn rows(&self, area: Rect) -> Vec<(RowContent, Rect)> {
        let entries = self.entries(area);
        let shown = &entries[self.in_view(&entries, area)];
        let rows = area.rows().skip((usize::from(area.height) - shown.len()) / 2);
        shown.iter().copied().zip(rows).collect()
    }
}

impl Widget for &ItemList<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (entry, row) in self.rows(area) {
            if let RowContent::Heading(heading) = entry {
                Span::styled(heading, self.theme.quiet().bold()).render(row, buffer);
            }
            let RowContent::Item(index) = entry else { continue };
            let Item { label, value, .. } = &self.items[index];
            let (mark, style) = if index == self.selected {
                ("►", self.theme.accent())
            } else {
                (" ", Style::new())
            };
            let label = format!("{mark} {label}");
            let label = Span::styled(text::clip(&label, row.width), style);
            let value = match value {
                Value::None => Span::default(),
                Value::Note(note) => note.clone(),
                Value::Choice(value) => {
                    Span::styled(format!("◄{value:^0$}►", usize::from(CHOICE_COLUMNS) - 2), style)
                }
            };
            if label.width() + value.width() < row.width.into() {
                Line::from(value).right_aligned().render(row, buffer);
            }
            label.render(row, buffer);
        }
    }
}
