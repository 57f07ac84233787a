//! The records as text.

use std::collections::{BTreeMap, VecDeque};

use hanoi::Rules;
use jiff::civil::Date;

use super::{NameRules, counted, grouped, rules_label, rush_labels, timed};
use crate::deal::LADDER;
use crate::records::{Bests, Grade, Records, RushKind, Summary};

const CHART_ROWS: u128 = 3;
const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// What `hanoi records` prints.
pub fn report(summary: &Summary, today: Date) -> String {
    let records = summary.records();
    let [played, solved, perfect, unfinished] =
        [records.played, records.solved, records.perfect, records.unfinished()]
            .map(|count| grouped(count.into()));
    let [streak, longest] =
        [records.streak(today), records.longest_streak()].map(|days| counted(days as u128, "day"));
    let [rungs, in_par] = [Grade::Solved, Grade::InPar].map(|grade| records.rungs_at(grade));
    let mut lines = vec![
        format!("Played {played}   Solved {solved}   Perfect {perfect}   Unfinished {unfinished}"),
        format!("Daily streak {streak}, longest {longest}"),
        format!("Ladder {rungs} of {} solved, {in_par} in par", LADDER.len()),
        String::new(),
    ];
    if !records.recent_wasted.is_empty() {
        lines.push("Wasted moves, game by game".to_owned());
        lines.extend(chart(&records.recent_wasted));
        lines.push(String::new());
    }
    let tables = bests_tables(records, false);
    if tables.is_empty() {
        lines.push("No bests yet".to_owned());
        lines.push("Solve a dealt puzzle with no help and no undo to set one.".to_owned());
    }
    for (index, (rules, table)) in tables.iter().enumerate() {
        lines.extend((index > 0).then(String::new));
        lines.extend(rules_label(*rules).map(|label| format!("Under the {label}")));
        let row = |[discs, wasted, perfect, time]: &Cells| {
            format!("{discs:>5}{wasted:>16}{perfect:>18}{time:>15}")
        };
        lines.extend(table.iter().map(row));
    }
    let mut others = Vec::new();
    if let count @ 1.. = summary.runs().all().len() {
        others.push(("Rush runs".to_owned(), grouped(count as u128)));
    }
    others.extend(other_records(summary, rules_label, None));
    if !others.is_empty() {
        lines.push(String::new());
        lines.extend(others.into_iter().map(|(name, value)| format!("{name}: {value}")));
    }
    lines.join("\n")
}

/// The records for rushes and for the most discs solved with tower moves, as pairs of a name and a
/// value. The best score in the kind of rush `except` is left out.
pub fn other_records(
    summary: &Summary,
    name_rules: NameRules,
    except: Option<RushKind>,
) -> Vec<(String, String)> {
    let named =
        |name: &str, labels: Vec<String>| [vec![name.to_owned()], labels].concat().join(", ");
    let mut records = Vec::new();
    for (kind, score) in
        summary.runs().bests().into_iter().filter(|&(kind, _)| Some(kind) != except)
    {
        records.push((named("Best rush", rush_labels(kind, name_rules)), score.to_string()));
    }
    for (&rules, discs) in &summary.records().most_discs {
        let name = named("Most discs in par", Vec::from_iter(name_rules(rules)));
        records.push((name, discs.to_string()));
    }
    records
}

/// A row of a table of bests.
pub type Cells = [String; 4];

/// A table for each set of rules that has any bests, with its heading as its first row.
pub fn bests_tables(records: &Records, is_narrow: bool) -> BTreeMap<Rules, Vec<Cells>> {
    let heading = if is_narrow {
        ["Discs", "Wasted", "Perfect", "Time"]
    } else {
        ["Discs", "Fewest wasted", "Longest perfect", "Classic time"]
    };
    let mut tables = BTreeMap::new();
    for (&(rules, discs), bests) in &records.bests {
        let Bests { fewest_wasted, longest_perfect, classic_time } = *bests;
        let cells = [
            Some(discs.to_string()),
            fewest_wasted.map(grouped),
            longest_perfect.map(grouped),
            classic_time.map(timed),
        ];
        let table = tables.entry(rules).or_insert_with(|| vec![heading.map(String::from)]);
        table.push(cells.map(|cell| cell.unwrap_or_else(|| "-".to_owned())));
    }
    tables
}

/// Draws a bar chart of `values`, the wasted moves of each game, and returns its lines. Any value
/// above zero shows as a bar, and zero as a dot.
fn chart(values: &VecDeque<u128>) -> Vec<String> {
    let most = values.iter().copied().max().unwrap_or(0);
    let top = grouped(most);
    let rows = if most == 0 { 1 } else { CHART_ROWS };
    let line = |level: u128| {
        let bar = |&value: &u128| match (value * 8 * rows).div_ceil(most.max(1)) {
            0 if level == 0 => ['·', ' '],
            height => [EIGHTHS[height.saturating_sub(8 * level).min(8) as usize], ' '],
        };
        let label = match level {
            _ if level == rows - 1 => &top,
            0 => "0",
            _ => "",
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
