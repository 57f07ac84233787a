//! Leaves out the files that repeat another, such as the conflicted copies of a synced folder.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::Timestamp;

use super::reader::Timeline;
use crate::game::{Event, GameId, Header};

/// A saved game or run that a scan has read. `header` and `timeline` tell whether its file is a
/// copy of another, and `record` is what it adds to the records.
pub struct Found<S, R> {
    pub header: Header<S>,
    pub timeline: Timeline,
    pub record: R,
}

/// Returns the record of each file that is not a copy. A file is a copy if another file has the
/// same heading, and starts with all its steps. Two files that go on with different steps are
/// different games.
///
/// Among files with the same steps, the file to keep is `own`, which this process has open. Failing
/// that, it is the file with the most entries, and then the file with the shortest name.
pub fn without_copies<S: PartialEq, R>(
    mut files: Vec<Found<S, R>>,
    own: Option<&GameId>,
) -> Vec<R> {
    files.sort_by_key(|Found { header: Header { id, .. }, timeline, .. }| {
        Reverse((timeline.steps.len(), Some(id) == own, timeline.entries, Reverse(id.0.len())))
    });
    let mut kept: HashMap<Timestamp, Vec<(S, Vec<Event>)>> = HashMap::new();
    let mut records = Vec::new();
    for Found { header, timeline, record } in files {
        let twins = kept.entry(header.opened).or_default();
        let holds_it = |(setup, steps): &(S, Vec<Event>)| {
            *setup == header.setup && steps.starts_with(&timeline.steps)
        };
        if !twins.iter().any(holds_it) {
            twins.push((header.setup, timeline.steps));
            records.push(record);
        }
    }
    records
}
