//! From `join` starting to being in the lobby.

use std::thread;
use std::time::{Duration, Instant};

use crate::floor::browse;
use crate::lan;
use crate::report::{Row, interleave};
use crate::table::{LUDO, Lobby};

const TABLE: &str = "kitchen";
/// A responder does not repeat what it has said within the last second.
const QUIET: Duration = Duration::from_millis(1100);

pub fn run() {
    let hosts = lan::hosts(2);
    let _lobby = Lobby::open(&hosts[0], TABLE, LUDO, 4);
    thread::sleep(QUIET);
    let mut join = || {
        thread::sleep(QUIET);
        let home = hosts[1].home();
        let started = Instant::now();
        // The JSON interface prints nothing in a lobby.
        let mut guest = home.start(&["join", TABLE, "--plain", "--auto"]);
        guest.wait_for_text("seats are taken");
        let time = guest.arrived - started;
        guest.signal("TERM");
        guest.finish();
        // The table announces its free seat, and again a second later.
        thread::sleep(QUIET);
        [time]
    };
    let mut bare = || {
        thread::sleep(QUIET);
        [browse::time(&hosts[1], TABLE)]
    };
    let [ours, bare] = interleave(7, [&mut join, &mut bare]);
    let more = ours.median() - bare.median();
    Row::new("`join NAME`, until in the lobby", format!("{ours} ({more:+.0} ms)"))
        .beside("a bare browse", bare)
        .judge("≤ 100 ms more", more <= 100.0);
}
