//! Who has stepped away while their node deals on, and who is being nudged. Each member signs a
//! statement of its own availability. Only its latest one counts, and members pass these on to each
//! other and to spectators. They are for screens alone, and are never stored.

use std::{collections::BTreeMap, time::Duration};

use super::{Message, context::Context};
use crate::base::limits::QUIET;
use crate::game::Seat;
use crate::protocol::log::{
    Claim, Decision, Genesis, Log, MemberId, Members, Owner, Place, Statement,
};

#[derive(Default)]
pub struct Availabilities {
    latest: BTreeMap<MemberId, Statement>,
    /// When they are next sent. They are repeated for those who have connected since.
    due_at: Duration,
    /// Whether the others may hold an availability from before this node was restarted.
    pub is_stale: bool,
    /// Whether this node's players are in a side game.
    pub is_aside: bool,
}

impl Availabilities {
    pub fn hear(&mut self, genesis: &Genesis, statement: Statement) {
        let is_newer = beat_of(&statement) > self.latest.get(&statement.signer).and_then(beat_of);
        if is_newer && genesis.verifies(&statement) {
            self.replace(statement);
        }
    }

    /// Signs this node's availability, if it is not what the others have heard, and sends what is due.
    /// `nudged` is the decision that this node's player has asked another to get on with.
    pub fn step(
        &mut self,
        log: &Log,
        me: MemberId,
        nudged: Option<Decision>,
        context: &mut Context,
    ) {
        self.update_own(log, me, nudged, context);
        if context.now < self.due_at || log.cursor().is_finished() {
            return;
        }
        self.due_at = context.now + QUIET;
        let members = log.genesis().keys(log.genesis().members());
        let everyone = [members, context.peers.spectators()].concat();
        for &statement in self.latest.values() {
            context.send(everyone.iter().copied(), Message::Availability(Box::new(statement)));
        }
    }

    fn update_own(&mut self, log: &Log, me: MemberId, nudged: Option<Decision>, context: &Context) {
        let stay = log.cursor().attendance.of(me).stay();
        let resting = resting_bits(log.genesis(), me, context);
        let nudge = nudged.map(on_the_wire);
        let is_aside = self.is_aside;
        let claim_at = |beat| Claim::Availability { beat, stay, resting, nudge, is_aside };

        let last = self.latest.get(&me);
        let last_beat = last.and_then(beat_of).unwrap_or(0);
        let is_known = match last {
            Some(last) => last.claim == claim_at(last_beat),
            // A member that has said nothing counts as being here.
            None => resting == 0 && nudge.is_none() && !is_aside && !self.is_stale,
        };
        if !is_known {
            // The time keeps the beat rising across a restart, which forgets the last one.
            let beat = (context.now.as_millis() as u64).max(last_beat.saturating_add(1));
            self.replace(log.genesis().sign(me, &context.options.identity, claim_at(beat)));
        }
    }

    /// Keeps a member's new statement, and passes it on at once.
    fn replace(&mut self, statement: Statement) {
        self.latest.insert(statement.signer, statement);
        self.due_at = Duration::ZERO;
    }

    /// The seats that a stand-in plays, whether their nodes deal or not.
    pub fn away(&self, log: &Log) -> Vec<Seat> {
        let cursor = log.cursor();
        let seats = cursor.order().unwrap_or_default().iter().enumerate();
        let is_stood_in_for = |&(seat, &player): &(Seat, &u8)| {
            self.is_away(log, player) && !cursor.state.has_forfeited(seat)
        };
        seats.filter(is_stood_in_for).map(|(seat, _)| seat).collect()
    }

    /// `player` is a place in the terms.
    fn is_away(&self, log: &Log, player: u8) -> bool {
        let Owner::Member(member) = log.genesis().terms().players[usize::from(player)].owner else {
            return false;
        };
        let claim = self.latest.get(&member).map(|statement| statement.claim);
        match (log.cursor().latest.attendance.of(member), claim) {
            // What a member said before its last return no longer holds.
            (Place::Dealing(current), Some(Claim::Availability { stay, resting, .. })) => {
                stay == current && resting >> player & 1 == 1
            }
            (place, _) => matches!(place, Place::Away(_) | Place::Silent(_)),
        }
    }

    /// The members whose players are in a side game.
    pub fn aside(&self) -> Members {
        let is_aside = |availability: &&Statement| {
            matches!(availability.claim, Claim::Availability { is_aside: true, .. })
        };
        self.latest.values().filter(is_aside).map(|availability| availability.signer).collect()
    }

    /// Whether every person who is still in the game is away, so that no stand-in should play. Once
    /// someone has won, the rest are played out.
    pub fn is_deserted(&self, log: &Log) -> bool {
        let cursor = log.cursor();
        let away = self.away(log);
        let mut people = cursor.seats_of(log.genesis(), log.genesis().members());
        people.retain(|&seat| cursor.state.is_playing(seat));
        !people.is_empty()
            && people.iter().all(|seat| away.contains(seat))
            && cursor.state.places().is_empty()
    }

    /// Whether a member asks the player on turn to get on with it.
    pub fn is_nudged(&self, log: &Log) -> bool {
        let open = Some(on_the_wire(log.cursor().decision()));
        let mut claims = self.latest.values().map(|statement| statement.claim);
        claims.any(|claim| matches!(claim, Claim::Availability { nudge, .. } if nudge == open))
    }
}

fn beat_of(statement: &Statement) -> Option<u64> {
    match statement.claim {
        Claim::Availability { beat, .. } => Some(beat),
        _ => None,
    }
}

/// A nudge names its decision without the seat, which follows from the rest.
fn on_the_wire(decision: Decision) -> (u32, u32) {
    (decision.rolls, decision.choices)
}

/// A bit for each of this node's players who has stepped away, by the player's place in the terms.
fn resting_bits(genesis: &Genesis, me: MemberId, context: &Context) -> u32 {
    let players = genesis.terms().players.iter().enumerate();
    let own = players.filter(|(_, player)| player.owner == Owner::Member(me));
    let mut bits = 0;
    for (own_place, (place_in_terms, _)) in own.enumerate() {
        if context.stepped_away.contains(&own_place) {
            bits |= 1 << place_in_terms;
        }
    }
    bits
}
