//! The picture and the words that are printed on quitting, and stay in the terminal's scrollback.

use hanoi::Position;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Padding, Paragraph, Widget};

use super::ansi::styled_text;
use super::miniature::Miniature;
use super::rounded_box;
use super::text::wrap_evenly;
use super::theme::{ColorDepth, Theme};

const MOST_ROWS: u16 = 12;
/// From this many columns, the speech bubble is beside the towers rather than below them.
const SIDE_BY_SIDE: u16 = 60;
const WIDEST_TOWERS: u16 = 42;
const WIDEST_QUIP: u16 = 44;
/// The most rows that the towers take, with their base.
const TALLEST_TOWERS: u16 = 8;
const SHORTEST_TOWERS: u16 = 3;
/// The columns that the speech bubble adds to its text.
const BUBBLE_COLUMNS: u16 = 4;
/// The rows that the speech bubble adds to its text.
const BUBBLE_ROWS: u16 = 2;
/// The line from the towers to the bubble, with a blank before it.
const TAIL: &str = " ──┤";
const TAIL_COLUMNS: u16 = 3;
/// The first word of every shell command that a line may hold.
const PROGRAM: &str = "hanoi";

/// The farewell as a picture: the towers as they were left, a heckle or a cheer in a speech bubble,
/// and some lines of notes in a quiet style.
pub struct Scene<'a> {
    pub position: Position,
    pub goal: Position,
    pub quip: &'a str,
    pub lines: &'a [String],
    pub is_win: bool,
    pub theme: Theme,
}

impl Scene<'_> {
    /// The scene as lines of text with colour codes, each ended by a line feed.
    ///
    /// Only a shell command can be longer than `columns`: the terminal wraps it, and it is still
    /// copied in one piece.
    pub fn to_ansi(&self, columns: u16) -> String {
        let columns = columns.max(1);
        let bare_quip = wrap_evenly(self.quip, columns).len() as u16;
        let notes = self.notes(columns, MOST_ROWS.saturating_sub(bare_quip));
        let rows = MOST_ROWS.saturating_sub(screen_rows(&notes, columns)).max(bare_quip);
        let mut scene = Buffer::empty(Rect::new(0, 0, columns, rows.min(MOST_ROWS)));
        let used = self.draw(&mut scene);
        self.theme.charset.restrict(&mut scene);

        let mut text = String::new();
        // The first spare row goes between the shell's prompt and the scene, and the second between
        // the scene and the notes.
        let spare = scene.area.height - used;
        if spare > 0 {
            text.push('\n');
        }
        for row in scene.content.chunks(columns.into()).take(used.into()) {
            text += &self.row_to_ansi(row);
        }
        if spare > 1 && !notes.is_empty() {
            text.push('\n');
        }
        for note in notes {
            let (prose, command) = split_command(&note);
            text.extend([&styled_text(prose, self.theme.quiet()), command, "\n"]);
        }
        text
    }

    /// Returns `self.lines` wrapped to `columns`. If they take more than `rows`, lines are dropped
    /// from the end, but never a line with a shell command.
    fn notes(&self, columns: u16, rows: u16) -> Vec<String> {
        let mut notes = Vec::new();
        for line in self.lines.iter().map(|line| self.theme.charset.spell(line.trim_end())) {
            if Span::raw(&line).width() <= columns.into() {
                notes.push(line);
                continue;
            }
            let (prose, command) = split_command(&line);
            notes.extend(wrap_evenly(prose.trim_end(), columns));
            notes.push(command.to_owned());
        }
        notes.retain(|note| !note.is_empty());
        while screen_rows(&notes, columns) > rows
            && let Some(last) = notes.iter().rposition(|note| split_command(note).1.is_empty())
        {
            notes.remove(last);
        }
        notes
    }

    /// Draws as much of the scene as fits, and returns the rows that it took.
    fn draw(&self, buffer: &mut Buffer) -> u16 {
        let area = buffer.area;
        let is_beside = area.width >= SIDE_BY_SIDE;
        let towers_width = WIDEST_TOWERS.min(if is_beside { area.width / 2 } else { area.width });
        let left = if is_beside { towers_width + TAIL_COLUMNS } else { 0 };
        let room = (area.width - left).saturating_sub(BUBBLE_COLUMNS);
        let quip = wrap_evenly(self.quip, room.min(WIDEST_QUIP));
        let longest = quip.iter().map(|row| Span::raw(row).width()).max().unwrap_or(0) as u16;
        let mut bubble =
            Rect::new(left, 0, longest + BUBBLE_COLUMNS, quip.len() as u16 + BUBBLE_ROWS);
        if bubble.height > area.height || bubble.right() > area.width {
            let rows = wrap_evenly(self.quip, area.width);
            let height = area.height.min(rows.len() as u16);
            bold(rows).render(area, buffer);
            return height;
        }

        let towers = Miniature::new(self.position, self.theme).goal(self.goal);
        let wanted = Miniature::full_height(self.position).min(TALLEST_TOWERS);
        let (tail, used) = if is_beside {
            let height = wanted.max(bubble.height).min(area.height);
            let [_, stand] =
                Layout::vertical([Constraint::Fill(1), Constraint::Length(wanted.min(height))])
                    .areas(Rect { width: towers_width, height, ..area });
            towers.render(stand, buffer);
            bubble.y = (height - bubble.height) / 2;
            (Some((left - TAIL_COLUMNS, bubble.y + bubble.height / 2, TAIL)), height)
        } else if area.height - bubble.height >= SHORTEST_TOWERS {
            bubble.y = wanted.min(area.height - bubble.height);
            towers.render(Rect { width: towers_width, height: bubble.y, ..area }, buffer);
            bubble.x = towers_width.saturating_sub(bubble.width) / 2;
            (Some((bubble.x + bubble.width / 2, bubble.y, "┴")), bubble.bottom())
        } else {
            (None, bubble.height)
        };

        let border = if self.is_win { self.theme.good() } else { self.theme.caution() }.not_bold();
        let block = rounded_box(border).padding(Padding::horizontal(1));
        bold(quip).block(block).render(bubble, buffer);
        if let Some((x, y, tail)) = tail {
            buffer.set_string(x, y, tail, border);
        }
        used
    }

    /// One row of the scene as a line of text. Without colour it has no codes at all.
    fn row_to_ansi(&self, cells: &[Cell]) -> String {
        let line: String = if self.theme.depth == ColorDepth::None {
            cells.iter().map(symbol_without_codes).collect()
        } else {
            let stretches = cells.chunk_by(|one, next| one.style() == next.style());
            let symbols = |stretch: &[Cell]| stretch.iter().map(Cell::symbol).collect::<String>();
            stretches.map(|stretch| styled_text(&symbols(stretch), stretch[0].style())).collect()
        };
        format!("{}\n", line.trim_end())
    }
}

/// The symbol to print for `cell` when there are no escape codes. Nothing can be reversed then, so
/// a reversed block is replaced by its complement.
fn symbol_without_codes(cell: &Cell) -> &str {
    match (cell.modifier.contains(Modifier::REVERSED), cell.symbol()) {
        (true, " ") => "█",
        (true, "▄") => "▀",
        (_, symbol) => symbol,
    }
}

fn bold(rows: Vec<String>) -> Paragraph<'static> {
    let rows = rows.into_iter().map(|row| Line::from(Span::styled(row, Style::new().bold())));
    Paragraph::new(rows.collect::<Vec<_>>())
}

/// Splits `line` into the text before its shell command, and the command. Either may be empty.
fn split_command(line: &str) -> (&str, &str) {
    let is_whole_word = |&start: &usize| {
        let (before, after) = (&line[..start], &line[start + PROGRAM.len()..]);
        (before.is_empty() || before.ends_with(' ')) && (after.is_empty() || after.starts_with(' '))
    };
    let start = line.match_indices(PROGRAM).map(|(start, _)| start).find(is_whole_word);
    line.split_at(start.unwrap_or(line.len()))
}

/// The number of rows that `lines` take once a terminal `columns` wide has wrapped them.
fn screen_rows(lines: &[String], columns: u16) -> u16 {
    lines.iter().map(|line| Span::raw(line).width().div_ceil(columns.into()) as u16).sum()
}

#[cfg(test)]
mod tests;
