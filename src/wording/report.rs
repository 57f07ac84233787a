//! The records as a page of text, for the menu and the command line alike.

use std::collections::VecDeque;

use jiff::civil::Date;

use super::{counted, grouped, timed};
use crate::deal::LADDER;
use crate::records::{Bests, Grade, Records};

const CHART_ROWS: u128 = 3;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A part of the page.
pub struct Section {
    pub heading: String,
    pub lines: Vec<String>,
    pub is_chart: bool,
}

/// A narrow page needs 31 columns for its table, and a wide one 54.
pub fn report(records: &Records, today: Date, is_narrow: bool) -> Vec<Section> {
    let [played, solved, perfect, abandoned] =
        [records.played, records.solved, records.perfect, records.unfinished()]
            .map(|count| grouped(count.into()));
    let [streak, longest] =
        [records.streak(today), records.longest_streak()].map(|days| counted(days as u128, "day"));
    let [rungs, in_par] = [Grade::Solved, Grade::InPar].map(|grade| records.rungs_at(grade));
    let mut sections = vec![Section {
        heading: format!(
            "Played {played}   Solved {solved}   Perfect {perfect}   Abandoned {abandoned}"
        ),
        lines: vec![
            format!("Daily streak {streak}, longest {longest}"),
            format!("Ladder {rungs} of {} solved, {in_par} in par", LADDER.len()),
        ],
        is_chart: false,
    }];
    if !records.recent_wasted.is_empty() {
        let heading = "Wasted moves, game by game".to_owned();
        sections.push(Section { heading, lines: chart(&records.recent_wasted), is_chart: true });
    }
    let (heading, lines) = if records.bests.is_empty() {
        let advice = "Solve a dealt puzzle with no help and no undo to set one.";
        ("No bests yet".to_owned(), vec![advice.to_owned()])
    } else {
        let (names, [second, third, fourth]) = if is_narrow {
            (["Discs", "Wasted", "Perfect", "Time"], [7, 9, 10])
        } else {
            (["Discs", "Fewest wasted", "Longest perfect", "Classic time"], [16, 18, 15])
        };
        let row = |[discs, wasted, perfect, time]: [String; 4]| {
            format!("{discs:>5}{wasted:>second$}{perfect:>third$}{time:>fourth$}")
        };
        let heading = row(names.map(String::from));
        (heading, records.bests.iter().map(|(&discs, &bests)| row(cells(discs, bests))).collect())
    };
    sections.push(Section { heading, lines, is_chart: false });
    sections
}

fn cells(discs: u8, bests: Bests) -> [String; 4] {
    let Bests { fewest_wasted, longest_perfect, classic_time } = bests;
    [
        Some(discs.to_string()),
        fewest_wasted.map(grouped),
        longest_perfect.map(grouped),
        classic_time.map(timed),
    ]
    .map(|cell| cell.unwrap_or_else(|| "-".to_owned()))
}

/// A bar for each value. Any waste at all shows as a bar, and none as a dot.
fn chart(values: &VecDeque<u128>) -> Vec<String> {
    let most = values.iter().copied().max().unwrap_or(0);
    let top = grouped(most);
    let rows = if most == 0 { 1 } else { CHART_ROWS };
    let line = |level: u128| {
        let bar = |&value: &u128| match (value * 8 * rows).div_ceil(most.max(1)) {
            0 if level == 0 => ['·', ' '],
            height => [EIGHTHS[height.saturating_sub(8 * level).min(8) as usize], ' '],
        };
        let label = if level == rows - 1 {
            &top
        } else if level == 0 {
            "0"
        } else {
            ""
        };
        let bars: String = values.iter().flat_map(bar).collect();
        format!("{label:>0$} │ {bars}", top.len()).trim_end().to_owned()
    };
    (0..rows).rev().map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bars_are_in_proportion() {
        assert_eq!(chart(&[48, 0, 1, 24, 16].into()), ["48 │ █", "   │ █     ▄", " 0 │ █ · ▁ █ █"]);
        assert_eq!(chart(&[0, 0].into()), ["0 │ · ·"]);
    }
}
