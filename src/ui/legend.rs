//! The legend: the row that lists the keys most worth pressing now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::text::width;
use super::{Keys, Theme};
use crate::app::Action;

/// The columns between two items.
const GAP: u16 = 2;
/// How many items at the end of the legend are dropped last when it does not fit. They are usually
/// the help, and quitting or going back.
const ESSENTIAL: usize = 2;

/// One entry of the legend: one or more keys, and the word for what they do.
struct LegendItem {
    keys: Vec<(Action, String)>,
    word: String,
}

impl LegendItem {
    fn width(&self) -> u16 {
        self.keys.iter().map(|(_, key)| width(key) + 1).sum::<u16>() + width(&self.word)
    }
}

pub struct Legend {
    items: Vec<LegendItem>,
    /// How many items, besides the essential ones, the legend asks room for when it shares its row
    /// with the message.
    pub items_kept: usize,
    theme: Theme,
}

impl Legend {
    /// The legend of the screen that `keys` belong to.
    pub fn new(keys: Keys, theme: Theme) -> Self {
        let groups = keys.scope.groups().into_iter();
        let items = groups.filter_map(|group| item(keys, group.actions, group.legend?)).collect();
        Self { items, items_kept: 0, theme }
    }

    /// Adds an item for `action` to the start of the legend, replacing any item that the legend has
    /// for it. The legend asks room for the new item even when it shares its row with the message.
    pub fn put_first(&mut self, keys: Keys, action: Action, word: impl Into<String>) {
        self.remove(action);
        self.items.splice(..0, item(keys, &[action], word));
        self.items_kept += 1;
    }

    /// Adds "any key go on" to the start of the legend. Clicking those words goes on too.
    pub fn put_any_key_first(&mut self) {
        let keys = vec![(Action::Confirm, "any key".to_owned())];
        self.items.insert(0, LegendItem { keys, word: "go on".into() });
        self.items_kept += 1;
    }

    /// Removes the item whose first key is for `action`.
    pub fn remove(&mut self, action: Action) {
        self.items.retain(|item| item.keys[0].0 != action);
    }

    /// The columns that the legend asks for when it shares its row with the message.
    pub fn shared_width(&self) -> u16 {
        total_width(&self.kept_items(self.items_kept))
    }

    /// Draws as many items as fit in `area`, and returns the clickable area of each key with its
    /// action. In `u undo`, a click on either `u` or `undo` counts.
    pub fn render(&self, area: Rect, align: Alignment, buffer: &mut Buffer) -> Vec<(Rect, Action)> {
        let mut items = self.kept_items(self.items.len());
        while total_width(&items) > area.width {
            items.remove(items.len().saturating_sub(ESSENTIAL + 1));
        }
        let spare = area.width - total_width(&items);
        let mut x = match align {
            Alignment::Left => area.x,
            Alignment::Center => area.x + spare / 2,
            Alignment::Right => area.x + spare,
        };
        let row = Rect { x, width: area.width - spare, height: area.height.min(1), ..area };
        // A centred legend lies in a panel's border, so blank the border under it and a column on
        // each side.
        if align == Alignment::Center && !row.is_empty() {
            let padded = row.outer(Margin::new(1, 0)).intersection(area);
            " ".repeat(padded.width.into()).render(padded, buffer);
        }
        let mut buttons = Vec::new();
        for item in items {
            for (index, (action, key)) in item.keys.iter().enumerate() {
                let mut line = Line::from(Span::styled(format!("{key} "), self.theme.accent()));
                if index + 1 == item.keys.len() {
                    line.push_span(Span::styled(&item.word, Style::reset()));
                }
                let button = Rect { x, width: line.width() as u16, ..row };
                line.render(button, buffer);
                buttons.push((button, *action));
                x += button.width;
            }
            x += GAP;
        }
        buttons
    }

    /// The first `others` items that are not essential, followed by the essential items.
    fn kept_items(&self, others: usize) -> Vec<&LegendItem> {
        let (optional, essential) = self.items.split_at(self.items.len().saturating_sub(ESSENTIAL));
        optional.iter().take(others).chain(essential).collect()
    }
}

/// The item for those of `actions` that have a key, or `None` if none of them has one.
fn item(keys: Keys, actions: &[Action], word: impl Into<String>) -> Option<LegendItem> {
    let labelled = actions.iter().filter_map(|&action| Some((action, keys.label(action)?)));
    let keys: Vec<_> = labelled.collect();
    (!keys.is_empty()).then(|| LegendItem { keys, word: word.into() })
}

fn total_width(items: &[&LegendItem]) -> u16 {
    items.iter().map(|item| item.width() + GAP).sum::<u16>().saturating_sub(GAP)
}
