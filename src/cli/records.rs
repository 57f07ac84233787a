//! `hanoi records`.

use std::io::{self, Write};

use clap::Args;
use jiff::civil::Date;

use super::full_screen::variable;
use super::{Failure, parting};
use crate::game::{Bests, Grade, LADDER, Records, report};
use crate::store::{self, Extent, Folder, Store};
use crate::ui::Charset;

#[derive(Args)]
#[group(skip)]
#[command(after_help = "\
The records are worked out from the saved games. A game sets no best if it was assisted, had an \
undo, or was played on a puzzle of your own choosing.

Examples:
  hanoi records
  hanoi records --json")]
pub struct Arguments {
    /// Print them as one JSON object
    #[arg(long)]
    json: bool,
    /// Draw the chart with ASCII alone
    #[arg(long)]
    ascii: bool,
}

impl Arguments {
    pub fn run(self) -> Result<(), Failure> {
        let archive = Store::new(Folder::locate(), false).survey(Extent::All).make();
        parting::warn(&archive.skipped);
        let (records, today) = (&archive.records, store::today());
        let text = if self.json {
            json(records, today)
        } else {
            let sections = report(records, today, false).into_iter();
            let sections = sections
                .map(|section| format!("{}\n{}", section.heading, section.lines.join("\n")));
            let charset = if self.ascii { Charset::Ascii } else { Charset::detect(variable) };
            charset.spell(&sections.collect::<Vec<_>>().join("\n\n"))
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

fn json(records: &Records, today: Date) -> String {
    let list = |items: Vec<String>| format!("[{}]", items.join(","));
    let ladder = object([
        ("rungs", LADDER.len().to_string()),
        ("solved", records.rungs_at(Grade::Solved).to_string()),
        ("in_par", records.rungs_at(Grade::InPar).to_string()),
    ]);
    object([
        ("played", records.played.to_string()),
        ("solved", records.solved.to_string()),
        ("perfect", records.perfect.to_string()),
        ("abandoned", records.abandoned().to_string()),
        ("streak", records.streak(today).to_string()),
        ("longest_streak", records.longest_streak().to_string()),
        ("ladder", ladder),
        (
            "bests",
            list(records.bests.iter().map(|(&discs, &bests)| bests_json(discs, bests)).collect()),
        ),
        ("recent_wasted", list(records.recent_wasted.iter().map(u128::to_string).collect())),
    ])
}

fn bests_json(discs: u8, bests: Bests) -> String {
    let or_null = |value: Option<String>| value.unwrap_or_else(|| "null".to_owned());
    object([
        ("discs", discs.to_string()),
        ("fewest_wasted", or_null(bests.fewest_wasted.map(|wasted| wasted.to_string()))),
        ("longest_perfect", or_null(bests.longest_perfect.map(|moves| moves.to_string()))),
        (
            "classic_seconds",
            or_null(bests.classic_time.map(|time| format!("{:.3}", time.as_secs_f64()))),
        ),
    ])
}

/// Every name is a literal and every value a number, so nothing needs escaping.
fn object<const N: usize>(fields: [(&str, String); N]) -> String {
    format!("{{{}}}", fields.map(|(name, value)| format!("\"{name}\":{value}")).join(","))
}
