//! The records as a sheet of figures, charts and a table.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, LineGauge, Row, Table, Widget};

use super::Theme;
use super::bars::Bars;
use crate::deal::LADDER;
use crate::records::{Grade, RushKind, Summary};
use crate::wording::{bests_tables, counted, grouped, other_records, rules_label};

/// A total takes its number and its name.
const TOTAL_ROWS: u16 = 2;
const TOTAL_COLUMNS: u16 = 11;
const TOTALS: u16 = 5;
const CHART_ROWS: u16 = 7;
/// The table needs this much for its full headings.
const WIDE: u16 = 60;
const DISCS_COLUMNS: u16 = 5;
const LADDER_ROWS: u16 = 1;

pub struct RecordsSheet<'a> {
    pub summary: &'a Summary,
    pub today: Date,
    pub theme: Theme,
}

impl RecordsSheet<'_> {
    /// The rows that it takes at some width.
    pub fn height(&self, columns: u16) -> u16 {
        let parts = self.part_heights(columns);
        parts.iter().filter(|&&rows| rows > 0).map(|rows| rows + 1).sum::<u16>() - 1
    }

    fn part_heights(&self, columns: u16) -> [u16; 5] {
        let totals = TOTALS.div_ceil(totals_in_a_row(columns)) * TOTAL_ROWS;
        // Each table has a title, and a blank row before the next.
        let tables = bests_tables(self.summary.records(), false)
            .into_values()
            .map(|rows| rows.len() as u16 + 2);
        let table = tables.sum::<u16>().saturating_sub(1).max(2);
        let charts = if columns < WIDE { 2 * CHART_ROWS + 1 } else { CHART_ROWS };
        [totals, LADDER_ROWS, charts, table, other_records(self.summary).len() as u16]
    }

    fn render_totals(&self, area: Rect, buffer: &mut Buffer) {
        let (records, theme) = (self.summary.records(), self.theme);
        let streak = match (records.streak(self.today), records.longest_streak()) {
            (days, longest) if longest > days => format!("{days} (best {longest})"),
            (days, _) => days.to_string(),
        };
        let totals = [
            (grouped(records.played.into()), "played", theme.accent()),
            (grouped(records.solved.into()), "solved", theme.good()),
            (grouped(records.perfect.into()), "perfect", theme.caution()),
            (grouped(records.unfinished().into()), "unfinished", theme.quiet().bold()),
            (streak, "day streak", theme.accent()),
        ];
        let columns =
            Layout::horizontal(vec![Constraint::Fill(1); totals_in_a_row(area.width).into()]);
        let rows = area.rows().step_by(TOTAL_ROWS.into());
        let places =
            rows.flat_map(|row| columns.split(Rect { height: TOTAL_ROWS, ..row }).to_vec());
        for ((number, name, style), place) in totals.into_iter().zip(places) {
            let lines = [Span::styled(number, style), Span::styled(name, theme.quiet())];
            Text::from_iter(lines).centered().render(place, buffer);
        }
    }

    fn render_ladder(&self, area: Rect, buffer: &mut Buffer) {
        let [solved, in_par] =
            [Grade::Solved, Grade::InPar].map(|grade| self.summary.records().rungs_at(grade));
        let tally =
            format!(" {solved} of {}, {in_par} in par", counted(LADDER.len() as u128, "rung"));
        LineGauge::default()
            .label(Line::from(vec!["Ladder".bold(), Span::styled(tally, self.theme.quiet())]))
            .ratio(solved as f64 / LADDER.len() as f64)
            .filled_symbol("━")
            .filled_style(self.theme.good())
            .unfilled_style(self.theme.quiet())
            .render(area, buffer);
    }

    fn render_charts(&self, area: Rect, buffer: &mut Buffer) {
        let wasted: Vec<_> = self.summary.records().recent_wasted.iter().copied().collect();
        let chart = Bars {
            title: "Wasted moves, game by game",
            values: &wasted,
            zero: Span::styled("★", self.theme.good()),
            invitation: "Solve a puzzle to start this chart.",
            theme: self.theme,
        };
        let scores = self.summary.runs().recent_scores(RushKind::USUAL);
        let scores: Vec<u128> = scores.into_iter().map(u128::from).collect();
        let best = self.summary.runs().bests().remove(&RushKind::USUAL);
        let rush = Bars {
            title: &best
                .map_or("Rush scores".to_owned(), |best| format!("Rush scores, best {best}")),
            values: &scores,
            zero: Span::styled("0", self.theme.quiet()),
            invitation: "Run a timed rush from the menu to start this chart.",
            theme: self.theme,
        };
        let halves = [Constraint::Fill(1); 2];
        let layout = if area.width < WIDE {
            Layout::vertical(halves).spacing(1)
        } else {
            Layout::horizontal(halves).spacing(3)
        };
        let [first, second] = area.layout(&layout);
        chart.render(first, buffer);
        rush.render(second, buffer);
    }

    fn render_other_records(&self, area: Rect, buffer: &mut Buffer) {
        let line = |(name, value)| {
            Line::from(vec![Span::styled(format!("{name} "), self.theme.quiet()), Span::raw(value)])
        };
        other_records(self.summary).into_iter().map(line).collect::<Text>().render(area, buffer);
    }

    fn render_bests(&self, area: Rect, buffer: &mut Buffer) {
        let tables = bests_tables(self.summary.records(), area.width < WIDE);
        if tables.is_empty() {
            let advice =
                Span::styled("Solve a dealt puzzle with no help or undo.", self.theme.quiet());
            return Text::from_iter(["No bests yet".bold(), advice]).render(area, buffer);
        }
        let heights = tables.values().map(|rows| Constraint::Length(rows.len() as u16 + 1));
        let areas = Layout::vertical(heights).spacing(1).split(area);
        for ((rules, rows), &area) in tables.into_iter().zip(areas.iter()) {
            let title =
                rules_label(rules).map_or("Bests".to_owned(), |label| format!("Bests, {label}"));
            let mut rows = rows
                .into_iter()
                .map(|cells| Row::new(cells.map(|cell| Line::from(cell).right_aligned())));
            let heading = rows.next().unwrap_or_default().style(self.theme.quiet());
            let widths = [
                Constraint::Length(DISCS_COLUMNS),
                Constraint::Fill(1),
                Constraint::Fill(1),
                Constraint::Fill(1),
            ];
            Table::new(rows, widths)
                .header(heading)
                .block(Block::new().title(title.bold()))
                .render(area, buffer);
        }
    }
}

impl Widget for &RecordsSheet<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let layout = Layout::vertical(self.part_heights(area.width).map(Constraint::Length));
        // The last part may be empty, and then its gap lies outside the area.
        let [totals, ladder, charts, bests, others] =
            Rect { height: area.height + 1, ..area }.layout(&layout.spacing(1));
        self.render_totals(totals, buffer);
        self.render_ladder(ladder, buffer);
        self.render_charts(charts, buffer);
        self.render_bests(bests, buffer);
        self.render_other_records(others, buffer);
    }
}

fn totals_in_a_row(columns: u16) -> u16 {
    (columns / TOTAL_COLUMNS).clamp(1, TOTALS)
}
