//! The protocol of one game, as state machines with no I/O. Messages, choices and the time go in.
//! An [`Output`] comes out: what to store, then what to send and to show.
//!
//! Read [`Table`] first: it is a member's side of the game. A [`Follower`] is a spectator's side,
//! and a [`Repair`] rebuilds a damaged record. `proto/table.md` says why their rules keep the
//! guarantees.

mod absence;
mod audience;
mod branch;
mod causes;
mod change;
pub mod chat;
mod follower;
mod following;
mod gossip;
mod ledger;
pub mod lobby;
mod play;
mod pool;
mod presence;
#[cfg(test)]
mod probe;
mod receive;
mod repair;
mod rounds;
mod standing;
mod step;
mod timers;
mod vote;
mod waiting;

use std::{sync::Arc, time::Duration};

pub use self::follower::Follower;
pub use self::gossip::{Gossip, Status};
pub use self::repair::Repair;
pub use self::standing::{Return, Standing};
use self::{
    absence::Departure,
    audience::Audience,
    causes::Causes,
    following::Permission,
    ledger::{Ledger, LedgerState},
    presence::Presence,
    timers::WaitTimers,
};
use crate::base::limits::{QUIET, TICK};
use crate::base::phrase::{Argument, Phrase};
use crate::game::{Choice, Illegal, Moment};
use crate::protocol::dice::Chain;
use crate::protocol::log::{
    Cursor, Genesis, Identity, Item, Journal, Key, Log, MemberId, Members, Next, Signature, Step,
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
    /// How long it waits for a member before it offers to go on.
    pub grace: Duration,
    /// Whether a bot plays for it. It then goes on without the silent, and follows the table, unasked.
    pub automatic: bool,
    /// Whether a person is there to let others back in. Without one it does that by itself.
    pub has_player: bool,
}

/// Nothing in `send` or `show` may leave the node until `store` is on disk, as one write.
#[derive(Debug, Clone, Default)]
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
    /// The record is damaged up to these items, which begin with a checkpoint. A [`Repair`] can
    /// fetch the log that leads to them.
    Damaged(Vec<Item>),
    /// Anything that the member signed now might contradict what it has forgotten.
    Lost,
}

/// Why a choice was refused.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_phrase())]
pub enum Refusal {
    /// None of this node's seats has a choice to make just now.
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

/// One member's side of a game.
///
/// | File | What it adds |
/// |---|---|
/// | `step.rs` | The whole machine: what the member does next |
/// | `standing.rs` | Whether it deals, watches or is on its way back |
/// | `receive.rs`, `following.rs` | Taking in a peer's messages, and pages of its log |
/// | `absence.rs` | Its own goodbye and return |
/// | `waiting.rs` | Whom it waits for, and whether it could go on without them |
///
/// `step.rs` calls on `play.rs` for ordinary play, and on `causes.rs`, `vote.rs` and `change.rs` to
/// change who deals. All of them sign, store and send through `ledger.rs`.
#[cfg_attr(test, derive(Clone))]
pub struct Table {
    ledger: Ledger,
    causes: Causes,
    presence: Presence,
    timers: WaitTimers,
    audience: Audience,
    patience: Patience,
    departure: Departure,
    permission: Permission,
    /// Whether it has met a signature of its own that its journal can't account for.
    is_forgetful: bool,
    /// The members said to hold the End.
    finished: Members,
    /// Where the ledger stood when the other parts were last told of its writes.
    noted: LedgerState,
    now: Duration,
    next_tick: Duration,
    /// Whether bots have more to play than one output should hold.
    is_busy: bool,
}

impl Table {
    /// Goes on from `journal`, which is empty for a new game. `now` is the time since any fixed
    /// instant, the same one after a restart.
    pub fn new(journal: Journal, me: Secrets, patience: Patience, now: Duration) -> Self {
        let ledger = Ledger::new(journal, me);
        let has_end = ledger.cursor().is_finished();
        Self {
            causes: Causes::new(&ledger, now),
            presence: Presence::new(now),
            timers: WaitTimers::new(ledger.cursor(), now),
            audience: Audience::default(),
            patience,
            departure: Departure::Staying,
            permission: Permission::NotAsked,
            is_forgetful: false,
            finished: if has_end { Members::one(ledger.member()) } else { Members::NONE },
            noted: ledger.state(),
            now,
            next_tick: now + TICK,
            is_busy: false,
            ledger,
        }
    }

    /// Notes that this node has not been running. The others may have gone on without it, and that
    /// time is not their silence.
    pub fn note_absence(&mut self) {
        self.presence.wake(self.fellows(), self.now);
        self.timers.restart(self.now);
    }

    /// Notes that every player is away, so that nobody is keeping anyone waiting.
    pub fn note_rest(&mut self) {
        self.timers.restart(self.now);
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

    /// Whether this node has given up its seats for good.
    pub fn has_left(&self) -> bool {
        self.ledger.journal().leave().is_some()
    }

    /// Whether any of this node's seats has turns to come.
    pub fn has_seat_in_play(&self) -> bool {
        if self.cursor().order().is_none() {
            return !self.is_board();
        }
        self.cursor().has_seat_in_play(self.genesis(), Members::one(self.member()))
    }

    /// Whether this member owns no player, like a television that only shows the game.
    fn is_board(&self) -> bool {
        !self.genesis().seated().contains(self.member())
    }

    /// The members who deal, or will once the change that is under way is made.
    pub fn dealers(&self) -> Members {
        self.ledger.dealers()
    }

    /// The dealers, less this node.
    pub fn others(&self) -> Members {
        self.ledger.others()
    }

    /// The other dealers, and the absent members who may come back.
    pub fn fellows(&self) -> Members {
        self.ledger.fellows()
    }

    /// Whether this node deals, and a change is under way. The seat on turn can't act meanwhile, but
    /// has the same choice to make once the change is sealed.
    pub fn is_changing(&self) -> bool {
        self.ledger.has_unsealed_change() && self.standing() == Standing::Dealing
    }

    /// The other dealers who have been heard of just now, or whom it is too early to miss.
    pub fn present(&self) -> Members {
        self.others() - self.presence.unheard_for(QUIET, self.now)
    }

    /// The other dealers who are connected, and have sent something just now.
    pub fn in_touch(&self) -> Members {
        self.others() & self.presence.direct(self.now)
    }

    /// The other dealers with whom this node has been out of touch since it last played.
    pub fn missed(&self) -> Members {
        self.presence.missed() & self.others()
    }

    /// Whether one of this node's seats must choose.
    pub fn is_asked(&self) -> bool {
        self.cursor().next == Next::Act(self.member())
            && !self.ledger.is_frozen()
            && self.standing() == Standing::Dealing
    }

    /// Whether a dealer or a spectator may still need the End from this node.
    pub fn is_needed(&self) -> bool {
        let awaiting = (self.others() | self.ledger.connected()) - self.finished;
        self.cursor().is_finished()
            && (!awaiting.is_empty() || self.audience.is_catching_up(self.now))
    }

    /// Whether any member may not know how the game ended.
    pub fn is_missed(&self) -> bool {
        !self.genesis().members().is_subset(self.finished)
    }

    /// The opener puts in the start, once the lobby has every member's signature.
    pub fn start(&mut self, signatures: Vec<Signature>) {
        if self.ledger.write_entry(Step::Start, signatures) {
            self.ledger.send_page(self.ledger.everyone(), 0);
        }
    }

    /// Makes the choice of the seat on turn.
    pub fn choose(&mut self, choice: Choice) -> Result<(), Refusal> {
        self.act(choice, false)
    }

    /// Makes the choice of the seat on turn, marked as made by this node's bot for its player.
    pub fn stand_in(&mut self, choice: Choice) -> Result<(), Refusal> {
        self.act(choice, !planted!(StandInNotMarked))
    }

    fn act(&mut self, choice: Choice, by_stand_in: bool) -> Result<(), Refusal> {
        if !self.is_asked() {
            return Err(Refusal::NotAsked);
        }
        self.cursor().state.check(choice)?;
        play::act(&mut self.ledger, choice, by_stand_in);
        Ok(())
    }

    /// What this node holds.
    pub fn status(&self) -> Status {
        Status {
            promised: self.ledger.promised(),
            direct: self.presence.direct(self.now),
            finished: self.finished,
            is_short: self.awaited().is_short || self.needs_the_absent(),
            held: self.ledger.pool.fingerprints(),
            ..Status::asking(&self.log().checkpoint())
        }
    }

    fn send_status(&mut self, to: Members) {
        self.ledger.send(to, Gossip::Status(self.status()));
    }

    fn broadcast_status(&mut self) {
        self.send_status(self.ledger.everyone());
    }
}
