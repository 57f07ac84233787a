//! The legend: the row that lists the keys most worth pressing now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::text::width;
use super::{Keys, Theme};
use crate::app::Action;

const GAP: &str = "  ";
/// How many items at the end of the legend are dropped last when it does not fit. They are usually
/// the help, and quitting or going back.
const ESSENTIAL: usize = 2;

/// One entry of the legend: one or more keys, and the word for what they do.
#[derive(Clone)]
struct LegendItem {
    keys: Vec<(Action, String)>,
    word: &'static str,
}

impl LegendItem {
    fn width(&self) -> u16 {
        self.keys.iter().map(|(_, key)| width(key) + 1).sum::<u16>() + width(self.word)
    }
}

#[derive(Clone)]
pub struct Legend {
    items: Vec<LegendItem>,
    /// How many items, besides the essential ones, the legend asks room for when it shares its row
    /// with the message.
    items_kept: usize,
    alignment: Alignment,
    theme: Theme,
}

impl Legend {
    /// The legend of the screen that `keys` belong to.
    pub fn new(keys: Keys, theme: Theme) -> Self {
        let mut legend =
            Self { items: Vec::new(), items_kept: 0, alignment: Alignment::Left, theme };
        for group in keys.scope.groups() {
            legend.items.extend(group.legend.and_then(|word| item(keys, group.actions, word)));
        }
        legend
    }

    /// Adds an item for `actions` to the start of the legend, replacing any item that the legend
    /// has for them. The legend asks room for the new item even when it shares its row with the
    /// message.
    pub fn leading(mut self, keys: Keys, actions: &[Action], word: &'static str) -> Self {
        self.items.retain(|item| !actions.contains(&item.keys[0].0));
        self.items.splice(..0, item(keys, actions, word));
        self.items_kept += 1;
        self
    }

    /// Adds "any key go on" to the start of the legend. Clicking those words goes on too.
    pub fn any_key_goes_on(mut self) -> Self {
        let keys = vec![(Action::Confirm, "any key".to_owned())];
        self.items.insert(0, LegendItem { keys, word: "go on" });
        self.items_kept += 1;
        self
    }

    /// Removes the item whose first key is for `action`.
    pub fn without(mut self, action: Action) -> Self {
        self.items.retain(|item| item.keys[0].0 != action);
        self
    }

    /// Sets how many items, besides the essential ones, the legend asks room for in a shared row.
    pub fn keeping(self, items_kept: usize) -> Self {
        Self { items_kept, ..self }
    }

    /// The columns that the legend asks for when it shares its row with the message.
    pub fn shared_width(&self) -> u16 {
        total_width(&self.kept_items(self.items_kept))
    }

    pub fn alignment(self, alignment: Alignment) -> Self {
        Self { alignment, ..self }
    }

    /// The clickable areas of the legend when it is drawn in `area`, each with its action. An
    /// item's word is part of the area of the key before it.
    pub fn buttons(&self, area: Rect) -> Vec<(Rect, Action)> {
        let (items, row) = self.place(area);
        let mut x = row.x;
        let mut buttons = Vec::new();
        for item in items {
            for (index, (action, key)) in item.keys.iter().enumerate() {
                let is_last = index + 1 == item.keys.len();
                let columns = width(key) + 1 + if is_last { width(item.word) } else { 0 };
                buttons.push((Rect { x, width: columns, ..row }, *action));
                x += columns;
            }
            x += width(GAP);
        }
        buttons
    }

    /// The first `others` items that are not essential, followed by the essential items.
    fn kept_items(&self, others: usize) -> Vec<&LegendItem> {
        let (optional, essential) = self.items.split_at(self.items.len().saturating_sub(ESSENTIAL));
        optional.iter().take(others).chain(essential).collect()
    }

    /// Returns the items that fit in `area`, and the part of `area` that they take.
    fn place(&self, area: Rect) -> (Vec<&LegendItem>, Rect) {
        let mut items = self.kept_items(self.items.len());
        while total_width(&items) > area.width {
            items.remove(items.len().saturating_sub(ESSENTIAL + 1));
        }
        let spare = area.width - total_width(&items);
        let x = match self.alignment {
            Alignment::Left => area.x,
            Alignment::Center => area.x + spare / 2,
            Alignment::Right => area.x + spare,
        };
        (items, Rect { x, width: area.width - spare, height: area.height.min(1), ..area })
    }
}

impl Widget for &Legend {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (items, row) = self.place(area);
        let mut line = Line::default();
        for item in items {
            for (_, key) in &item.keys {
                line.push_span(Span::styled(format!("{key} "), self.theme.accent()));
            }
            line.push_span(Span::styled(item.word, Style::reset()));
            line.push_span(GAP);
        }
        // A centred legend lies in a panel's border, so set it off with a space on each side.
        if self.alignment == Alignment::Center && !row.is_empty() {
            let padded = Rect { x: row.x.saturating_sub(1), width: row.width + 2, ..row };
            Line::from(" ".repeat(padded.width.into())).render(padded.intersection(area), buffer);
        }
        line.render(row, buffer);
    }
}

fn item(keys: Keys, actions: &[Action], word: &'static str) -> Option<LegendItem> {
    let labelled = actions.iter().filter_map(|&action| Some((action, keys.label(action)?)));
    let keys: Vec<_> = labelled.collect();
    (!keys.is_empty()).then_some(LegendItem { keys, word })
}

fn total_width(items: &[&LegendItem]) -> u16 {
    items.iter().map(|item| item.width() + width(GAP)).sum::<u16>().saturating_sub(width(GAP))
}
