//! `fairroll stats`: the standings from the saved games.

use serde_json::json;

use super::{Common, Error};
use crate::node;
use crate::ui::{json::Tagged, out, standings};
use crate::view::Standings;

pub fn run(common: &Common) -> Result<(), Error> {
    let standings = node::standings(&common.config())?;
    if !common.json {
        return Ok(out::line(standings::text(&standings))?);
    }
    for player in &standings.players {
        out::json(&Tagged { event: "player", fields: player })?;
    }
    let Standings { games, left_out, .. } = standings;
    Ok(out::json(&json!({ "event": "total", "games": games, "left_out": left_out }))?)
}
