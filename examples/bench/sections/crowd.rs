//! Many nodes at once: a school hall, and a table with an audience.

use std::collections::BTreeSet;
use std::thread;
use std::time::{Duration, Instant};

use crate::lan::{self, Host};
use crate::report::{Row, interleave};
use crate::support::Node;
use crate::table::{Game, LUDO, Lobby, wait_for_roll};

const TABLES: usize = 50;
const SEATS: usize = 4;
const SPECTATORS: usize = 50;
/// Announcements are repeated, and new interfaces introduce themselves, for about this long.
const SETTLE: Duration = Duration::from_secs(3);
const IDLE: Duration = Duration::from_secs(10);

pub fn hall() {
    let hosts = lan::hosts(TABLES * SEATS + 1);
    let (bystander, players) = hosts.split_first().unwrap();
    let name = |table| format!("table {table}");
    let tables = || players.chunks(SEATS).enumerate();
    let lobbies = tables().map(|(at, hosts)| Lobby::open(&hosts[0], &name(at), &["hog"], SEATS));
    let lobbies: Vec<_> = lobbies.collect();
    thread::sleep(SETTLE);
    list("`list`, at 50 lobbies", bystander);

    // Every node reads every answer to a query, and here they all share a few processors. So only
    // the last table is looked for by name, among all the others.
    let fill = |((at, hosts), lobby): ((usize, &[Host]), Lobby)| {
        let table = if at + 1 == TABLES { name(at) } else { lobby.invite.clone() };
        lobby.fill(&hosts[1..], &table)
    };
    let mut games: Vec<_> = tables().zip(lobbies).map(fill).collect();
    thread::sleep(SETTLE);
    list("`list`, at 50 games of 4 nodes", bystander);
    let (row, rate) = multicast("Multicast in that hall, idle", bystander);
    row.judge("≤ 10", rate <= 10.0);
    let lister = players[0].home().node(&["list", "--wait", "600"]);
    multicast("The same, while a list has just been opened", bystander).0.without_target();
    drop(lister);

    let started = Instant::now();
    let heads: Vec<_> = thread::scope(|scope| {
        let playing: Vec<_> =
            games.iter_mut().map(|game| scope.spawn(|| game.table.finish())).collect();
        playing.into_iter().map(|table| table.join().ok().flatten()).collect()
    });
    let seconds = started.elapsed().as_secs_f64();
    let finished = heads.iter().flatten().count();
    let rolls: u32 = games.iter().map(|game| game.table.rolls).sum();
    let value = format!("{finished}, with {rolls} rolls in {seconds:.1} s");
    Row::new("Tables of that hall that finish and agree", value)
        .judge("all 50", finished == TABLES);
}

fn list(figure: &str, host: &Host) {
    let rows = host.home().node(&["list"]).finish().expect(0).all("table");
    let names: BTreeSet<_> = rows.iter().map(|row| row["name"].as_str()).collect();
    Row::new(figure, format!("{} tables", rows.len()))
        .judge("all 50", names.len() == TABLES && rows.len() == TABLES);
}

/// The bystander runs nothing, so all that reaches it was sent to everyone.
fn multicast(figure: &str, bystander: &Host) -> (Row, f64) {
    let before = bystander.packets_received();
    thread::sleep(IDLE);
    let rate = (bystander.packets_received() - before) as f64 / IDLE.as_secs_f64();
    (Row::new(figure, format!("{rate:.1} packets a second")), rate)
}

pub fn spectators() {
    let mut hosts = lan::hosts(SEATS + SPECTATORS);
    // In a real room they have processors of their own.
    for host in &mut hosts[SEATS..] {
        host.wrapper = ["chrt", "--idle", "0"].map(str::to_owned).into();
    }
    let (players, onlookers) = hosts.split_at(SEATS);
    let [mut watched, mut alone] = [(); 2].map(|()| Game::start(players, LUDO));
    let watch = |host: &Host| host.home().node(&["watch", &watched.invite]);
    let mut spectators: Vec<Node> = onlookers.iter().map(watch).collect();
    watched.table.play_to(1);
    for spectator in &mut spectators {
        wait_for_roll(spectator, 1);
    }

    let mut of_watched = || {
        let times = watched.table.timed_rolls(15);
        // Their work must not fall into the other table's samples.
        for spectator in &mut spectators {
            wait_for_roll(spectator, watched.table.rolls);
        }
        times
    };
    let [with, without] = interleave(10, [&mut of_watched, &mut || alone.table.timed_rolls(15)]);
    let head = watched.table.finish().expect("the players disagree");
    let ends = spectators.iter_mut().map(|spectator| spectator.wait_for("end"));
    let agreeing = ends.filter(|end| end["head"] == head).count();
    Row::new("Spectators of one table that see the same end", agreeing)
        .judge("all 50", agreeing == SPECTATORS);
    Row::new("A roll's p99, 4 nodes and 50 spectators", with.with_tail())
        .beside("with none", without.with_tail())
        .judge_ratio(with.percentile(99) / without.percentile(99), 2.0);
}
