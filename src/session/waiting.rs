//! What a member's player is told of those who hold the game up, and of their own way back to it.

use super::{RelayState, context::Context, present::names};
use crate::base::phrase::Phrase;
use crate::protocol::log::Members;
use crate::protocol::table::{Return, Standing, Table};
use crate::view::Waiting;

/// The offer to go on, if anyone is overdue. Those who have `paused` said so as they went.
pub fn overdue(table: &Table, paused: Members) -> Option<Waiting> {
    let awaited = table.awaited();
    if awaited.overdue.is_empty() {
        return None;
    }
    let voters = table.voters_against(awaited.overdue) - Members::one(table.member());
    let late = names(table.log(), awaited.overdue);
    let others = names(table.log(), voters);
    let text = match (awaited.agreed, voters.is_empty()) {
        _ if awaited.is_short => phrase!("waiting-too-few", late),
        (true, true) => phrase!("waiting-agreement", late),
        (true, false) => phrase!("waiting-agreed-so-far", late, others),
        (false, true) if awaited.overdue.is_subset(paused) => phrase!("waiting-paused", who = late),
        (false, true) => phrase!("waiting-no-answer", late),
        (false, false) => phrase!("waiting-ready", late, others),
    };
    let seats = table.cursor().seats_of(table.genesis(), awaited.overdue);
    Some(Waiting {
        can_go_on: !awaited.agreed,
        agreed: awaited.agreed,
        counts: !awaited.is_short && !table.genesis().terms().is_side_game(),
        ..Waiting::new(seats, text)
    })
}

/// That this node has lost its way to the others, who are then not to blame.
pub fn lost_gateway(table: &Table, context: &Context) -> Option<Phrase> {
    let has_lost_relay = context.relay.is_some_and(|state| state != RelayState::Fine);
    if has_lost_relay && context.peers.connected().is_empty() {
        return Some(phrase!("waiting-relay"));
    }
    let gateway = context.gateway.filter(|&gateway| !context.peers.is_connected(gateway))?;
    let genesis = table.genesis();
    // Its other players may be only guests.
    let names = genesis.member_with(gateway).map(|member| genesis.terms().names_of(member));
    Some(match names.iter().flatten().next() {
        Some(who) => phrase!("waiting-gateway", who),
        None => phrase!("waiting-board", table = genesis.terms().name),
    })
}

/// How far this node has got back to the table, if it is absent.
pub fn returning(table: &Table) -> Option<Waiting> {
    let stage = table.returning()?;
    let missing = table.awaited().needed - table.present();
    let text = match stage {
        Return::Held => phrase!("waiting-held"),
        _ if !missing.is_empty() => phrase!("waiting-absent", who = names(table.log(), missing)),
        Return::Fetching => phrase!("waiting-fetching"),
        Return::Knocking => phrase!("waiting-knocking"),
        Return::Sitting => phrase!("waiting-sitting"),
    };
    Some(Waiting { offers_seat: stage == Return::Held, ..Waiting::new(Vec::new(), text) })
}

/// What the player should know, though it is not their turn. Those who are `aside` play a side game.
pub fn warning(table: &Table, aside: Members) -> Option<Phrase> {
    let voters = table.voters_against(Members::one(table.member()));
    let knocking = table.knocking();
    if !knocking.is_empty() {
        Some(phrase!("waiting-let-back", who = names(table.log(), knocking)))
    } else if !voters.is_empty() && table.standing() == Standing::Dealing {
        Some(phrase!("waiting-warned", who = names(table.log(), voters)))
    } else if !aside.is_empty() && !table.cursor().is_finished() {
        Some(phrase!("waiting-aside", who = names(table.log(), aside)))
    } else {
        None
    }
}
