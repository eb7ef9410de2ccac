//! One node's side of the protocol, as a state machine with no I/O. Messages, choices and the time
//! go in. An [`Output`] comes out: what to store, then what to send and to show.
//!
//! `proto/table.md` says why its rules keep the guarantees.

mod audience;
mod catch_up;
pub mod chat;
mod dropping;
mod gossip;
pub mod lobby;
mod play;
mod pool;
mod presence;

use std::{collections::BTreeMap, sync::Arc, time::Duration};

pub use gossip::Gossip;
#[cfg(test)]
pub use gossip::Status;

use self::{audience::Audience, pool::Pool, presence::Presence};
use crate::dice::Chain;
use crate::game::{Choice, Happening, Illegal, Moment, Seat};
use crate::limits::TICK;
use crate::log::{
    Cause, Claim, Cursor, Entry, Fault, Genesis, Identity, Item, Journal, Key, Log, MemberId,
    Members, Next, Statement, Trust,
};

/// What makes a node a member: its number, its key and its chain.
#[derive(Clone)]
pub struct Secrets {
    pub member: MemberId,
    pub identity: Identity,
    pub chain: Chain,
}

/// How a node treats silence.
#[derive(Debug, Clone, Copy)]
pub struct Patience {
    pub grace: Duration,
    /// Whether it agrees by itself to go on without a silent minority.
    pub automatic: bool,
}

/// Nothing in `send` or `show` may leave the node until `store` is on disk, as one write.
#[derive(Debug, Default)]
pub struct Output {
    pub store: Vec<Item>,
    pub send: Vec<(Vec<Key>, Gossip)>,
    pub show: Vec<Moment>,
}

/// Whether a member's journal holds all that it has signed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Memory {
    Whole,
    /// The record is damaged up to these items, which begin with a checkpoint. The node signs
    /// nothing until it has fetched the log that leads to them.
    Mending(Vec<Item>),
    /// Anything that it signed now might contradict itself, so it signs only a leave notice.
    Lost,
}

/// Why a choice was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("it is not your turn")]
    NotAsked,
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

pub struct Table {
    journal: Journal,
    /// A spectator has none.
    me: Option<Secrets>,
    memory: Memory,
    pool: Pool,
    /// Causes that this node acts on, against members not yet dropped at its latest checkpoint.
    causes: Vec<Cause>,
    /// Complete rounds that came after this node's promise. Only a cut can take one in.
    held_back: Vec<Vec<Entry>>,
    /// This node's acts that a cut undid.
    redo: Vec<(Seat, Choice)>,
    /// The seats whose dropping has been shown.
    shown_dropped: Vec<Seat>,
    /// The connected members, and whom each hears directly.
    peers: BTreeMap<MemberId, Members>,
    /// The members said to hold the End.
    finished: Members,
    /// The members who have promised to go on without this node.
    shunned_by: Members,
    presence: Presence,
    audience: Audience,
    now: Duration,
    next_tick: Duration,
    /// Whether bots have more to play than one output should hold.
    busy: bool,
    out: Output,
}

impl Table {
    /// Goes on from `journal`, which is empty for a new game. `now` is the time since any fixed
    /// instant, the same one after a restart.
    pub fn new(
        journal: Journal,
        me: Option<Secrets>,
        memory: Memory,
        patience: Patience,
        now: Duration,
    ) -> Self {
        let log = journal.log();
        let mut table = Self {
            shown_dropped: log.cursor().seats_of(log.genesis(), log.cursor().dropped),
            journal,
            me,
            memory,
            pool: Pool::default(),
            causes: Vec::new(),
            held_back: Vec::new(),
            redo: Vec::new(),
            peers: BTreeMap::new(),
            finished: Members::NONE,
            shunned_by: Members::NONE,
            presence: Presence::new(patience, now),
            audience: Audience::default(),
            now,
            next_tick: now + TICK,
            busy: false,
            out: Output::default(),
        };
        table.recall();
        table
    }

    pub fn log(&self) -> &Log {
        self.journal.log()
    }

    pub fn cursor(&self) -> &Cursor {
        self.log().cursor()
    }

    pub fn genesis(&self) -> &Arc<Genesis> {
        self.log().genesis()
    }

    pub fn member(&self) -> Option<MemberId> {
        self.me.as_ref().map(|me| me.member)
    }

    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    pub fn has_left(&self) -> bool {
        self.journal.leave().is_some()
    }

    /// The members that this node still counts at the table, itself among them.
    pub fn stayers(&self) -> Members {
        self.genesis().members() - self.journal.promised()
    }

    /// The stayers, less this node.
    pub fn others(&self) -> Members {
        self.stayers().filter(|member| Some(member) != self.member())
    }

    /// The stayers who have promised to go on without this node.
    fn shunned_by(&self) -> Members {
        self.shunned_by & self.others()
    }

    /// Whether all the others have. They may be the cheats, so it can still go on without them.
    pub fn is_dropped(&self) -> bool {
        let others = self.others();
        !others.is_empty() && self.shunned_by() == others && !self.cursor().is_finished()
    }

    /// Whether one of this node's seats must choose.
    pub fn is_asked(&self) -> bool {
        self.signer().is_some_and(|me| self.cursor().next == Next::Act(me)) && !self.is_frozen()
    }

    /// Whether a peer may still need the End from this node.
    pub fn is_needed(&self) -> bool {
        let unconfirmed = self.me.is_some() && !self.others().is_subset(self.finished);
        self.cursor().is_finished() && (unconfirmed || self.audience.is_catching_up(self.now))
    }

    /// When [`Self::poll`] has work to do even if nothing comes in.
    pub fn deadline(&self) -> Option<Duration> {
        let ticking = (!self.others().is_empty() || self.me.is_none()).then_some(self.next_tick);
        [self.busy.then_some(self.now), ticking, self.audience.deadline()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Makes the choice of the seat on turn.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        if !self.is_asked() {
            return Err(Refusal::NotAsked);
        }
        self.cursor().state.check(choice)?;
        self.act(choice);
        Ok(())
    }

    /// Does all that can be done at `now`, and hands over the result.
    pub fn poll(&mut self, now: Duration) -> Output {
        self.now = now;
        self.settle();
        if now >= self.next_tick {
            self.tick();
        }
        self.feed_audience();
        // A mended record must replace the damaged one whole, or a crash could leave it short.
        let kept = match self.memory {
            Memory::Mending(_) => std::mem::take(&mut self.out.store),
            _ => Vec::new(),
        };
        std::mem::replace(&mut self.out, Output { store: kept, ..Output::default() })
    }

    /// This node's number, if it may sign.
    fn signer(&self) -> Option<MemberId> {
        self.member().filter(|_| self.memory == Memory::Whole && !self.has_left())
    }

    /// Whether this node has promised a set for which its log has no cut yet.
    fn is_frozen(&self) -> bool {
        self.journal.promised() != self.cursor().dropped
    }

    fn sign(&self, claim: Claim) -> Option<Statement> {
        self.me.as_ref().map(|me| self.genesis().sign(me.member, &me.identity, claim))
    }

    /// The only way in which the journal changes. The pool's statements are known to be signed.
    fn write(&mut self, item: Item) -> Result<(), Fault> {
        let moments = self.journal.apply(item.clone(), Trust::Statements(self.pool.all()))?;
        self.wrote(item, moments);
        Ok(())
    }

    /// The same, for an entry that has been checked whole, or that this node computed.
    fn write_checked(&mut self, entry: Entry) -> Result<(), Fault> {
        let item = Item::Entry(entry);
        let moments = self.journal.apply(item.clone(), Trust::Entry)?;
        self.wrote(item, moments);
        Ok(())
    }

    fn wrote(&mut self, item: Item, moments: Vec<Moment>) {
        for mut moment in moments {
            // A second cut in one round drops the first one's members again.
            if let Happening::Dropped { seats, .. } = &mut moment.happening {
                seats.retain(|seat| !self.shown_dropped.contains(seat));
                self.shown_dropped.extend(seats.iter());
                if seats.is_empty() {
                    continue;
                }
            }
            self.out.show.push(moment);
        }
        if item.is_checkpoint() {
            self.begin_round();
        }
        self.presence.note_progress(self.now);
        self.audience.note_change();
        if !(planted!(PromiseNotStored) && matches!(item, Item::Promise(..))) {
            self.out.store.push(item);
        }
    }

    /// Forgets what the checkpoint that was just written has settled.
    fn begin_round(&mut self) {
        let latest = self.cursor().latest;
        self.pool.prune(latest);
        self.causes.retain(|cause| !cause.against().is_subset(latest.dropped));
        self.held_back.clear();
        self.redo.clear();
        self.presence.withdraw_consent();
        if self.cursor().is_finished() {
            self.finished |= self.member().into_iter().collect();
            self.send_status(self.others());
            self.audience.note_end(latest.round, self.now);
        }
    }

    /// Rebuilds from the journal what this node knew of the open round.
    fn recall(&mut self) {
        let log = self.journal.log();
        let latest = log.cursor().latest;
        let in_tail = log.walk(latest.round).filter_map(|(at, it)| log.statements(&at, it).ok());
        for statement in in_tail.flatten().chain(self.journal.promise()) {
            self.pool.insert(statement);
        }
        self.pool.prune(latest);
        self.causes = self.journal.causes().to_vec();
        if let Some(cut) = log.tail().first().filter(|_| !self.is_frozen()) {
            self.causes.clone_from(&cut.causes);
        }
        self.causes.retain(|cause| !cause.against().is_subset(latest.dropped));
        if self.cursor().is_finished() {
            self.finished |= self.member().into_iter().collect();
        }
    }
}
