//! The protocol of one game, as state machines with no I/O. Messages, choices and the time go in.
//! An [`Output`] comes out: what to store, then what to send and to show.
//!
//! Read [`Table`] first: it is a member's side of the game. A [`Follower`] is a spectator's side,
//! and a [`Mender`] rebuilds a damaged record. `proto/table.md` says why their rules keep the
//! guarantees.

mod absence;
mod audience;
mod causes;
mod change;
pub mod chat;
mod dropping;
mod follower;
mod gossip;
mod ledger;
pub mod lobby;
mod mender;
mod play;
mod pool;
mod presence;
mod receive;
mod returning;
mod rounds;
mod vote;
mod word;

use std::{sync::Arc, time::Duration};

pub use self::absence::Return;
pub use self::follower::Follower;
pub use self::gossip::{Gossip, Status};
pub use self::mender::Mender;
pub use self::presence::Awaited;
use self::{
    audience::Audience, dropping::Dropping, ledger::Ledger, ledger::Progress, presence::Presence,
    returning::Returning, word::Word,
};
use crate::dice::Chain;
use crate::game::{Choice, Illegal, Moment};
use crate::limits::{PAGE_ENTRIES, TICK};
use crate::log::{
    Claim, Cursor, Genesis, Identity, Item, Journal, Key, Log, MemberId, Members, Next, Signature,
    Step,
};
use crate::phrase::{Argument, Phrase};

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
    /// Whether a person is there to be asked. Without one it takes its seat again, and lets others back in, by itself.
    pub has_player: bool,
}

/// Nothing in `send` or `show` may leave the node until `store` is on disk, as one write.
#[derive(Debug, Default)]
pub struct Output {
    pub store: Vec<Item>,
    pub send: Vec<(Vec<Key>, Gossip)>,
    pub show: Vec<Moment>,
    /// Whether a checkpoint was undone, so that the game must be told again from its start.
    pub afresh: bool,
}

/// Whether a member's journal holds all that it has signed.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Memory {
    Whole,
    /// The record is damaged up to these items, which begin with a checkpoint. A [`Mender`] can
    /// fetch the log that leads to them.
    Damaged(Vec<Item>),
    /// Anything that the member signed now might contradict what it has forgotten.
    Lost,
}

/// Why a choice was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_phrase())]
pub enum Refusal {
    NotAsked,
    Illegal(#[from] Illegal),
}

impl Argument for Refusal {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::NotAsked => phrase!("illegal-not-asked"),
            Self::Illegal(why) => why.to_phrase(),
        }
    }
}

/// One member's side of a game. This file holds what its owner can ask of it, `absence.rs` its own
/// going and coming back, and `receive.rs` what it does with a peer's message.
pub struct Table {
    ledger: Ledger,
    dropping: Dropping,
    presence: Presence,
    audience: Audience,
    word: Word,
    patience: Patience,
    /// While the table plays on without this node, and it may come back.
    returning: Option<Returning>,
    /// Whether it waits for its player's word before it does.
    holds_back: bool,
    /// Whether the journal lacks something that this node signed. It then signs only a leave notice.
    forgetful: bool,
    /// The members said to hold the End.
    finished: Members,
    /// Where the ledger stood when the other parts were last told.
    noted: Progress,
    now: Duration,
    next_tick: Duration,
    /// Whether bots have more to play than one output should hold.
    busy: bool,
}

impl Table {
    /// Goes on from `journal`, which is empty for a new game. `now` is the time since any fixed
    /// instant, the same one after a restart.
    pub fn new(journal: Journal, me: Secrets, patience: Patience, now: Duration) -> Self {
        let ledger = Ledger::new(journal, me);
        let has_end = ledger.cursor().is_finished();
        Self {
            dropping: Dropping::new(&ledger),
            presence: Presence::new(patience.grace, now),
            word: Word::default(),
            patience,
            returning: None,
            holds_back: false,
            audience: Audience::default(),
            forgetful: false,
            finished: if has_end { Members::one(ledger.member()) } else { Members::NONE },
            noted: ledger.progress(),
            now,
            next_tick: now + TICK,
            busy: false,
            ledger,
        }
    }

    /// This node has not been running, so the others may have gone on without it.
    pub fn note_absence(&mut self) {
        self.presence.note_absence(self.fellows());
    }

    /// An earlier run of this node learnt that the others had gone on without it.
    pub fn note_dropped(&mut self) {
        self.word.was_dropped = true;
    }

    /// Every player is away, so nobody keeps anyone waiting.
    pub fn note_rest(&mut self) {
        self.presence.note_progress(self.now);
    }

    /// The journal may lack something that this node has signed.
    pub fn note_memory_lost(&mut self) {
        self.forgetful = true;
    }

    pub fn log(&self) -> &Log {
        self.ledger.log()
    }

    pub fn cursor(&self) -> &Cursor {
        self.ledger.cursor()
    }

    pub fn genesis(&self) -> &Arc<Genesis> {
        self.ledger.genesis()
    }

    pub fn member(&self) -> MemberId {
        self.ledger.member()
    }

    pub fn has_lost_memory(&self) -> bool {
        self.forgetful
    }

    pub fn has_left(&self) -> bool {
        self.ledger.journal().leave().is_some()
    }

    /// The members that this node still counts at the table, itself among them.
    pub fn stayers(&self) -> Members {
        self.ledger.stayers()
    }

    /// The stayers, less this node.
    pub fn others(&self) -> Members {
        self.ledger.others()
    }

    /// The other stayers, and the absent members who may come back.
    pub fn fellows(&self) -> Members {
        self.genesis().members() - self.ledger.promised().out() - Members::one(self.member())
    }

    /// Whether a change is under way. It leaves the open decision as it is.
    pub fn is_changing(&self) -> bool {
        let is_second_version = self.genesis().terms().protocol > 1;
        is_second_version
            && self.returning.is_none()
            && (self.ledger.is_frozen() || self.cursor().next == Next::Seal)
    }

    /// The stayers who are ready to go on without any of `members`.
    pub fn voters_against(&self, members: Members) -> Members {
        vote::voters_against(&self.ledger, members)
    }

    /// The other stayers who have been heard of just now.
    pub fn present(&self) -> Members {
        self.presence.present(self.others(), self.now)
    }

    /// The members who have promised to go on without this node.
    pub fn gone_on(&self) -> Members {
        self.word.gone_on(&self.ledger)
    }

    /// The stayers who have not been heard as fellow players since this node was last absent.
    pub fn missed(&self) -> Members {
        self.presence.missed() & self.others()
    }

    /// Whether the game has gone on without this node. Those who say so may be the cheats, so it
    /// can still go on without them.
    pub fn is_dropped(&self) -> bool {
        let (gone_on, others) = (self.gone_on(), self.others());
        if self.cursor().is_finished() || gone_on.is_empty() {
            return self.word.was_dropped && !self.cursor().is_finished();
        }
        if planted!(OnlyAllOthersDrop) {
            return gone_on == others;
        }
        // Only absent members say so, and the table that this node knows is whole.
        if (gone_on & others).is_empty() && others.is_subset(self.present()) {
            return false;
        }
        // Someone who is still here, and whom they have not dropped too, contradicts them.
        let loyal = self.present() - gone_on;
        let contradicted = !(loyal - self.word.dropped_with_me(&self.ledger)).is_empty();
        // A majority that never left has no reason to take a few members' word.
        let credible = gone_on.is_subset(self.presence.missed()) || !self.is_majority(loyal);
        self.word.was_dropped || (credible && !contradicted)
    }

    /// Whether this node and these others are most of the stayers.
    fn is_majority(&self, others: Members) -> bool {
        2 * (others.len() + 1) > self.stayers().len()
    }

    /// Whether going on now would only make a copy of a game that the others may have gone on with.
    pub fn is_left_behind(&self) -> bool {
        let absent = self.missed() | self.gone_on();
        let staying = self.others() - absent - self.awaited().overdue;
        self.is_dropped() || (!absent.is_empty() && !self.is_majority(staying))
    }

    /// Whether one of this node's seats must choose.
    pub fn is_asked(&self) -> bool {
        self.can_sign() && self.ledger.is_on_turn()
    }

    pub fn awaited(&self) -> Awaited {
        let mut needed = self.dropping.needed(&self.ledger);
        let is_absent = !self.ledger.place().is_dealing() && !self.cursor().is_finished();
        if is_absent || self.dropping.is_knocking(&self.ledger) {
            // They owe this node no statement yet, and need only be in reach.
            needed = self.others() - self.present();
        }
        if !self.can_sign() || self.cursor().next == Next::Start {
            return Awaited { needed, ..Awaited::default() };
        }
        // An earlier run knew that the others had gone on, but did not keep who they were.
        let is_recalled = self.word.was_dropped && self.gone_on().is_empty();
        let gone_on = if is_recalled { self.missed() } else { self.gone_on() & self.others() };
        self.presence.awaited(&self.ledger, needed, gone_on, self.now)
    }

    /// Whether a peer may still need the End from this node.
    pub fn is_needed(&self) -> bool {
        let unconfirmed = !self.others().is_subset(self.finished);
        self.cursor().is_finished() && (unconfirmed || self.audience.is_catching_up(self.now))
    }

    /// When [`Self::poll`] has work to do even if nothing comes in.
    pub fn deadline(&self) -> Option<Duration> {
        if self.busy {
            return Some(self.now);
        }
        let tick = (!self.fellows().is_empty()).then_some(self.next_tick);
        tick.into_iter().chain(self.audience.deadline(self.log())).min()
    }

    /// The opener puts in the start, once the lobby has every member's signature.
    pub fn start(&mut self, signatures: Vec<Signature>) {
        if self.ledger.write_entry(Step::Start, signatures) {
            self.ledger.send_page(self.others(), 0);
        }
    }

    /// Makes the choice of the seat on turn.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        self.act(choice, false)
    }

    /// The same for a choice of this node's stand-in. Version 1 can't say so.
    pub fn stand_in(&mut self, choice: Choice) -> Result<(), Refusal> {
        self.act(choice, self.genesis().terms().protocol > 1 && !planted!(StandInNotMarked))
    }

    fn act(&mut self, choice: Choice, by_stand_in: bool) -> Result<(), Refusal> {
        if !self.is_asked() {
            return Err(Refusal::NotAsked);
        }
        self.cursor().state.check(choice)?;
        play::act(&mut self.ledger, choice, by_stand_in);
        Ok(())
    }

    /// The player agrees to drop those who are overdue. Returns whether anyone is.
    pub fn go_on(&mut self) -> bool {
        let overdue = self.awaited().overdue;
        if !overdue.is_empty() {
            self.say_back();
        }
        self.presence.consent_to(overdue, self.now);
        !overdue.is_empty()
    }

    /// Does all that can be done at `now`, and hands over the result.
    pub fn poll(&mut self, now: Duration) -> Output {
        self.now = now;
        self.settle();
        if now >= self.next_tick {
            self.tick();
        }
        let mut output = self.ledger.take_output();
        output.send.extend(self.audience.poll(self.ledger.log(), now));
        output
    }

    fn can_sign(&self) -> bool {
        !self.forgetful && !self.has_left()
    }

    /// Takes every step that needs no decision.
    fn settle(&mut self) {
        loop {
            self.note_writes();
            self.busy = self.ledger.unstored() >= PAGE_ENTRIES;
            if self.busy || !self.can_sign() {
                return;
            }
            if self.come_back() {
                continue;
            }
            let stepped = self.ledger.place().is_dealing()
                && (self.dropping.step(&mut self.ledger, self.presence.consent())
                    || play::step(&mut self.ledger, &mut self.dropping));
            if !stepped {
                return;
            }
        }
    }

    /// Tells the other parts what the ledger has written since they were last told.
    fn note_writes(&mut self) {
        let before = std::mem::replace(&mut self.noted, self.ledger.progress());
        if before != self.noted {
            self.presence.note_progress(self.now);
        }
        if before.promised != self.noted.promised {
            let went_on_too = self.gone_on().is_empty();
            self.word.was_dropped &= !went_on_too;
            self.send_status(self.others());
        }
        if before.latest == self.noted.latest {
            return;
        }
        self.word.was_dropped = false;
        self.dropping.follow_round(&self.ledger);
        self.presence.note_round();
        if self.cursor().is_finished() {
            self.finished |= Members::one(self.member());
            self.send_status(self.others());
            self.audience.note_end(self.noted.latest.round, self.now);
        }
    }

    /// Once a second: asks for what is missing, and lets those out of direct reach hear of this node.
    fn tick(&mut self) {
        self.presence.note_tick(self.now.saturating_sub(self.next_tick), self.fellows(), self.now);
        self.next_tick = self.now + TICK;
        self.send_status(self.fellows());
        if !self.can_sign() || self.cursor().is_finished() {
            return;
        }
        let in_touch = self.presence.direct(self.now) & self.ledger.heard_directly_by();
        if !self.others().is_subset(in_touch) && !self.ledger.connected().is_empty() {
            let here = self.ledger.sign(Claim::Here { beat: self.now.as_millis() as u64 });
            self.ledger.send_statement(self.others(), here);
        }
        // A node with no player goes on without the silent, if those who stay are a majority.
        let silent = self.awaited().silent;
        let staying = self.others() - silent - self.presence.consent();
        if self.patience.automatic
            && self.is_majority(staying)
            && !self.is_dropped()
            && self.ledger.place().is_dealing()
        {
            self.presence.consent_to(silent, self.now);
        }
        self.settle();
    }

    /// Those who have gone on for good get none, because they would take it for a spectator's request.
    fn send_status(&mut self, to: Members) {
        let status = Status {
            promised: self.ledger.promised(),
            direct: self.presence.direct(self.now),
            finished: self.finished,
            held: self.ledger.pool.fingerprints(),
            ..Status::asking(self.log(), self.cursor().round())
        };
        if let Some(returning) = &self.returning {
            for member in to.iter() {
                let round = returning.asking(self.ledger.log(), member);
                self.ledger
                    .send(Members::one(member), Gossip::Status(Status { round, ..status.clone() }));
            }
            return;
        }
        let is_final = !self.cursor().is_finished() && !self.genesis().terms().has_stand_ins();
        let ignored = if is_final { self.gone_on() } else { Members::NONE };
        self.ledger.send(to - ignored, Gossip::Status(status));
    }
}
