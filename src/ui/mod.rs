//! The interfaces. Each sees the same view and sends the same intents, and what they do alike
//! is in `client`.

#[macro_use]
pub mod language;

mod course;
pub mod json;
mod policy;

pub mod out;
pub mod plain;
pub mod progress;
pub mod qr;
pub mod signals;
pub mod standings;
pub mod tui;

use std::time::{SystemTime, UNIX_EPOCH};

use crate::base::text::Name;
use crate::client::{Draft, turn};
use crate::node::{Config, Plan};
use crate::view::Replay;

/// What the command line hands to an interface.
pub struct Launch {
    pub config: Config,
    /// From `--name` or the settings. If none, the interface asks when it needs one, and saves it.
    pub name: Option<Name>,
    pub start: FirstStep,
}

/// The first thing that an interface does.
pub enum FirstStep {
    Menu,
    /// Where the plan has no players yet, the interface puts in the player's own name.
    Session(Plan),
    /// Asks how many play and their names, then plays on this machine.
    AskPlayers(Draft),
    /// A live list of nearby tables, to join one or only to watch.
    Pick {
        watch: bool,
        code: Option<String>,
    },
    Replay(Replay),
    Review(Replay),
    Practise,
}

/// In seconds since 1970, as a saved game has its time.
pub fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_secs()
}

/// The name of a player who can't be asked for one.
fn unnamed() -> Name {
    Name::lossy(&say!("name-default"))
}

/// Puts the player's own name in a plan that needs players and has none.
fn seat_player<E>(plan: &mut Plan, name: impl FnOnce() -> Result<Name, E>) -> Result<(), E> {
    let players = match plan {
        Plan::Host(_, opening) if opening.seatless => return Ok(()),
        Plan::Local(setup) | Plan::Host(setup, _) => &mut setup.players,
        Plan::Join(_, players) => players,
        Plan::Watch(_) | Plan::Resume(_) | Plan::ResumeAt(..) => return Ok(()),
    };
    if players.is_empty() {
        players.push(name()?);
    }
    Ok(())
}
