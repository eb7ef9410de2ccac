//! From what a player has set up or picked to a node's plan.

use super::{ChairKind, Draft, Reach, Refusal, Visit};
use crate::base::text::Name;
use crate::session::{Destination, Opening, Plan, Setup};
use crate::view::{ErrorCode, NextGame};

/// The game or the table, if the draft is fit to start. If it seats this computer's own player,
/// the plan has no players yet.
pub fn of_draft(draft: &Draft) -> Result<Plan, Refusal> {
    let mut players = draft.players()?;
    let is_only_the_board = players.is_empty();
    if draft.seats_own_player() {
        players.clear();
    }
    let taken_chairs = draft.chairs.iter().filter(|chair| chair.kind != ChairKind::Open);
    let colours = taken_chairs.map(|chair| chair.colour).collect();
    let NextGame { rules, bots, hints, absent, clock } = draft.next_game();
    let setup = Setup { rules, players, bots, colours, hints, absent, clock };
    if !draft.is_table() {
        return Ok(Plan::Local(setup));
    }
    let is_on_internet = draft.reach == Reach::Internet;
    let forwarded = filled(&draft.address).filter(|_| is_on_internet);
    let flags = draft.host_flags.clone().unwrap_or_default();
    let opening = Opening {
        name: filled(&draft.table_name).map(|name| Name::new(&name)).transpose()?,
        seats: draft.chairs.len(),
        seatless: is_only_the_board,
        private: draft.reach != Reach::Nearby,
        code: flags.code,
        // Whoever has forwarded a port by hand has no need of the router.
        internet: is_on_internet && forwarded.is_none(),
        address: forwarded.or(flags.address),
    };
    Ok(Plan::Host(setup, opening))
}

/// `table` is as it was typed or pasted. Who joins is put in later.
pub fn of_visit(visit: Visit, table: String, code: Option<String>) -> Plan {
    let destination = Destination { table: Some(table), code };
    match visit {
        Visit::Join => Plan::Join(destination, Vec::new()),
        Visit::Watch => Plan::Watch(destination),
    }
}

/// Where to put a private table's words, if the plan failed for the lack of the right ones.
pub fn missing_code(plan: &mut Plan, failure: ErrorCode) -> Option<&mut Option<String>> {
    match (plan, failure) {
        (Plan::Join(to, _) | Plan::Watch(to), ErrorCode::NeedsCode | ErrorCode::WrongCode) => {
            Some(&mut to.code)
        }
        _ => None,
    }
}

/// A field that was left blank is absent.
pub fn filled(field: &str) -> Option<String> {
    Some(field.trim().to_owned()).filter(|text| !text.is_empty())
}
