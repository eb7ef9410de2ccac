//! Who has stepped away while their node deals on, and who is being nudged. Each member signs its
//! own availability, the latest counts, and members pass them on to each other and to spectators.

use std::{collections::BTreeMap, time::Duration};

use super::{Message, context::Context};
use crate::base::limits::QUIET;
use crate::game::Seat;
use crate::protocol::log::{Claim, Genesis, Log, MemberId, Members, Owner, Place, Statement};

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
        let beat = |it: &Statement| {
            if let Claim::Availability { beat, .. } = it.claim { Some(beat) } else { None }
        };
        if beat(&statement) > self.latest.get(&statement.signer).and_then(beat)
            && genesis.verifies(&statement)
        {
            self.latest.insert(statement.signer, statement);
            self.due_at = Duration::ZERO;
        }
    }

    /// Signs this node's availability, if it is not what the others have heard, and sends what is due.
    pub fn step(
        &mut self,
        log: &Log,
        me: MemberId,
        nudge: Option<(u32, u32)>,
        context: &mut Context,
    ) {
        let (genesis, stay) = (log.genesis(), log.cursor().attendance.of(me).stay());
        let own =
            genesis.terms().players.iter().zip(0..).filter(|it| it.0.owner == Owner::Member(me));
        let resting = own
            .enumerate()
            .filter(|it| context.stepped_away.contains(&it.0))
            .map(|(_, (_, at))| 1 << at)
            .sum();
        let is_aside = self.is_aside;
        let last = self.latest.get(&me).map(|it| it.claim);
        let (beat, is_said) = match last {
            Some(Claim::Availability { beat, .. }) => {
                (beat, last == Some(Claim::Availability { beat, stay, resting, nudge, is_aside }))
            }
            _ => (0, resting == 0 && nudge.is_none() && !is_aside && !self.is_stale),
        };
        if !is_said {
            let beat = (context.now.as_millis() as u64).max(beat.saturating_add(1));
            self.latest.insert(
                me,
                genesis.sign(
                    me,
                    &context.options.identity,
                    Claim::Availability { beat, stay, resting, nudge, is_aside },
                ),
            );
            self.due_at = Duration::ZERO;
        }
        if context.now >= self.due_at && !log.cursor().is_finished() {
            self.due_at = context.now + QUIET;
            for &availability in self.latest.values() {
                let everyone =
                    [genesis.keys(genesis.members()), context.peers.spectators()].concat();
                context.send(everyone, Message::Availability(Box::new(availability)));
            }
        }
    }

    /// The seats that a stand-in plays, whether their nodes deal or not.
    pub fn away(&self, log: &Log) -> Vec<Seat> {
        let (cursor, players) = (log.cursor(), &log.genesis().terms().players);
        let is_away = |at: u8| {
            let Owner::Member(member) = players[usize::from(at)].owner else { return false };
            match (cursor.latest.attendance.of(member), self.latest.get(&member).map(|it| it.claim))
            {
                (Place::Dealing(current), Some(Claim::Availability { stay, resting, .. })) => {
                    stay == current && resting >> at & 1 == 1
                }
                (place, _) => matches!(place, Place::Away(_) | Place::Silent(_)),
            }
        };
        let seats = cursor.order().unwrap_or_default().iter().enumerate();
        let is_stood_in_for =
            |&(seat, &player): &(Seat, &u8)| is_away(player) && !cursor.state.has_forfeited(seat);
        seats.filter(is_stood_in_for).map(|(seat, _)| seat).collect()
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
        let (cursor, away) = (log.cursor(), self.away(log));
        let mut people = cursor.seats_of(log.genesis(), log.genesis().members());
        people.retain(|&seat| cursor.state.is_playing(seat));
        !people.is_empty()
            && people.iter().all(|seat| away.contains(seat))
            && cursor.state.places().is_empty()
    }

    /// A member who asks the player on turn to get on with it.
    pub fn nudger(&self, log: &Log) -> Option<MemberId> {
        let (rolls, choices, _) = log.cursor().decision();
        let is_nudge = |it: &&Statement| matches!(it.claim, Claim::Availability { nudge, .. } if nudge == Some((rolls, choices)));
        self.latest.values().find(is_nudge).map(|it| it.signer)
    }
}
