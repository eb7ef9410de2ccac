//! From a laptop's waking, or its network's return, until every node shows the next roll.

use std::thread;
use std::time::{Duration, Instant};

use crate::lan::{self, Host};
use crate::report::{Row, Samples};
use crate::table::{ENDLESS, Game, wait_for_roll};

const NODES: usize = 4;
/// Before a connection is doubted, before it times out, and after. None is a whole number of ticks.
const OUTAGES_MS: [u64; 4] = [1_700, 5_300, 11_900, 21_100];
const TARGET_MS: f64 = 1_000.0;

#[derive(Clone, Copy)]
enum Outage {
    /// The program is stopped, and its cable is out.
    Sleep,
    /// Only the cable is out.
    Unplugged,
    /// Packets vanish, and the laptop can't tell.
    Silent,
}

/// Who has a new address afterwards.
#[derive(Clone, Copy, PartialEq)]
enum Moved {
    Nobody,
    Laptop,
    Everyone,
}

pub fn run() {
    for (figure, outage, moved) in [
        ("waking", Outage::Sleep, Moved::Nobody),
        ("waking under a new address", Outage::Sleep, Moved::Laptop),
        ("the network's return", Outage::Unplugged, Moved::Nobody),
        ("its return under a new address", Outage::Unplugged, Moved::Laptop),
        ("its return with everyone under a new address", Outage::Unplugged, Moved::Everyone),
        ("the end of an outage that the laptop can't see", Outage::Silent, Moved::Nobody),
    ] {
        let mut times = Samples::default();
        // Each table has a network of its own, and spends nearly all its time waiting.
        thread::scope(|scope| {
            let start = |millis| {
                [0, NODES - 1].map(|laptop| {
                    let length = Duration::from_millis(millis + 250 * laptop as u64);
                    scope.spawn(move || time_return(laptop, outage, length, moved))
                })
            };
            let tables: Vec<_> = OUTAGES_MS.into_iter().flat_map(start).collect();
            times.extend(tables.into_iter().map(|table| table.join().unwrap()));
        });
        let worst = times.percentile(100);
        Row::new(
            format!("From {figure} to the next roll"),
            format!("{times} (worst {worst:.0} ms)"),
        )
        .judge("≤ 1 s at worst", worst <= TARGET_MS);
    }
}

/// The roll is asked for during the outage, so that it waits for nothing else.
fn time_return(laptop: usize, outage: Outage, length: Duration, moved: Moved) -> Duration {
    let hosts = lan::hosts(NODES);
    let Game { mut table, .. } = Game::start(&hosts, ENDLESS);
    table.play_to(3);
    let (roller, _) = table.next_ask().unwrap();

    let (begin, end) = match outage {
        Outage::Sleep | Outage::Unplugged => {
            (Host::unplug as fn(&Host), Host::plug_in as fn(&Host))
        }
        Outage::Silent => (Host::cut_off as fn(&Host), Host::heal as fn(&Host)),
    };
    if matches!(outage, Outage::Sleep) {
        table.nodes[laptop].signal("STOP");
    }
    let is_hit = |&(at, _): &(usize, &Host)| at == laptop || moved == Moved::Everyone;
    let hit: Vec<&Host> = hosts.iter().enumerate().filter(is_hit).map(|(_, host)| host).collect();
    hit.iter().copied().for_each(begin);
    table.nodes[roller].send("roll");
    if moved != Moved::Nobody {
        hit.iter().copied().for_each(Host::renumber);
    }
    thread::sleep(length);

    hit.iter().copied().for_each(end);
    let back = Instant::now();
    if matches!(outage, Outage::Sleep) {
        table.nodes[laptop].signal("CONT");
    }
    let shown = table.nodes.iter_mut().map(|node| wait_for_roll(node, table.rolls + 1)).max();
    shown.unwrap().saturating_duration_since(back)
}
