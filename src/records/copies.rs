//! Decides which files hold the same game or run, as the copies in a synced folder do.
//!
//! A file is a copy of another if their headings agree and the other starts with all its play. Two
//! files that go on in different ways are two games. The game that the app holds in memory is
//! treated as one more copy of its file.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::{Grade, Outcome, Run};

/// What one file says of a game or a run.
pub(super) trait FileRecord {
    fn opened(&self) -> Timestamp;

    /// How much of the game this record holds, to compare with others that have the same heading.
    fn extent(&self) -> (usize, u128);

    /// Whether `other`, which was opened at the same moment, holds this record's game or an earlier
    /// state of it.
    fn includes(&self, other: &Self) -> bool;

    /// Adds to this record whatever only its `copy` knows.
    fn absorb(&mut self, copy: &Self);
}

/// Returns one record for each game or run, in the order in which they were opened. Each is the
/// fullest of its copies and, among equal copies, the one that comes first in `records`.
pub(super) fn merge_copies<R: FileRecord>(mut records: Vec<R>) -> Vec<R> {
    records.sort_by_key(|record| (record.opened(), Reverse(record.extent())));
    let mut merged: Vec<R> = Vec::with_capacity(records.len());
    for record in records {
        let mut is_copy = false;
        let opened_together =
            merged.iter_mut().rev().take_while(|other| other.opened() == record.opened());
        for fuller in opened_together.filter(|other| other.includes(&record)) {
            fuller.absorb(&record);
            is_copy = true;
        }
        if !is_copy {
            merged.push(record);
        }
    }
    merged
}

impl FileRecord for Outcome {
    fn opened(&self) -> Timestamp {
        self.opened
    }

    fn extent(&self) -> (usize, u128) {
        // A file holds the time to the millisecond, and the app holds it more exactly.
        (self.play.len(), self.time.as_millis())
    }

    fn includes(&self, other: &Self) -> bool {
        self.setup == other.setup && self.play.starts_with(&other.play)
    }

    fn absorb(&mut self, copy: &Self) {
        for file in copy.files() {
            if !self.has_file(file) {
                self.copies.push(file.clone());
            }
        }
        self.first_played = self.first_played.min(copy.first_played);
        self.last_played = self.last_played.max(copy.last_played);
        // A scan may have mistaken this process's own lock on the game for another window's.
        self.is_open_elsewhere &= copy.is_open_elsewhere;
        if copy.is_assisted {
            self.is_assisted = true;
            self.grade = self.grade.min(Grade::InPar);
        }
    }
}

impl FileRecord for Run {
    fn opened(&self) -> Timestamp {
        self.header.opened
    }

    fn extent(&self) -> (usize, u128) {
        (self.answers.len(), self.is_over.into())
    }

    fn includes(&self, other: &Self) -> bool {
        self.header.setup == other.header.setup && self.answers.starts_with(&other.answers)
    }

    /// A run has no help, so the fullest copy knows everything.
    fn absorb(&mut self, _: &Self) {}
}
