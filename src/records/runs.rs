//! What the rushes add up to.

use std::collections::{BTreeMap, BTreeSet};
use std::time::Duration;

use hanoi::Rules;

use crate::game::{GameId, Header, Origin, Rush, RushSetup, Stage};

/// How many runs the chart of scores looks back over.
const RECENT: usize = 30;

/// How a rush ended, or stood when it was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub header: Header<RushSetup>,
    /// The run's time at each right answer.
    right_at: Vec<Duration>,
    /// That of its last answer.
    pub stage: Stage,
}

impl Run {
    pub fn score(&self) -> u32 {
        self.right_at.len() as u32
    }

    /// The score that it had after so much of its time.
    pub fn score_at(&self, time: Duration) -> u32 {
        self.right_at.partition_point(|&at| at <= time) as u32
    }
}

/// Runs are ranked only against those of the same kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct RushKind {
    pub rules: Rules,
    pub is_untimed: bool,
}

impl RushKind {
    pub const USUAL: Self = Self { rules: Rules::STANDARD, is_untimed: false };

    pub fn of(setup: RushSetup) -> Self {
        Self { rules: setup.rules, is_untimed: !setup.is_timed }
    }
}

impl From<&Rush> for Run {
    fn from(rush: &Rush) -> Self {
        Self {
            header: rush.header().clone(),
            right_at: rush.right_answers().map(|given| given.at).collect(),
            stage: Stage::at(rush.setup().rules, rush.answers().saturating_sub(1)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Runs {
    /// Oldest first.
    runs: Vec<Run>,
    /// Those that were of a daily rush that had been run before.
    retries: BTreeSet<GameId>,
}

impl Runs {
    pub fn new(mut runs: Vec<Run>) -> Self {
        runs.sort_by(|a, b| (a.header.opened, &a.header.id).cmp(&(b.header.opened, &b.header.id)));
        let (mut days, mut retries) = (BTreeSet::new(), BTreeSet::new());
        for Run { header, .. } in &runs {
            if let Origin::Daily(date) = header.setup.origin
                && !days.insert(date)
            {
                retries.insert(header.id.clone());
            }
        }
        Self { runs, retries }
    }

    /// Adds the runs in `newer`, each of which replaces any older state of itself.
    pub fn with(mut self, newer: &[Run]) -> Self {
        self.runs.retain(|run| newer.iter().all(|new| new.header.id != run.header.id));
        Self::new([&self.runs, newer].concat())
    }

    pub fn count(&self) -> usize {
        self.runs.len()
    }

    pub fn is_retry(&self, header: &Header<RushSetup>) -> bool {
        self.retries.contains(&header.id)
    }

    /// Whether a run can set a best: its seed was not chosen, and it was no second go at a daily.
    pub fn is_ranked(&self, header: &Header<RushSetup>) -> bool {
        header.setup.origin != Origin::Chosen && !self.is_retry(header)
    }

    /// The best score of each kind of rush.
    pub fn bests(&self) -> BTreeMap<RushKind, u32> {
        let mut bests = BTreeMap::new();
        for run in self.ranked() {
            let best = bests.entry(RushKind::of(run.header.setup)).or_default();
            *best = run.score().max(*best);
        }
        bests
    }

    pub fn has_reached(&self, stage: Stage) -> bool {
        self.runs.iter().any(|run| run.stage >= stage)
    }

    /// The best among the other runs of the same kind as one.
    pub fn best_besides(&self, header: &Header<RushSetup>) -> Option<&Run> {
        let rivals =
            self.of_kind(RushKind::of(header.setup)).filter(|run| run.header.id != header.id);
        rivals.max_by_key(|run| run.score())
    }

    /// The latest scores of a kind, oldest first.
    pub fn recent_scores(&self, kind: RushKind) -> Vec<u32> {
        let mut scores: Vec<_> = self.of_kind(kind).map(Run::score).collect();
        scores.split_off(scores.len().saturating_sub(RECENT))
    }

    /// The score of the first run that has some origin.
    pub fn first_score(&self, origin: Origin) -> Option<u32> {
        self.runs.iter().find(|run| run.header.setup.origin == origin).map(Run::score)
    }

    fn ranked(&self) -> impl Iterator<Item = &Run> {
        self.runs.iter().filter(|run| self.is_ranked(&run.header))
    }

    fn of_kind(&self, kind: RushKind) -> impl Iterator<Item = &Run> {
        self.ranked().filter(move |run| RushKind::of(run.header.setup) == kind)
    }
}
