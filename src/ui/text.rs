//! Fits words into the room there is, without cutting any.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

pub fn width(text: &str) -> u16 {
    text.chars().count() as u16
}

/// Breaks text into lines at each line feed and between its words. A word wider than a line is left out.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    text.split('\n').flat_map(|paragraph| fill(paragraph, columns)).collect()
}

fn fill(text: &str, columns: u16) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ').filter(|word| width(word) <= columns) {
        match lines.last_mut() {
            Some(line) if width(line) + 1 + width(word) <= columns => line.extend([" ", word]),
            _ => lines.push(word.to_owned()),
        }
    }
    lines
}

/// A warning that would follow `hanoi:`, made to stand alone on the screen.
pub fn sentence(warning: &str) -> String {
    // Scripts from here on may take two cells a character, which would shift the rest of the row.
    let mut text = warning.replace(|character| character >= '\u{1100}', "?") + ".";
    let starts_with_file = warning.split(' ').next().is_some_and(|word| word.contains('.'));
    if let Some(initial) = text.get_mut(..1).filter(|_| !starts_with_file) {
        initial.make_ascii_uppercase();
    }
    text
}

/// As many whole words from the start of a line as fit.
pub fn clip(line: &str, columns: u16) -> &str {
    let gaps = line.rmatch_indices(' ').map(|(end, _)| &line[..end]);
    [line].into_iter().chain(gaps).find(|words| width(words) <= columns).unwrap_or_default()
}

/// The lines of the first wording that fits, or else as much of the last as does.
pub fn fit(wordings: &[String], area: Rect) -> Vec<String> {
    let mut lines = Vec::new();
    for wording in wordings {
        lines = wrap(wording, area.width);
        if lines.len() <= area.height.into() {
            break;
        }
    }
    lines.truncate(area.height.into());
    lines
}

/// Writes text that is one cell a character, leaving out whatever falls outside `clip`.
pub fn put(buffer: &mut Buffer, clip: Rect, (x, y): (i32, i32), text: &str, style: Style) {
    if !(clip.top().into()..clip.bottom().into()).contains(&y) {
        return;
    }
    let columns = i32::from(clip.left())..i32::from(clip.right());
    for (x, character) in (x..).zip(text.chars()).filter(|(x, _)| columns.contains(x)) {
        let cell = &mut buffer[(x as u16, y as u16)];
        cell.reset();
        cell.set_char(character).set_style(style);
    }
}

/// Writes text from a column of one of an area's rows, and returns the column after it.
pub fn write(
    buffer: &mut Buffer,
    area: Rect,
    (column, row): (u16, u16),
    text: &str,
    style: Style,
) -> u16 {
    put(buffer, area, (i32::from(area.x + column), i32::from(area.y + row)), text, style);
    column + width(text)
}

/// Writes text in the middle of one of an area's rows.
pub fn centre(buffer: &mut Buffer, area: Rect, row: u16, text: &str, style: Style) {
    write(buffer, area, (area.width.saturating_sub(width(text)) / 2, row), text, style);
}
