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
    pub label: String,
    pub value: Value,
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
    /// The items that are in view. The selected one stays in the middle while the list scrolls.
    pub fn in_view(&self, area: Rect) -> Range<usize> {
        let rows = usize::from(area.height).min(self.items.len());
        let first = self.selected.saturating_sub(rows / 2).min(self.items.len() - rows);
        first..first + rows
    }

    /// What a click does on each part of it.
    pub fn buttons(&self, area: Rect) -> Vec<(Rect, Action)> {
        let mut buttons = Vec::new();
        for (index, row) in self.rows(area) {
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

    /// The row of each item in view. A short list is centred, with a blank row between its items.
    fn rows(&self, area: Rect) -> impl Iterator<Item = (usize, Rect)> {
        let spaced_out = (2 * self.items.len()).saturating_sub(1) as u16;
        let (skipped, step) = match area.height.checked_sub(spaced_out) {
            Some(spare) => (spare / 2, 2),
            None => (0, 1),
        };
        self.in_view(area).zip(area.rows().skip(skipped.into()).step_by(step))
    }
}

impl Widget for &ItemList<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (index, row) in self.rows(area) {
            let Item { label, value } = &self.items[index];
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
