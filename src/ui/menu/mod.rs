//! Draws the menu, and finds what the mouse points at in it.

mod picture;
mod row;
mod sheet;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Position, Rect};
use ratatui::style::Style;

use super::legend::Legend;
use super::text::{self, width};
use super::{Theme, frame};
use crate::app::menu::{Item, Menu, Page};
use crate::app::{Action, App, Notice};

use crate::game::{Grade, Section, report};
use row::{Row, Value};
use sheet::{DIAL_COLUMNS, Sheet};

pub struct MenuView<'a> {
    app: &'a App,
    menu: &'a Menu,
    items: Vec<Item>,
    sheet: Sheet,
}

/// How a line of the records is set.
#[derive(Clone, Copy)]
enum Part {
    Heading,
    Text,
    Chart,
}

impl<'a> MenuView<'a> {
    pub fn new(app: &'a App, menu: &'a Menu, window: Rect) -> Self {
        Self { app, menu, items: menu.page.items(app.archive()), sheet: Sheet::new(window) }
    }

    pub fn draw(&self, theme: Theme, buffer: &mut Buffer) {
        let Sheet { frame, body, picture, detail, legend, .. } = self.sheet;
        frame::draw(
            frame,
            row::title(self.menu.page),
            (theme.quiet(), Style::new().bold()),
            buffer,
        );
        self.legend().draw(legend, theme, buffer);
        let in_hand =
            self.items.get(self.menu.cursor).map(|&item| Row::new(self.app, self.menu, item));
        match (self.menu.page, self.app.archive(), &in_hand, picture) {
            (Page::Records | Page::Unfinished, None, ..) => {
                say(buffer, body, "Reading the saved games...", Style::new());
            }
            (Page::Records, ..) => self.draw_records(theme, buffer),
            (Page::Unfinished, ..) if self.items.is_empty() => {
                say(buffer, body, "Nothing is left unfinished.", Style::new());
            }
            (.., Some(Row { picture: Some(position), .. }), Some(area)) => {
                picture::position(*position, area, theme, buffer);
            }
            (.., Some(area)) => picture::emblem(area, theme, buffer),
            _ => {}
        }
        self.draw_list(theme, buffer);

        let skipped = self.app.archive().and_then(|archive| archive.skipped.last());
        match (self.app.table().notice(), self.menu.page, skipped, in_hand) {
            (Some(Notice::Warning(warning)), ..)
            | (_, Page::Records, Some(warning), _)
            | (_, _, Some(warning), None) => {
                say(buffer, detail, &text::sentence(warning), theme.caution());
            }
            (.., Some(row)) => say(buffer, detail, &row.detail, Style::new()),
            _ => {}
        }
    }

    /// What a click means.
    pub fn clicked(&self, at: Position) -> Option<Action> {
        let mut rows = self.sheet.rows(self.items.len(), self.menu.cursor);
        let is_on_left_arrow = |row: Rect| (at.x + DIAL_COLUMNS).abs_diff(row.right()) <= 1;
        match rows.find(|(_, row)| row.contains(at)) {
            Some((index, row)) if is_on_left_arrow(row) => Some(Action::PickBack(index)),
            Some((index, _)) => Some(Action::Pick(index)),
            None if !self.sheet.frame.contains(at) => Some(Action::Close),
            None => self.legend().clicked(self.sheet.legend, at),
        }
    }

    /// How far the page of records can scroll.
    pub fn last_scroll(&self) -> u16 {
        (self.records().len() as u16).saturating_sub(self.sheet.body.height)
    }

    fn legend(&self) -> Legend {
        Legend { context: self.app.context(self.app.mode()), alignment: Alignment::Center }
    }

    fn draw_list(&self, theme: Theme, buffer: &mut Buffer) {
        let (count, cursor) = (self.items.len(), self.menu.cursor);
        for (index, area) in self.sheet.rows(count, cursor) {
            let Row { label, value, .. } = Row::new(self.app, self.menu, self.items[index]);
            let label = if self.menu.page == Page::Main {
                format!("{}  {label}", index + 1)
            } else {
                label
            };
            let (mark, style) =
                if index == cursor { ("► ", theme.accent()) } else { ("  ", Style::new()) };
            let column = text::write(
                buffer,
                area,
                (0, 0),
                text::clip(&format!("{mark}{label}"), area.width),
                style,
            );
            let (value, style) = match value {
                Value::None => continue,
                Value::Note(note) => (note, theme.quiet()),
                Value::Grade(grade @ Grade::Tried) => (grade.word().to_owned(), theme.quiet()),
                Value::Grade(grade) => (grade.word().to_owned(), theme.good()),
                Value::Dial(value) => {
                    (format!("◄{value:^0$}►", usize::from(DIAL_COLUMNS) - 2), style)
                }
            };
            if column + width(&value) < area.width {
                text::write(buffer, area, (area.width - width(&value), 0), &value, style);
            }
        }
        let in_view = self.sheet.in_view(count, cursor);
        self.draw_more(in_view.start > 0, in_view.end < count, theme, buffer);
    }

    fn records(&self) -> Vec<(String, Part)> {
        let columns = self.sheet.body.width;
        let sections = self
            .app
            .archive()
            .map(|archive| report(&archive.records, self.app.today(), columns < 54));
        let fitted = |line: String, part: Part| {
            let pieces = match part {
                _ if width(&line) <= columns => vec![line],
                Part::Chart => vec![text::clip(&line, columns).to_owned()],
                _ => {
                    text::wrap(&line, columns).iter().map(|piece| piece.trim().to_owned()).collect()
                }
            };
            pieces.into_iter().map(move |piece| (piece, part))
        };
        let mut lines = Vec::new();
        for Section { heading, lines: body, is_chart } in sections.unwrap_or_default() {
            let part = if is_chart { Part::Chart } else { Part::Text };
            lines.extend(fitted(heading, Part::Heading));
            lines.extend(body.into_iter().flat_map(|line| fitted(line, part)));
            lines.push((String::new(), Part::Text));
        }
        lines.pop();
        lines
    }

    fn draw_records(&self, theme: Theme, buffer: &mut Buffer) {
        let area = self.sheet.body;
        let lines = self.records();
        let last = lines.len().saturating_sub(area.height.into());
        let first = self.menu.cursor.min(last);
        for ((line, part), row) in lines.iter().skip(first).zip(0..area.height) {
            let style = match part {
                Part::Heading => Style::new().bold(),
                Part::Text => Style::new(),
                Part::Chart => theme.caution(),
            };
            text::write(buffer, area, (0, row), line, style);
        }
        self.draw_more(first > 0, first < last, theme, buffer);
    }

    /// Marks the frame where there is more to scroll to.
    fn draw_more(&self, above: bool, below: bool, theme: Theme, buffer: &mut Buffer) {
        let Sheet { frame, body, .. } = self.sheet;
        for (_, y, mark) in [(above, body.y, "▲"), (below, body.bottom().saturating_sub(1), "▼")]
            .into_iter()
            .filter(|(is_more, ..)| *is_more)
        {
            text::put(buffer, frame, (frame.x.into(), y.into()), mark, theme.accent());
        }
    }
}

fn say(buffer: &mut Buffer, area: Rect, words: &str, style: Style) {
    for (row, line) in (0..).zip(text::fit(&[words.to_owned()], area)) {
        text::write(buffer, area, (0, row), &line, style);
    }
}
