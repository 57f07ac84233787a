//! A list of items to choose from, in groups with headings.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::panel::Scroll;
use super::{Theme, text};
use crate::app::{Action, Direction};

/// The width of a [`Value::Choice`] with its two arrows, in columns.
const CHOICE_COLUMNS: u16 = 13;
/// The width of the area around a choice's left arrow in which a click picks the previous value.
const ARROW_COLUMNS: u16 = 3;

pub struct Item {
    /// The heading to show above the item, if it is the first of a group.
    pub heading: Option<&'static str>,
    pub label: String,
    pub value: Value,
}

impl Item {
    /// An item with no heading, and with `note` at its right.
    pub fn noted(label: impl Into<String>, note: Span<'static>) -> Self {
        Self { heading: None, label: label.into(), value: Value::Note(note) }
    }
}

/// What is shown at the right of an item.
pub enum Value {
    /// A few words about the item, which may be empty.
    Note(Span<'static>),
    /// The current one of several values, drawn between arrows that change it.
    Choice(String),
}

pub struct ItemList<'a> {
    pub items: &'a [Item],
    /// The index of the first of `items`, if they are a part of a longer list, and otherwise 0.
    pub first: usize,
    pub selected: usize,
    pub theme: Theme,
}

impl ItemList<'_> {
    /// The rows that the list takes when it need not scroll.
    pub fn height(&self, room: Rect) -> u16 {
        self.rows(room).len() as u16
    }

    /// Draws the list, and returns what a click does on each part of it and how far it is scrolled.
    /// While it scrolls, the selected item stays in the middle.
    pub fn render(&self, area: Rect, buffer: &mut Buffer) -> (Vec<(Rect, Action)>, Scroll) {
        let rows = self.rows(area);
        let selected = rows.iter().position(|&(_, index)| index == Some(self.selected));
        let wanted = (selected.unwrap_or(0) as u16).saturating_sub(area.height / 2);
        let scroll = Scroll::new(wanted, rows.len() as u16, area);
        let mut buttons = Vec::new();
        for ((line, index), row) in rows.into_iter().skip(scroll.first.into()).zip(area.rows()) {
            line.render(row, buffer);
            let Some(index) = index else { continue };
            if let Value::Choice(_) = self.items[index - self.first].value {
                let x = row.right().saturating_sub(CHOICE_COLUMNS + 1);
                let left_arrow = Rect { x, width: ARROW_COLUMNS, ..row };
                buttons.push((left_arrow, Action::ClickArrow(index, Direction::Backwards)));
                buttons.push((row, Action::ClickArrow(index, Direction::Forwards)));
            } else {
                buttons.push((row, Action::ClickItem(index)));
            }
        }
        (buttons, scroll)
    }

    /// Returns every row of the list, each with the index of its item, or with `None` for a heading
    /// or a blank row. Blank rows separate the groups or, in a list with no groups, the items,
    /// if the list then fits in `area`.
    fn rows(&self, area: Rect) -> Vec<(Line<'_>, Option<usize>)> {
        let headings = self.items.iter().filter(|item| item.heading.is_some()).count();
        let groups = if headings == 0 { self.items.len() } else { headings };
        let is_spaced_out = self.items.len() + headings + groups <= usize::from(area.height) + 1;
        let mut rows = Vec::new();
        for (index, item) in (self.first..).zip(self.items) {
            if is_spaced_out && !rows.is_empty() && (headings == 0 || item.heading.is_some()) {
                rows.push((Line::default(), None));
            }
            if let Some(heading) = item.heading {
                rows.push((Span::styled(heading, self.theme.quiet().bold()).into(), None));
            }
            rows.push((self.line(item, index == self.selected, area.width), Some(index)));
        }
        rows
    }

    /// An item's label, with its value at the right. A long label loses words to make room for the
    /// value, as long as it keeps half the row.
    fn line(&self, item: &Item, is_selected: bool, columns: u16) -> Line<'static> {
        let (pointer, style) =
            if is_selected { ("►", self.theme.accent()) } else { (" ", Style::new()) };
        let value = match &item.value {
            Value::Note(note) => note.clone(),
            Value::Choice(value) => {
                Span::styled(format!("◄{value:^0$}►", usize::from(CHOICE_COLUMNS) - 2), style)
            }
        };
        let beside_value = columns.saturating_sub(value.width() as u16 + 1);
        let room = if beside_value >= columns / 2 { beside_value } else { columns };
        let mut label = format!("{pointer} {}", item.label);
        if text::width(&label) > room {
            label = format!("{}…", text::clip(&label, room.saturating_sub(1)));
        }
        let label = Span::styled(label, style);
        match usize::from(columns).saturating_sub(label.width() + value.width()) {
            0 => label.into(),
            gap => vec![label, " ".repeat(gap).into(), value].into(),
        }
    }
}
