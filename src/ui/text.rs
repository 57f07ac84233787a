//! Measures, wraps and clips text.

use std::mem::replace;

use ratatui::text::{Line, Span};
use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

/// The number of columns that `text` takes.
pub fn width(text: &str) -> u16 {
    textwrap::core::display_width(text) as u16
}

/// Breaks text into rows at each line feed and between its words.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    let options = Options::new(columns.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
    let options = options.word_separator(WordSeparator::Custom(words));
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// The pieces of `line` between which a row may end. A post or a disc stays with its number.
fn words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let may_end_row = move |&end: &usize| {
        let is_named =
            ["post ", "Post ", "disc ", "Disc "].iter().any(|noun| line[..end].ends_with(noun));
        line[end..].starts_with(|next: char| next != ' ' && !(is_named && next.is_ascii_digit()))
    };
    let ends =
        line.match_indices(' ').map(|(at, _)| at + 1).filter(may_end_row).chain([line.len()]);
    Box::new(ends.scan(0, |start, end| Some(Word::from(&line[replace(start, end)..end]))))
}

/// Wraps `text` into as many rows as [`wrap`] would, but as narrowly as possible, so that the last
/// row is not left with a single word.
pub fn wrap_evenly(text: &str, columns: u16) -> Vec<String> {
    let rows = wrap(text, columns);
    let longest_word = text.split(' ').map(width).max().unwrap_or(0);
    let narrowest = longest_word.max(width(text) / (rows.len() as u16 + 1));
    let mut narrower = (narrowest..columns).map(|columns| wrap(text, columns));
    narrower.find(|narrower| narrower.len() == rows.len()).unwrap_or(rows)
}

/// The text of a line with its line feeds, which `Line::to_string` would drop.
pub fn unstyled(line: &Line) -> String {
    line.iter().map(|span| &*span.content).collect()
}

/// Restores the styles of `line` to `rows`, which are the text of `line` after wrapping.
pub fn with_styles_of(line: &Line, rows: &[String]) -> Vec<Line<'static>> {
    let text = unstyled(line);
    let mut row_end = 0;
    let styled = |row: &String| {
        let row_start = row_end + text[row_end..].find(row).unwrap_or(0);
        row_end = row_start + row.len();
        let mut span_end = 0;
        let parts = line.spans.iter().filter_map(|span| {
            let span_start = span_end;
            span_end += span.content.len();
            let part = text.get(span_start.max(row_start)..span_end.min(row_end))?;
            (!part.is_empty()).then(|| Span::styled(part.to_owned(), line.style.patch(span.style)))
        });
        parts.collect()
    };
    rows.iter().map(styled).collect()
}

/// Returns as many whole words from the start of `line` as fit in `columns`.
pub fn clip(line: &str, columns: u16) -> &str {
    let shorter = line.rmatch_indices(' ').map(|(end, _)| &line[..end]);
    [line].into_iter().chain(shorter).find(|words| width(words) <= columns).unwrap_or_default()
}
