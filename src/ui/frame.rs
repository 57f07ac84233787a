//! The rounded box around the help, the menu and the card of a win.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType, Widget};

use super::text;

pub fn draw(area: Rect, title: &str, (border, lettering): (Style, Style), buffer: &mut Buffer) {
    Block::bordered().border_type(BorderType::Rounded).border_style(border).render(area, buffer);
    let title = format!(" {title} ");
    if text::width(&title) + 2 <= area.width {
        text::centre(buffer, area, 0, &title, lettering);
    }
}
