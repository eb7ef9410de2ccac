//! A spectator's side of a game. It checks the log as a verifier would, and signs nothing.
//!
//! A valid log need not be the table's: any member can cut the others for silence and play on
//! alone. So each member's answers are kept apart, and before such a cut is shown every member is
//! asked what it holds.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use super::{Gossip, Output, Status, rounds};
use crate::limits::{DISPUTE_WAIT, PAGE_ENTRIES, QUIET, SPECTATOR_LEASE, TICK};
use crate::log::{
    Attendance, Cause, Entry, Genesis, Item, Journal, Key, Log, MemberId, Members, Trust,
};

pub struct Follower {
    /// What has been stored and shown.
    shown: Journal,
    /// What each member has sent of its log.
    copies: BTreeMap<MemberId, Log>,
    connected: Members,
    /// The one member that is asked while nothing is in doubt, so that only one is burdened.
    source: Option<MemberId>,
    /// When the source was chosen, or last had news.
    heard_at: Duration,
    /// Once a cut for silence has been seen, every member is asked until the end.
    asks_all: bool,
    /// Since when such a cut has waited to be shown, and who has answered since.
    doubt: Option<(Duration, Members)>,
    shows_cuts_from: Duration,
    two_games: bool,
    /// The members to ask at the next poll.
    unasked: Members,
    next_tick: Duration,
}

impl Follower {
    pub fn new(genesis: Arc<Genesis>, now: Duration) -> Self {
        Self {
            shown: Journal::new(genesis),
            copies: BTreeMap::new(),
            connected: Members::NONE,
            source: None,
            heard_at: now,
            asks_all: false,
            doubt: None,
            shows_cuts_from: now + QUIET,
            two_games: false,
            unasked: Members::NONE,
            next_tick: now + TICK,
        }
    }

    /// For a dropped member, which has had its own word from those who made the cut.
    pub fn expect_cut(&mut self) {
        self.shows_cuts_from = Duration::ZERO;
    }

    pub fn log(&self) -> &Log {
        self.shown.log()
    }

    /// Whether the members have been seen to hold different games.
    pub fn sees_two_games(&self) -> bool {
        self.two_games
    }

    pub fn connected(&mut self, peer: Key) {
        if let Some(member) = self.log().genesis().member_with(peer) {
            self.connected |= Members::one(member);
            self.unasked |= Members::one(member);
        }
    }

    pub fn disconnected(&mut self, peer: Key) {
        if let Some(member) = self.log().genesis().member_with(peer) {
            self.connected = self.connected - Members::one(member);
        }
    }

    pub fn receive(&mut self, peer: Key, gossip: &Gossip, now: Duration) {
        let Some(from) = self.log().genesis().member_with(peer) else { return };
        let Gossip::Page { round: first, entries } = gossip else { return };
        let copy = self.copies.entry(from).or_insert_with(|| self.shown.log().clone());
        let head = copy.cursor().head;
        let Some(known) = copy.cursor().round().checked_sub(*first) else { return };
        let mut rounds = (*first..).zip(rounds::split(entries));
        let agrees = rounds.by_ref().take(known as usize).all(|(number, round)| {
            let is_whole = round.last().is_some_and(|it| it.step.is_checkpoint());
            !is_whole || round.iter().zip(copy.since(number)).all(|(a, b)| a.step == b.step)
        });
        let fits = agrees && rounds.all(|(_, round)| rounds::copy(copy, round));
        if copy.cursor().head != head {
            self.heard_at = now;
        }
        if !fits {
            // This member's history differs from the copy's, somewhere.
            *copy = Log::new(copy.genesis().clone());
        } else if entries.len() >= PAGE_ENTRIES {
            self.unasked |= Members::one(from);
        } else if let Some((_, answered)) = &mut self.doubt {
            *answered |= Members::one(from);
        }
    }

    pub fn deadline(&self) -> Option<Duration> {
        (!self.log().cursor().is_finished()).then_some(self.next_tick)
    }

    /// If the output is afresh, what was stored is void too.
    pub fn poll(&mut self, now: Duration) -> Output {
        let mut output = Output::default();
        output.afresh = self.advance(&mut output, now);
        if !self.log().cursor().is_finished() {
            self.ask(&mut output, now);
        }
        output
    }

    /// Moves what is shown to the best of the copies, as far as that is beyond doubt.
    fn advance(&mut self, output: &mut Output, now: Duration) -> bool {
        let mut best = self.shown.log();
        for copy in self.copies.values() {
            let rivalry = Rivalry::between(copy, best);
            self.two_games |= rivalry.two_games;
            if rivalry.first_wins {
                best = copy;
            }
        }
        let fork = best.common_round(self.shown.log());
        let mut afresh = fork < self.shown.log().cursor().round();
        let mut entries = best.since(fork);
        let known = if afresh { 0 } else { rounds::shared(self.shown.log(), entries) };
        let mut doubt = None;
        if let Some(at) = (known..entries.len()).find(|&at| is_cut_for_silence(&entries[at]))
            && !planted!(SpectatorTakesAnyCut)
        {
            let (since, answered) = self.doubt.unwrap_or((now, Members::NONE));
            let dropped = best.cursor().absent();
            let disputed =
                2 * (dropped & answered & self.connected).len() > best.genesis().members().len();
            let wait = match (disputed, self.connected.is_subset(answered)) {
                (true, _) => DISPUTE_WAIT,
                (false, true) => Duration::ZERO,
                (false, false) => QUIET,
            };
            self.two_games |= disputed;
            // A spectator that has only just come may not have reached the dropped members yet.
            let can_ask = !(self.connected & dropped).is_empty();
            if now < self.shows_cuts_from || (can_ask && now < since + wait) {
                doubt = Some((since, answered));
                entries = if afresh { &[] } else { &entries[..at] };
                afresh = false;
            }
            self.asks_all = true;
        }
        if doubt.is_some() && self.doubt.is_none() {
            self.unasked = self.connected;
        }
        self.doubt = doubt;
        if afresh {
            output.store = best.since(0).iter().cloned().map(Item::Entry).collect();
            self.shown = Journal::new(best.genesis().clone());
        } else if entries.len() > known {
            output.store = rounds::items_to_reach(self.shown.log(), entries);
        }
        for item in &output.store {
            output.show.extend(self.shown.apply(item.clone(), Trust::Entry).unwrap_or_default());
        }
        afresh
    }

    fn ask(&mut self, output: &mut Output, now: Duration) {
        // A source with no news may itself be stuck, so the next member gets a turn.
        let is_stale = now >= self.heard_at + SPECTATOR_LEASE;
        if is_stale || !self.source.is_some_and(|it| self.connected.contains(it)) {
            let later = self.connected.iter().find(|&it| Some(it) > self.source);
            (self.source, self.heard_at) = (later.or(self.connected.iter().next()), now);
            self.unasked |= self.source.into_iter().collect();
        }
        if now >= self.next_tick {
            (self.unasked, self.next_tick) = (self.connected, now + TICK);
        }
        let due = std::mem::take(&mut self.unasked) & self.connected;
        for member in due.iter().filter(|&it| self.asks_all || Some(it) == self.source) {
            let copy = self.copies.entry(member).or_insert_with(|| self.shown.log().clone());
            // In doubt it asks for rounds that it holds, so that every member has something to say.
            let again = if self.doubt.is_some() { 2 } else { 0 };
            let status = Status::asking(copy, copy.cursor().round().saturating_sub(again));
            output.send.push((vec![copy.genesis().key(member)], Gossip::Status(status)));
        }
    }
}

fn is_cut_for_silence(entry: &Entry) -> bool {
    entry.causes.iter().any(|cause| matches!(cause, Cause::Silence { .. }))
}

/// How two valid logs of one game stand to each other.
struct Rivalry {
    first_wins: bool,
    two_games: bool,
}

impl Rivalry {
    fn between(first: &Log, second: &Log) -> Self {
        let fork = first.common_round(second);
        let dropped_at_fork = |log: &Log| {
            let changed = log.round(fork).iter().find_map(|it| it.step.attendance());
            changed.unwrap_or(log.cursor_at(fork).map_or(Attendance::FULL, |it| it.attendance))
        };
        // A cut undoes a tail, and one roll that only the members whom it drops had completed.
        let undoes = |cutting: &Log, undone: &Log| {
            let dropped = dropped_at_fork(undone);
            dropped.is_before(dropped_at_fork(cutting))
                && undone.cursor().round() <= fork + 1
                && undone.cursor().attendance == dropped
        };
        let one_game = |first_wins| Self { first_wins, two_games: false };
        if dropped_at_fork(first) == dropped_at_fork(second) {
            one_game(first.since(fork).len() > second.since(fork).len())
        } else if undoes(first, second) || undoes(second, first) {
            one_game(undoes(first, second))
        } else {
            let first_wins = first.cursor().absent().len() < second.cursor().absent().len();
            Self { first_wins, two_games: true }
        }
    }
}
