//! From what a player has set up or picked to a node's plan.

use super::{ChairKind, Draft, Reach, Refusal, Visit};
use crate::base::text::Name;
use crate::session::{Destination, Opening, Plan, Setup};
use crate::view::{ErrorCode, NextGame};

/// The game or the table, if the draft is fit to start.
pub fn of_draft(draft: &Draft) -> Result<Plan, Refusal> {
    let (NextGame { rules, bots, hints, absent, clock }, reach) = (draft.next_game(), draft.reach);
    let colours =
        draft.chairs.iter().filter(|it| it.kind != ChairKind::Open).map(|it| it.colour).collect();
    let setup = Setup { rules, players: draft.players()?, bots, colours, hints, absent, clock };
    if !draft.is_table() {
        return Ok(Plan::Local(setup));
    }
    let address = if reach == Reach::Internet { filled(&draft.address) } else { None };
    let opening = Opening {
        name: filled(&draft.table_name).map(|name| Name::new(&name)).transpose()?,
        seats: draft.chairs.len(),
        seatless: setup.players.is_empty(),
        private: reach != Reach::Nearby,
        // Whoever has forwarded a port by hand has no need of the router.
        internet: reach == Reach::Internet && address.is_none(),
        address,
        ..Opening::default()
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

/// A game on one keyboard whose rules the command line has given, and whose players it has not.
pub fn to_draft(setup: &Setup) -> Draft {
    let level = setup.bots.first().copied().unwrap_or_default();
    let mut draft = Draft::new(setup.rules, "", ChairKind::Person);
    (draft.level, draft.hints) = (level, setup.hints);
    draft.clock = setup.clock.map(|it| it.as_secs_f64().ceil() as u32);
    draft
}
