//! The row of keys worth pressing now.

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::Theme;
use super::text::{self, width};
use crate::app::keys::{Binding, Context};

const GAP: u16 = 2;

pub struct Legend {
    pub context: Context,
    pub alignment: Alignment,
    pub theme: Theme,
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
}

fn row_width(bindings: &[&Binding]) -> u16 {
    let each =
        bindings.iter().map(|binding| width(binding.label) + 1 + width(binding.legend) + GAP);
    each.sum::<u16>().saturating_sub(GAP)
}

impl Widget for Legend {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let listed = self.context.bindings().iter().filter(|binding| !binding.legend.is_empty());
        let mut bindings: Vec<_> = listed.collect();
        while row_width(&bindings) > area.width {
            bindings.remove(bindings.len().saturating_sub(3));
        }
        let mut column = match self.alignment {
            Alignment::Left => 0,
            Alignment::Center => (area.width - row_width(&bindings)) / 2,
            Alignment::Right => area.width - row_width(&bindings),
        };
        for binding in bindings {
            column = text::write(buffer, area, (column, 0), binding.label, self.theme.accent());
            column = text::write(buffer, area, (column + 1, 0), binding.legend, Style::new()) + GAP;
        }
    }
}
