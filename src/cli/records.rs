//! `hanoi records`.

use std::collections::VecDeque;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use clap::Args;
use hanoi::Rules;
use jiff::civil::Date;
use serde::Serialize;
use serde_json::value::RawValue;

use super::full_screen::variable;
use super::{Failure, farewell, values};
use crate::deal::LADDER;
use crate::records::{Bests, Grade, Runs, RushKind, Summary};
use crate::store::Store;
use crate::ui::{Charset, System};
use crate::wording::report;

#[derive(Args)]
#[group(skip)]
#[command(after_help = "\
The records are worked out from the saved games. A game sets no best if it was assisted, had an \
undo or a tower move, or was played on a puzzle of your own choosing.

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
        let mut store = Store::new(false);
        let summary = store.summary();
        // Ignore the settings file in a pipe, so that a script gets the same text whoever runs it.
        let is_ascii =
            self.ascii || (io::stdout().is_terminal() && store.preferences().settings.ascii);
        farewell::warn(store.warnings());
        let today = values::today();
        let text = if self.json {
            serde_json::to_string(&RecordsJson::new(&summary, today)).map_err(io::Error::from)?
        } else {
            let charset =
                if is_ascii { Charset::Ascii } else { Charset::detect(System::CURRENT, variable) };
            charset.spell(&report(&summary, today))
        };
        Ok(writeln!(io::stdout(), "{text}")?)
    }
}

#[derive(Serialize)]
struct RecordsJson<'a> {
    played: u64,
    solved: u64,
    perfect: u64,
    abandoned: u64,
    streak: usize,
    longest_streak: usize,
    ladder: LadderJson,
    bests: Vec<BestsJson>,
    recent_wasted: &'a VecDeque<u128>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_rules_bests: Vec<BestsJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    most_discs_in_par: Option<u8>,
    rush: RushJson,
}

#[derive(Serialize)]
struct RushJson {
    runs: usize,
    best: Option<u32>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    other_bests: Vec<RushBestJson>,
}

#[derive(Serialize)]
struct RushBestJson {
    rules: String,
    timed: bool,
    best: u32,
}

#[derive(Serialize)]
struct LadderJson {
    rungs: usize,
    solved: usize,
    in_par: usize,
}

#[derive(Serialize)]
struct BestsJson {
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    discs: u8,
    fewest_wasted: Option<u128>,
    longest_perfect: Option<u128>,
    classic_seconds: Option<Box<RawValue>>,
}

impl<'a> RecordsJson<'a> {
    fn new(summary: &'a Summary, today: Date) -> Self {
        let records = summary.records();
        let (bests, other): (Vec<_>, Vec<_>) =
            records.bests.iter().partition(|((rules, _), _)| *rules == Rules::STANDARD);
        let list = |bests: Vec<_>| {
            bests.into_iter().map(|(&key, bests)| BestsJson::new(key, bests)).collect()
        };
        Self {
            played: records.played,
            solved: records.solved,
            perfect: records.perfect,
            abandoned: records.unfinished(),
            streak: records.streak(today),
            longest_streak: records.longest_streak(),
            ladder: LadderJson {
                rungs: LADDER.len(),
                solved: records.rungs_at(Grade::Solved),
                in_par: records.rungs_at(Grade::InPar),
            },
            bests: list(bests),
            other_rules_bests: list(other),
            recent_wasted: &records.recent_wasted,
            most_discs_in_par: records.most_discs.get(&Rules::STANDARD).copied(),
            rush: RushJson::new(summary.runs()),
        }
    }
}

impl RushJson {
    fn new(runs: &Runs) -> Self {
        let mut bests = runs.bests();
        let best = bests.remove(&RushKind::USUAL);
        let other = |(kind, best): (RushKind, u32)| RushBestJson {
            rules: kind.rules.to_string(),
            timed: !kind.is_untimed,
            best,
        };
        Self { runs: runs.all().len(), best, other_bests: bests.into_iter().map(other).collect() }
    }
}

impl BestsJson {
    fn new((rules, discs): (Rules, u8), bests: &Bests) -> Self {
        // Write the seconds as raw JSON with exactly three decimals, which a float would not keep.
        let seconds = |time: Duration| {
            RawValue::from_string(format!("{:.3}", time.as_secs_f64())).expect("a number is JSON")
        };
        Self {
            rules: (rules != Rules::STANDARD).then(|| rules.to_string()),
            discs,
            fewest_wasted: bests.fewest_wasted,
            longest_perfect: bests.longest_perfect,
            classic_seconds: bests.classic_time.map(seconds),
        }
    }
}
