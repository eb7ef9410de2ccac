//! The log as whole rounds, which is how it travels to a node that is behind.

use crate::base::limits::{FORK_ROUNDS, PAGE_ENTRIES};
use crate::protocol::log::{Checkpoint, Cursor, Entry, Item, Log, Trust};

/// Each round ends in its checkpoint, and the last may lack one.
pub fn split(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.split_inclusive(|entry| entry.step.is_checkpoint())
}

/// The log from the start of `round`: all of it, or whole rounds that fill a page.
pub fn page(log: &Log, round: u32) -> &[Entry] {
    let rest = log.since(round);
    let ends_round = |&length: &usize| rest[length - 1].step.is_checkpoint();
    let length = (PAGE_ENTRIES..rest.len()).find(ends_round).unwrap_or(rest.len());
    &rest[..length]
}

/// Two honest logs can hold different evidence for one step, so only the steps are compared.
pub fn have_same_steps(one: &[Entry], other: &[Entry]) -> bool {
    one.iter().map(|entry| &entry.step).eq(other.iter().map(|entry| &entry.step))
}

/// The round from which a node needs this log, if `theirs` is its latest checkpoint. If this log
/// lacks that, the two have parted, and the page starts early enough to include where.
pub fn first_lacked(log: &Log, theirs: Checkpoint) -> u32 {
    let round = theirs.mark.round;
    match log.cursor_at(round) {
        Some(own) if own.head == theirs.head => round,
        _ => round.min(log.cursor().round()).saturating_sub(FORK_ROUNDS),
    }
}

/// How many of the first steps of `entries` the log's tail has too.
fn shared(log: &Log, entries: &[Entry]) -> usize {
    log.tail().iter().zip(entries).take_while(|(own, new)| own.step == new.step).count()
}

/// Where `round` leads from the latest checkpoint, if it is valid there.
pub fn check(log: &Log, round: &[Entry]) -> Option<Cursor> {
    let shared = shared(log, round);
    let mut cursor = log.checkpoint();
    for (index, entry) in round.iter().enumerate() {
        let is_checked = index < shared && log.tail()[index] == *entry;
        let trust = if is_checked { Trust::Entry } else { Trust::Nothing };
        (cursor, _) = log.check(&cursor, entry, trust).ok()?;
    }
    Some(cursor)
}

/// The items that put `entries` after the latest checkpoint, keeping what the tail has of them.
pub fn items_to_reach(log: &Log, entries: &[Entry]) -> Vec<Item> {
    let shared = shared(log, entries);
    let as_items = |entries: &[Entry]| entries.iter().cloned().map(Item::Entry).collect::<Vec<_>>();
    if shared == log.tail().len() {
        as_items(&entries[shared..])
    } else {
        [vec![Item::Rewind], as_items(entries)].concat()
    }
}

/// The items that make `round` the open one in a copy of another node's log, if it is valid there.
/// There are none if the copy is further on: a page can be overtaken by a later one.
pub fn items_to_take(log: &Log, round: &[Entry]) -> Option<Vec<Item>> {
    let end = check(log, round)?;
    let is_further = shared(log, round) == log.tail().len()
        || end.round() > log.cursor().round()
        || log.cursor().attendance.is_before(end.attendance);
    Some(if is_further { items_to_reach(log, round) } else { Vec::new() })
}
