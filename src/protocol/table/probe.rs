//! What the exhaustive search needs of a table beyond a session's use of it. Time stands still there.

use std::time::Duration;

use super::{Gossip, Table};
use crate::base::limits::QUIET;
use crate::protocol::dice::Hash;
use crate::protocol::log::{Members, Statement, codec};

impl Table {
    /// This node's status, and what it would send in answer to `asker`'s. It learns nothing itself.
    pub fn answer(&self, asker: &Self) -> Vec<Gossip> {
        let mut table = self.clone();
        table.receive_status(asker.member(), &asker.status());
        let key = self.genesis().key(asker.member());
        let sent = table.ledger.take_output().send.into_iter().filter(|(to, _)| to.contains(&key));
        [Gossip::Status(self.status())].into_iter().chain(sent.map(|(_, gossip)| gossip)).collect()
    }

    /// The waits of a few seconds run out.
    pub fn expire(&mut self) {
        self.now += QUIET;
        self.settle();
        self.now -= QUIET;
    }

    /// The member on turn has had all its time.
    pub fn tire(&mut self) {
        self.timers.thinking = Duration::MAX;
    }

    /// Whether the player is offered a side game, once only `present` have been heard for a while.
    pub fn is_short_with(&self, present: Members) -> bool {
        let mut table = self.clone();
        table.tire();
        table.now += QUIET;
        for member in present.iter() {
            table.presence.hear(member, table.now);
            // One who has not joined this node's vote by now has had all its time too.
            table.timers.abstaining[usize::from(member)] = Duration::MAX;
        }
        table.awaited().is_short
    }

    /// Forgets the time, and what peers said of themselves.
    pub fn level(&mut self) {
        // The player's consent lapses for those who no longer deal. Otherwise each return would be
        // voted on without a step of the player's.
        self.timers.consent = self.timers.consent & self.dealers();
        self.timers.restart(self.now);
        self.presence.level(self.now);
        self.finished = self.finished & Members::one(self.member());
        for member in self.ledger.everyone().iter() {
            self.ledger.note_direct(member, self.genesis().members());
        }
    }

    /// Two tables with the same digest behave alike.
    pub fn digest(&self) -> Hash {
        let journal = self.ledger.journal();
        let mut pool = self.ledger.pool.fingerprints();
        pool.sort_unstable();
        let mut heard: Vec<_> = journal.heard().iter().map(Statement::fingerprint).collect();
        heard.sort_unstable();
        let log = (self.member(), self.cursor().head, self.log().end_signers());
        let bound = (journal.promise(), journal.notice(), journal.sealed(), heard);
        let flags = (self.departure, self.permission, self.is_forgetful);
        let timers = (self.timers.consent, self.presence.missed(), self.presence.has_played());
        let state = (bound, pool, self.causes.sorted(), flags, timers);
        // Nothing that a node held on its way matters once it has the End.
        let rest = if self.cursor().is_finished() { Vec::new() } else { codec::encode(&state) };
        Hash::of("table", &[&codec::encode(&log), &rest])
    }
}
