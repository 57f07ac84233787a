//! Fits words into the room there is.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::text::Line;
use textwrap::{Options, WordSplitter};

/// The columns that some text takes.
pub fn width(text: &str) -> u16 {
    textwrap::core::display_width(text) as u16
}

/// Breaks text into lines at each line feed and between its words.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let options = Options::new(columns.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// The lines of the first wording that fits, or else as much of the last as does.
pub fn fit(wordings: &[impl AsRef<str>], room: Size) -> Vec<String> {
    let mut lines = Vec::new();
    for wording in wordings {
        lines = wrap(wording.as_ref(), room.width);
        if lines.len() <= room.height.into() {
            break;
        }
    }
    lines.truncate(room.height.into());
    lines
}

/// As many whole words from the start of a line as fit.
pub fn clip(line: &str, columns: u16) -> &str {
    let shorter = line.rmatch_indices(' ').map(|(end, _)| &line[..end]);
    [line].into_iter().chain(shorter).find(|words| width(words) <= columns).unwrap_or_default()
}

/// Writes lines from the top left of an area. Rendering them as widgets would measure each first.
pub fn write(lines: &[Line], area: Rect, buffer: &mut Buffer) {
    for (line, row) in lines.iter().zip(area.intersection(buffer.area).rows()) {
        buffer.set_line(row.x, row.y, line, row.width);
    }
}
