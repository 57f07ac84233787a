//! Where the parts of the menu go.

use std::ops::Range;

use ratatui::layout::{Constraint, Margin, Rect};

const LARGEST: (u16, u16) = (84, 26);
const LIST_COLUMNS: u16 = 39;
/// A picture is not worth less.
const PICTURE_COLUMNS: u16 = 30;
/// A value between its two arrows.
pub const DIAL_COLUMNS: u16 = 11;

pub struct Sheet {
    pub frame: Rect,
    /// All the room above the detail.
    pub body: Rect,
    pub list: Rect,
    pub picture: Option<Rect>,
    pub detail: Rect,
    /// In the bottom edge of the frame.
    pub legend: Rect,
}

impl Sheet {
    pub fn new(window: Rect) -> Self {
        let frame = window.centered(Constraint::Max(LARGEST.0), Constraint::Max(LARGEST.1));

        let inside = frame.inner(Margin::new(if frame.width < 50 { 2 } else { 3 }, 1));
        let is_roomy = inside.height >= 14;
        let padding = u16::from(is_roomy);
        let detail_rows = if inside.width < 60 && is_roomy { 3 } else { 2 }.min(inside.height / 3);
        let detail = Rect { y: inside.bottom() - detail_rows, height: detail_rows, ..inside };
        let body = Rect {
            y: inside.y + padding,
            height: inside.height - detail_rows - 2 * padding,
            ..inside
        };
        let rest = body.width.saturating_sub(LIST_COLUMNS + 3);
        let picture =
            (rest >= PICTURE_COLUMNS).then(|| Rect { x: body.right() - rest, width: rest, ..body });
        let list = if picture.is_some() { Rect { width: LIST_COLUMNS, ..body } } else { body };
        let legend = Rect { y: inside.bottom(), height: inside.height.min(1), ..inside };
        Self { frame, body, list, picture, detail, legend }
    }

    /// The items that are in view, of so many, while one is in hand.
    pub fn in_view(&self, count: usize, cursor: usize) -> Range<usize> {
        let rows = usize::from(self.list.height).min(count);
        let first = cursor.saturating_sub(rows / 2).min(count - rows);
        first..first + rows
    }

    /// The row of each item in view. A short list is spread out.
    pub fn rows(&self, count: usize, cursor: usize) -> impl Iterator<Item = (usize, Rect)> {
        let list = self.list;
        let spread_out = (2 * count).saturating_sub(1) as u16;
        let (top, pitch) = match list.height.checked_sub(spread_out) {
            Some(spare) => (list.y + spare / 2, 2),
            None => (list.y, 1),
        };
        self.in_view(count, cursor)
            .zip((top..).step_by(pitch))
            .map(move |(index, y)| (index, Rect { y, height: 1, ..list }))
    }
}
