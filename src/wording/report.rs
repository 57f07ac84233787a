//! The records as text.

use std::collections::VecDeque;

use jiff::civil::Date;

use super::{counted, grouped, timed};
use crate::deal::LADDER;
use crate::records::{Bests, Grade, Records};

const CHART_ROWS: u128 = 3;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// What `hanoi records` prints.
pub fn report(records: &Records, today: Date) -> String {
    let [played, solved, perfect, abandoned] =
        [records.played, records.solved, records.perfect, records.unfinished()]
            .map(|count| grouped(count.into()));
    let [streak, longest] =
        [records.streak(today), records.longest_streak()].map(|days| counted(days as u128, "day"));
    let [rungs, in_par] = [Grade::Solved, Grade::InPar].map(|grade| records.rungs_at(grade));
    let mut lines = vec![
        format!("Played {played}   Solved {solved}   Perfect {perfect}   Abandoned {abandoned}"),
        format!("Daily streak {streak}, longest {longest}"),
        format!("Ladder {rungs} of {} solved, {in_par} in par", LADDER.len()),
        String::new(),
    ];
    if !records.recent_wasted.is_empty() {
        lines.push("Wasted moves, game by game".to_owned());
        lines.extend(chart(&records.recent_wasted));
        lines.push(String::new());
    }
    let table = bests_table(records, false);
    if table.len() == 1 {
        lines.push(
            "No bests yet\nSolve a dealt puzzle with no help and no undo to set one.".to_owned(),
        );
    } else {
        let row = |cells: &Vec<String>| {
            format!("{:>5}{:>16}{:>18}{:>15}", cells[0], cells[1], cells[2], cells[3])
        };
        lines.extend(table.iter().map(row));
    }
    lines.join("\n")
}

/// The cells of the table of bests, with its heading first.
pub fn bests_table(records: &Records, is_narrow: bool) -> Vec<Vec<String>> {
    let heading = if is_narrow {
        ["Discs", "Wasted", "Perfect", "Time"]
    } else {
        ["Discs", "Fewest wasted", "Longest perfect", "Classic time"]
    };
    let rows = records.bests.iter().map(|(&discs, &bests)| cells(discs.to_string(), bests));
    [heading.map(String::from).into()].into_iter().chain(rows).collect()
}

fn cells(name: String, bests: Bests) -> Vec<String> {
    let Bests { fewest_wasted, longest_perfect, classic_time } = bests;
    let cells = [
        Some(name),
        fewest_wasted.map(grouped),
        longest_perfect.map(grouped),
        classic_time.map(timed),
    ];
    cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned())).into()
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
