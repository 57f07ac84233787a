//! What the pages of the menu have in common.

use hanoi::Position;
use ratatui::Frame;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};

use super::View;
use crate::input::Targets;
use crate::ui::list::{Item, ItemList};
use crate::ui::message::Message;
use crate::ui::miniature::Miniature;
use crate::ui::panel::Panel;

const LARGEST: Size = Size::new(84, 26);
const LIST_COLUMNS: u16 = 43;
const GAP: u16 = 3;
/// The least width of the picture beside the list. With less room, the picture is left out.
const PICTURE_COLUMNS: u16 = 28;
/// From this many rows inside the frame, the detail has a third row, and the list has a blank
/// row above and below it.
const ROOMY: u16 = 14;

/// A list in a frame, with a picture beside it and a few words on the selected item under it.
pub struct MenuPage {
    pub title: &'static str,
    pub items: Vec<Item>,
    pub selected: usize,
    pub detail: Message,
    /// The position to picture beside the list. If it is `None`, the emblem is shown: a single
    /// tower.
    pub picture: Option<Position>,
}

/// The parts of a page of the menu.
pub struct PageAreas {
    pub panel: Rect,
    pub body: Rect,
    pub detail: Rect,
}

impl PageAreas {
    pub fn new(window: Rect) -> Self {
        let panel = Panel::centered(window, LARGEST);
        let inner = Panel::inner(panel);
        let is_roomy = inner.height >= ROOMY;
        let detail_rows = if is_roomy { 3 } else { 2 }.min(inner.height / 3);
        let [body, detail] =
            inner.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(detail_rows)]));
        Self { panel, body: body.inner(Margin::new(0, is_roomy.into())), detail }
    }
}

impl MenuPage {
    /// Builds a page from `entries`: each item, with the detail to show while it is selected.
    pub fn new(
        title: &'static str,
        entries: impl Iterator<Item = (Item, String)>,
        selected: usize,
    ) -> Self {
        let (items, details): (Vec<_>, Vec<_>) = entries.unzip();
        let detail = details.get(selected).map(Message::plain).unwrap_or_default();
        Self { title, items, selected, detail, picture: None }
    }

    pub fn render(self, frame: &mut Frame, view: View) -> Targets {
        let (areas, theme) = (PageAreas::new(frame.area()), view.theme);
        let mut list_area = areas.body;
        if areas.body.width >= LIST_COLUMNS + GAP + PICTURE_COLUMNS {
            let layout =
                Layout::horizontal([Constraint::Length(LIST_COLUMNS), Constraint::Fill(1)]);
            let picture;
            [list_area, picture] = areas.body.layout(&layout.spacing(GAP));
            let miniature = self.picture.map(|position| Miniature::new(position, theme));
            frame.render_widget(miniature.unwrap_or(Miniature::emblem(theme)), picture);
        }
        let list = ItemList { items: &self.items, selected: self.selected, theme };
        let list_area = list_area.centered_vertically(Constraint::Max(list.height(list_area)));
        let (buttons, scroll) = list.render(list_area, frame.buffer_mut());
        let panel = Panel { title: self.title, scroll, keys: view.keys, theme };
        let mut targets = panel.draw(frame, areas.panel);
        targets.buttons.extend(buttons);
        frame.render_widget(view.notice().unwrap_or(self.detail), areas.detail);
        targets
    }
}
