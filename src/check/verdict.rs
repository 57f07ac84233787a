//! What was found out about a list of moves.

use serde::Serialize;

use super::judge::Judge;

/// How many skipped lines are named. The rest are only counted, to keep memory constant.
const NAMED: usize = 20;

pub struct Verdict<'a> {
    pub judge: Judge<'a>,
    /// Whether the numbering follows only from which reading is legal.
    pub is_inferred: bool,
    pub counts_from_zero: bool,
    pub skipped: Skipped,
}

#[derive(Default, Serialize)]
pub struct Skipped {
    #[serde(rename = "skipped")]
    pub first: Vec<u64>,
    #[serde(rename = "skipped_count")]
    pub count: u64,
}

impl Skipped {
    pub(super) fn add(&mut self, line: u64) {
        if let Err(place) = self.first.binary_search(&line) {
            self.count += 1;
            self.first.insert(place, line);
            self.first.truncate(NAMED);
        }
    }
}
