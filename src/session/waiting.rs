//! What a member's player is told of those who hold the game up, and of their own way back to it.

use super::present::names;
use crate::log::Members;
use crate::phrase::Phrase;
use crate::table::{Return, Table};
use crate::view::Waiting;

/// The offer to go on, if anyone is overdue.
pub fn overdue(table: &Table) -> Option<Waiting> {
    let awaited = table.awaited();
    if awaited.overdue.is_empty() {
        return None;
    }
    let (voters, me) = (table.voters_against(awaited.overdue), Members::one(table.member()));
    let (late, others) = (names(table.log(), awaited.overdue), names(table.log(), voters - me));
    let text = match (awaited.agreed, (voters - me).is_empty()) {
        (true, true) => phrase!("waiting-agreement", late),
        (true, false) => phrase!("waiting-agreed-so-far", late, others),
        _ if table.is_dropped() => {
            phrase!("waiting-unfair")
        }
        _ if table.is_left_behind() => {
            phrase!("waiting-left-behind", late)
        }
        _ if awaited.overdue.is_subset(table.gone_on()) => {
            phrase!("waiting-gone-on", late)
        }
        (false, true) => phrase!("waiting-no-answer", late),
        (false, false) => phrase!("waiting-ready", late, others),
    };
    let seats = table.cursor().seats_of(table.genesis(), awaited.overdue);
    Some(Waiting {
        can_go_on: !awaited.agreed,
        agreed: awaited.agreed,
        ..Waiting::new(seats, text)
    })
}

/// How far this node has got back to the table, if it is absent.
pub fn returning(table: &Table) -> Option<Waiting> {
    let text = match table.returning()? {
        Return::Fetching => phrase!("waiting-fetching"),
        Return::Held => {
            phrase!("waiting-held")
        }
        Return::Knocking => {
            phrase!("waiting-knocking")
        }
        Return::Sitting => phrase!("waiting-sitting"),
    };
    Some(Waiting::new(Vec::new(), text))
}

/// What the player must answer, though it is not their turn.
pub fn warning(table: &Table) -> Option<Phrase> {
    let (voters, knocking) = (table.voters_against(Members::one(table.member())), table.knocking());
    if !knocking.is_empty() {
        let who = names(table.log(), knocking);
        return Some(phrase!("waiting-let-back", who));
    }
    let is_warned =
        !voters.is_empty() && table.returning().is_none() && !table.cursor().is_finished();
    is_warned.then(|| phrase!("waiting-warned", who = names(table.log(), voters)))
}
