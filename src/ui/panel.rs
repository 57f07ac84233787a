//! The frame around the help and each page of the menu.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Constraint, Margin, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Scrollbar, ScrollbarState, StatefulWidget, Widget};

use super::legend::Legend;
use super::{Keys, Theme};
use crate::app::Action;
use crate::input::{Scope, Targets};

/// In a panel with fewer columns than this, the text stands closer to the frame.
const NARROW: u16 = 50;

/// How far a page or a list is scrolled.
#[derive(Clone, Copy, Default)]
pub struct Scroll {
    /// The index of the first visible row.
    pub first: usize,
    /// The most that `first` can be. It is 0 if everything fits.
    pub last: usize,
}

/// A rounded box, with a title in its top edge, the legend in its bottom edge, and a scrollbar in
/// its right edge if there is more than fits.
pub struct Panel<'a> {
    title: &'a str,
    legend: Legend,
    scroll: Scroll,
    theme: Theme,
}

impl<'a> Panel<'a> {
    pub fn new(title: &'a str, scroll: Scroll, keys: Keys, theme: Theme) -> Self {
        let mut legend = Legend::new(keys, theme).alignment(Alignment::Center);
        if scroll.last == 0 && matches!(keys.scope, Scope::Help | Scope::Records) {
            legend = legend.without(Action::UP);
        }
        Self { title, legend, scroll, theme }
    }

    /// The area of a panel that is centred in `window` and no larger than `largest`.
    pub fn centered(window: Rect, largest: Size) -> Rect {
        window.centered(Constraint::Max(largest.width), Constraint::Max(largest.height))
    }

    pub fn inner(area: Rect) -> Rect {
        area.inner(Margin::new(if area.width < NARROW { 2 } else { 3 }, 1))
    }

    pub fn targets(&self, area: Rect) -> Targets {
        let buttons = self.legend.buttons(bottom_edge(area));
        Targets { buttons, panel: Some(area), ..Targets::default() }
    }
}

impl Widget for &Panel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let title = Span::styled(format!(" {} ", self.title), Style::reset()).bold();
        let block = Block::bordered().border_type(BorderType::Rounded);
        block
            .border_style(self.theme.quiet())
            .title(Line::from(title).centered())
            .render(area, buffer);
        Widget::render(&self.legend, bottom_edge(area), buffer);
        if self.scroll.last > 0 && area.width > 0 {
            let mut state = ScrollbarState::new(self.scroll.last + 1).position(self.scroll.first);
            Scrollbar::default()
                .track_symbol(None)
                .thumb_symbol("┃")
                .style(self.theme.accent())
                .render(area.inner(Margin::new(0, 1)), buffer, &mut state);
        }
    }
}

fn bottom_edge(area: Rect) -> Rect {
    area.inner(Margin::new(1, 0)).rows().skip(1).last().unwrap_or_default()
}
