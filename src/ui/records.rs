//! The sheet of records, which starts with the streak, the best rush and the ladder.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Row, Table, Widget};

use super::bars::{Bar, Bars};
use super::big_number::BigNumber;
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
    /// The number of rows that the sheet takes when it is `columns` wide.
    pub fn height(&self, columns: u16) -> u16 {
        self.part_heights(columns).iter().sum::<u16>() - 1
    }

    /// The heights of the five parts: the highlights, the totals, the charts, the bests
    /// and the other records. A part that is not empty includes a blank row at its end.
    fn part_heights(&self, columns: u16) -> [u16; 5] {
        let highlights = if columns < WIDE { self.highlights().len() as u16 } else { LARGE_ROWS };
        let charts = self.charts().len() as u16;
        let charts = if columns < WIDE { charts } else { charts.min(1) };
        // Each table has a title, and a blank row before the next.
        let tables = bests_tables(self.summary.records(), false)
            .into_values()
            .map(|rows| rows.len() as u16 + 2);
        [
            highlights,
            self.totals(columns).height() as u16,
            (charts * (CHART_ROWS + 1)).saturating_sub(1),
            tables.sum::<u16>().saturating_sub(1).max(2),
            other_records(self.summary, rules_in_brief).len() as u16,
        ]
        .map(|rows| rows + u16::from(rows > 0))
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

    fn render_highlights(&self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        if area.width < WIDE {
            let line = |(value, caption, style)| {
                Line::from(vec![Span::styled(format!("{value} "), style), Span::raw(caption)])
            };
            return Text::from_iter(self.highlights().map(line)).render(area, buffer);
        }
        let places: [Rect; 3] = Rect { height: LARGE_ROWS, ..area }
            .layout(&Layout::horizontal([Constraint::Fill(1); 3]));
        for ((value, caption, style), place) in self.highlights().into_iter().zip(places) {
            let style = if value == 0 { theme.quiet() } else { style };
            BigNumber { value: value as u128, caption: &caption, style, theme }
                .render(place, buffer);
        }
    }

    fn totals(&self, columns: u16) -> Text<'static> {
        let records = self.summary.records();
        let [played, solved, perfect, unfinished] =
            [records.played, records.solved, records.perfect, records.unfinished()]
                .map(|count| grouped(count.into()));
        let totals =
            format!("{played} played, {solved} solved, {perfect} perfect, {unfinished} unfinished");
        let rows = text::wrap(&totals, columns).into_iter();
        rows.map(|row| Line::styled(row, self.theme.quiet())).collect()
    }

    fn charts(&self) -> Vec<Bars> {
        let scores = self.summary.runs().recent_scores(RushKind::USUAL);
        let scores: Vec<_> = scores.into_iter().map(u128::from).collect();
        let wasted = Vec::from(self.summary.records().recent_wasted.clone());
        let charts = [
            self.chart("Rush scores, run by run", &scores, &Span::styled("0", self.theme.quiet())),
            self.chart(
                "Wasted moves, game by game",
                &wasted,
                &Span::styled("★", self.theme.good()),
            ),
        ];
        charts.into_iter().filter(|chart| chart.values.len() >= FEWEST_BARS).collect()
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

    fn render_charts(&self, area: Rect, buffer: &mut Buffer) {
        let charts = self.charts();
        let shares = vec![Constraint::Fill(1); charts.len()];
        let layout = if area.width < WIDE {
            Layout::vertical(shares).spacing(1)
        } else {
            Layout::horizontal(shares).spacing(3)
        };
        for (chart, &place) in charts.into_iter().zip(layout.split(area).iter()) {
            chart.render(place, buffer);
        }
    }

    fn render_other_records(&self, area: Rect, buffer: &mut Buffer) {
        let line = |(name, value)| {
            Line::from(vec![Span::styled(format!("{name} "), self.theme.quiet()), Span::raw(value)])
        };
        other_records(self.summary, rules_in_brief)
            .into_iter()
            .map(line)
            .collect::<Text>()
            .render(area, buffer);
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
                rules_in_brief(rules).map_or("Bests".to_owned(), |label| format!("Bests, {label}"));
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
        // The blank row of the last part lies outside the area.
        let parts: [Rect; 5] = Rect { height: area.height + 1, ..area }.layout(&layout);
        let [highlights, totals, charts, bests, others] =
            parts.map(|part| Rect { height: part.height.saturating_sub(1), ..part });
        self.render_highlights(highlights, buffer);
        self.totals(area.width).render(totals, buffer);
        self.render_charts(charts, buffer);
        self.render_bests(bests, buffer);
        self.render_other_records(others, buffer);
    }
}
