//! Drawing that may reach outside its area, as a disc in flight does.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

/// Writes symbols of one cell each, leaving out whatever falls outside `clip`.
pub fn put(buffer: &mut Buffer, clip: Rect, (x, y): (i32, i32), symbols: &str, style: Style) {
    if !(clip.top().into()..clip.bottom().into()).contains(&y) {
        return;
    }
    let columns = i32::from(clip.left())..i32::from(clip.right());
    for (x, symbol) in (x..).zip(symbols.chars()).filter(|(x, _)| columns.contains(x)) {
        let cell = &mut buffer[(x as u16, y as u16)];
        cell.reset();
        cell.set_char(symbol).set_style(style);
    }
}
