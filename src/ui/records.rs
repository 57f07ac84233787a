//! The sheet of records, which starts with the streak, the best rush and the ladder.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Row, Table, Widget};

use super::bars::{Bar, Bars};
use super::big_number::BigNumber;
use super::status::figure;
use super::{Theme, text};
use crate::deal::LADDER;
use crate::records::{Grade, RushKind, Summary};
use crate::wording::{bests_tables, grouped, other_records, rules_in_brief};

/// The height of a number in large digits with its caption, in rows.
const LARGE_ROWS: u16 = 5;
const CHART_ROWS: u16 = 7;
/// A chart with fewer bars than this is left out, since it would show no trend.
const FEWEST_BARS: usize = 3;
/// The fewest columns for the numbers in large digits, the tables' full headings, and two charts
/// side by side.
const WIDE: u16 = 60;
const DISCS_COLUMNS: u16 = 5;
/// The fraction of the discs' colour ramp that the bars use.
const RAMP_USED: f32 = 0.6;

pub struct RecordsSheet<'a> {
    pub summary: &'a Summary,
    pub today: Date,
    pub theme: Theme,
}

impl RecordsSheet<'_> {
    /// Draws the whole sheet into a new buffer, which is `columns` wide and as tall as it needs.
    pub fn to_buffer(&self, columns: u16) -> Buffer {
        let mut sheet = Buffer::empty(Rect::new(0, 0, columns, 0));
        self.add_highlights(&mut sheet);
        self.add_totals(&mut sheet);
        self.add_charts(&mut sheet);
        self.add_bests(&mut sheet);
        let others = other_records(self.summary, rules_in_brief);
        let others = others.iter().map(|(name, value)| figure(name, value, self.theme));
        add_text(&mut sheet, others.collect());
        sheet
    }

    /// The value, the caption and the style of each highlight: the streak, the best rush and the
    /// rungs solved.
    fn highlights(&self) -> [(usize, String, Style); 3] {
        let (records, theme) = (self.summary.records(), self.theme);
        let (streak, longest) = (records.streak(self.today), records.longest_streak());
        let best_streak =
            if longest > streak { format!(", best {longest}") } else { String::new() };
        let best_rush = self.summary.runs().bests().remove(&RushKind::USUAL).unwrap_or(0);
        let [rungs, in_par] = [Grade::Solved, Grade::InPar].map(|grade| records.rungs_at(grade));
        [
            (streak, format!("daily streak{best_streak}"), theme.caution()),
            (best_rush as usize, "best rush".to_owned(), theme.accent()),
            (rungs, format!("of {} rungs, {in_par} in par", LADDER.len()), theme.good()),
        ]
    }

    fn add_highlights(&self, sheet: &mut Buffer) {
        let theme = self.theme;
        if sheet.area.width < WIDE {
            let line = |(value, caption, style)| {
                Line::from(vec![Span::styled(format!("{value} "), style), Span::raw(caption)])
            };
            return add_text(sheet, Text::from_iter(self.highlights().map(line)));
        }
        let thirds = Layout::horizontal([Constraint::Fill(1); 3]);
        let places: [Rect; 3] = add_rows(sheet, LARGE_ROWS).layout(&thirds);
        for ((value, caption, style), place) in self.highlights().into_iter().zip(places) {
            let style = if value == 0 { theme.quiet() } else { style };
            let number = BigNumber { value: value as u128, caption: &caption, style, theme };
            number.render(place, sheet);
        }
    }

    fn add_totals(&self, sheet: &mut Buffer) {
        let records = self.summary.records();
        let [played, solved, perfect, unfinished] =
            [records.played, records.solved, records.perfect, records.unfinished()]
                .map(|count| grouped(count.into()));
        let totals =
            format!("{played} played, {solved} solved, {perfect} perfect, {unfinished} unfinished");
        let rows = text::wrap(&totals, sheet.area.width).into_iter();
        add_text(sheet, rows.map(|row| Line::styled(row, self.theme.quiet())).collect());
    }

    fn add_charts(&self, sheet: &mut Buffer) {
        let scores = self.summary.runs().recent_scores(RushKind::USUAL);
        let scores: Vec<_> = scores.into_iter().map(u128::from).collect();
        let wasted = Vec::from(self.summary.records().recent_wasted.clone());
        let star = Span::styled("★", self.theme.good());
        let mut charts = vec![
            self.chart("Rush scores, run by run", &scores, &Span::styled("0", self.theme.quiet())),
            self.chart("Wasted moves, game by game", &wasted, &star),
        ];
        charts.retain(|chart| chart.values.len() >= FEWEST_BARS);
        if sheet.area.width < WIDE {
            for chart in charts {
                chart.render(add_rows(sheet, CHART_ROWS), sheet);
            }
        } else if !charts.is_empty() {
            let layout = Layout::horizontal(vec![Constraint::Fill(1); charts.len()]).spacing(3);
            let places = add_rows(sheet, CHART_ROWS).layout_vec(&layout);
            for (chart, place) in charts.into_iter().zip(places) {
                chart.render(place, sheet);
            }
        }
    }

    /// A chart whose bars are coloured by their height. `zero` marks each value of 0 on the axis.
    fn chart(&self, title: &'static str, values: &[u128], zero: &Span<'static>) -> Bars {
        let most = values.iter().copied().max().unwrap_or(0).max(1);
        let bar = |&value: &u128| Bar {
            value,
            style: Style::new().fg(self.theme.ramp(RAMP_USED * value as f32 / most as f32)),
            mark: if value == 0 { zero.clone() } else { Span::default() },
        };
        let values = values.iter().map(bar).collect();
        Bars { title, values, top_label: grouped(most), is_numbered: false, theme: self.theme }
    }

    fn add_bests(&self, sheet: &mut Buffer) {
        let tables = bests_tables(self.summary.records(), sheet.area.width < WIDE);
        if tables.is_empty() {
            let advice =
                Span::styled("Solve a dealt puzzle with no help or undo.", self.theme.quiet());
            add_text(sheet, Text::from_iter(["No bests yet".bold(), advice]));
        }
        let fill = Constraint::Fill(1);
        for (rules, rows) in tables {
            let title =
                rules_in_brief(rules).map_or("Bests".to_owned(), |label| format!("Bests, {label}"));
            // The title takes one more row.
            let area = add_rows(sheet, rows.len() as u16 + 1);
            let right_aligned = |cell| Line::from(cell).right_aligned();
            let mut rows = rows.into_iter().map(|cells| Row::new(cells.map(right_aligned)));
            let heading = rows.next().unwrap_or_default().style(self.theme.quiet());
            let table = Table::new(rows, [Constraint::Length(DISCS_COLUMNS), fill, fill, fill]);
            table.header(heading).block(Block::new().title(title.bold())).render(area, sheet);
        }
    }
}

/// Lengthens `sheet` by `height` rows, and returns their area. A blank row separates them from
/// whatever is on the sheet already.
fn add_rows(sheet: &mut Buffer, height: u16) -> Rect {
    let y = if sheet.area.height == 0 { 0 } else { sheet.area.height + 1 };
    sheet.resize(Rect { height: y + height, ..sheet.area });
    Rect { y, height, ..sheet.area }
}

/// Adds `text` to the bottom of `sheet`, unless it has no lines.
fn add_text(sheet: &mut Buffer, text: Text) {
    if text.height() > 0 {
        let area = add_rows(sheet, text.height() as u16);
        text.render(area, sheet);
    }
}
