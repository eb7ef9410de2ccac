//! What a member's player is told of those who hold the game up, and of their own way back to it.

use super::present::names;
use crate::log::Members;
use crate::table::{Return, Table};
use crate::view::Waiting;

const MAY_HAVE_FINISHED: &str =
    "They may have finished without you. If you go on, you play your own copy, which is no win";

/// The offer to go on, if anyone is overdue.
pub fn overdue(table: &Table) -> Option<Waiting> {
    let awaited = table.awaited();
    if awaited.overdue.is_empty() {
        return None;
    }
    let (voters, me) = (table.voters_against(awaited.overdue), Members::one(table.member()));
    let (late, others) = (names(table.log(), awaited.overdue), names(table.log(), voters - me));
    let text = match (awaited.agreed, (voters - me).is_empty()) {
        (true, true) => format!("Waiting for the others to agree to go on without {late}"),
        (true, false) => format!(
            "Waiting for the others to agree to go on without {late}. Agreed so far: {others}"
        ),
        _ if table.is_dropped() => {
            "If that was unfair, you can finish your own copy of the game, which is no win"
                .to_owned()
        }
        _ if table.is_left_behind() => {
            format!("No answer from {late} for a while. {MAY_HAVE_FINISHED}")
        }
        _ if awaited.overdue.is_subset(table.gone_on()) => {
            format!("{late} chose to play on without the rest of you")
        }
        (false, true) => format!("No answer from {late} for a while"),
        (false, false) => format!("No answer from {late} for a while. Ready to go on: {others}"),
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
        Return::Fetching => "Finding out what happened while you were away",
        Return::Held => {
            "The game went differently from what you last saw. Look at it, and then take your seat"
        }
        Return::Knocking => {
            "You have been cut off several times. Waiting for a player to let you back in"
        }
        Return::Sitting => "Taking your seat again",
    };
    Some(Waiting::new(Vec::new(), text.to_owned()))
}

/// What the player must answer, though it is not their turn.
pub fn warning(table: &Table) -> Option<String> {
    let (voters, knocking) = (table.voters_against(Members::one(table.member())), table.knocking());
    if !knocking.is_empty() {
        let who = names(table.log(), knocking);
        return Some(format!(
            "{who} would like to come back, after being cut off several times. Each cut can throw a roll afresh."
        ));
    }
    let is_warned =
        !voters.is_empty() && table.returning().is_none() && !table.cursor().is_finished();
    is_warned.then(|| {
        format!(
            "Ready to go on without you: {}. Play now to stay in the game.",
            names(table.log(), voters)
        )
    })
}
