//! Leaves out the files that repeat another, such as the conflicted copies of a synced folder.

use std::cmp::Reverse;
use std::collections::HashMap;

use jiff::Timestamp;

use super::reader::Timeline;
use crate::game::{Event, GameId, Header};

/// A saved game or run, reduced to `record`, with what tells whether it is a copy.
pub struct Found<S, R> {
    pub header: Header<S>,
    pub timeline: Timeline,
    pub record: R,
}

/// The records of those files that are no copies. A file is a copy if another has the same heading,
/// and starts with all its steps. Copies that have gone different ways are different games.
///
/// Of equally full files, the one that this process has open is kept, which `own` names. Otherwise
/// the one with the most hints and pauses is, and then the one with the shorter name.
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
