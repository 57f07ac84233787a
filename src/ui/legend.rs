//! The row of keys worth pressing now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;

use super::Theme;
use super::text::{self, width};
use crate::app::Action;
use crate::app::keys::{Binding, Context};

const GAP: u16 = 2;

pub struct Legend {
    pub context: Context,
    pub alignment: Alignment,
}

impl Legend {
    /// The room to keep for it when it shares a row. In play that is for help and the way out.
    pub fn least_width(context: Context) -> u16 {
        match context {
            Context::Watch => 64,
            Context::Review => 42,
            Context::Won => 23,
            _ => 16,
        }
    }

    pub fn draw(&self, area: Rect, theme: Theme, buffer: &mut Buffer) {
        for (binding, place) in self.places(area) {
            // The spaces around it make a gap in a frame.
            let padded = format!(" {} {} ", binding.label, binding.legend);
            text::put(
                buffer,
                area,
                (i32::from(place.x) - 1, place.y.into()),
                &padded,
                Style::new(),
            );
            text::write(buffer, place, (0, 0), binding.label, theme.accent());
        }
    }

    /// What a click means, if it is on one of the keys.
    pub fn clicked(&self, area: Rect, at: Position) -> Option<Action> {
        self.places(area).find(|(_, place)| place.contains(at))?.0.clicked()
    }

    /// The keys that fit, each with its place.
    fn places(&self, area: Rect) -> impl Iterator<Item = (&'static Binding, Rect)> {
        let each = |binding: &Binding| width(binding.label) + 1 + width(binding.legend);
        let all = |bindings: &[&Binding]| {
            bindings.iter().map(|binding| each(binding) + GAP).sum::<u16>().saturating_sub(GAP)
        };
        let listed = self.context.bindings().iter().filter(|binding| !binding.legend.is_empty());
        let mut bindings: Vec<_> = listed.collect();
        while all(&bindings) > area.width {
            bindings.remove(bindings.len().saturating_sub(3));
        }
        let mut x = area.x
            + match self.alignment {
                Alignment::Left => 0,
                Alignment::Center => (area.width - all(&bindings)) / 2,
                Alignment::Right => area.width - all(&bindings),
            };
        bindings.into_iter().map(move |binding| {
            let place = Rect { x, width: each(binding), ..area };
            x += place.width + GAP;
            (binding, place)
        })
    }
}
