//! Plays at a table of processes, and times its rolls. Fairroll, the floor and boardgame.io all
//! print `ask` and `roll` events and read `roll`, so one clock times them all.

use std::time::{Duration, Instant};
use std::{path::PathBuf, thread};

use serde_json::Value;

use crate::lan::Host;
use crate::support::{DEADLINE, Home, Node};

pub const LUDO: &[&str] = &["ludo"];
/// As nobody holds, nobody scores, and the game lasts as long as it is wanted.
pub const ENDLESS: &[&str] = &["hog", "--preset", "pig", "--rule", "goal=500"];

/// The pause before a timed roll, in which whatever followed the last one comes to an end.
pub const SETTLE: Duration = Duration::from_millis(8);
/// How long one node is listened to, while it is not known which will be asked.
const GLANCE: Duration = Duration::from_micros(500);

pub struct Table {
    pub nodes: Vec<Node>,
    pub rolls: u32,
    /// Choices made, the rolls among them.
    pub choices: u32,
    /// Each node's `end` event, once the game is over.
    pub ends: Vec<Value>,
}

impl Table {
    pub fn new(nodes: Vec<Node>) -> Self {
        Self { nodes, rolls: 0, choices: 0, ends: Vec::new() }
    }

    /// Plays up to the next roll and throws it, after a pause. Gives the time from the line `roll`
    /// until every node has shown it, or none if the game is over.
    pub fn timed_roll(&mut self) -> Option<Duration> {
        self.roll_after(SETTLE)
    }

    /// Up to `count` timed rolls.
    pub fn timed_rolls(&mut self, count: usize) -> Vec<Duration> {
        (0..count).map_while(|_| self.timed_roll()).collect()
    }

    /// Plays at full speed until the game has had this many rolls, or is over.
    pub fn play_to(&mut self, rolls: u32) {
        while self.rolls < rolls && self.roll_after(Duration::ZERO).is_some() {}
    }

    /// Plays to the end, and gives the hash of the log if every node has the same.
    pub fn finish(&mut self) -> Option<Value> {
        self.play_to(u32::MAX);
        let head = &self.ends[0]["head"];
        self.ends.iter().all(|end| end["head"] == *head).then(|| head.clone())
    }

    fn roll_after(&mut self, pause: Duration) -> Option<Duration> {
        let roller = loop {
            let (node, choice) = self.next_ask()?;
            self.choices += 1;
            if choice == "roll" {
                break node;
            }
            self.nodes[node].send(&choice);
        };
        thread::sleep(pause);
        self.throw(roller)
    }

    /// Times the roll of a node that has been asked.
    pub fn throw(&mut self, roller: usize) -> Option<Duration> {
        self.rolls += 1;
        let asked = Instant::now();
        self.nodes[roller].send("roll");
        let shown = self.nodes.iter_mut().map(|node| wait_for_roll(node, self.rolls)).max()?;
        Some(shown - asked)
    }

    /// The node that must choose, and its first choice, which is `roll` whenever it may roll.
    pub fn next_ask(&mut self) -> Option<(usize, String)> {
        let deadline = Instant::now() + DEADLINE;
        let mut in_turn = (0..self.nodes.len()).cycle();
        while self.ends.is_empty() {
            let at = in_turn.next()?;
            let node = &mut self.nodes[at];
            assert!(Instant::now() < deadline, "nobody is asked to choose\n{}", node.stderr());
            let Some(event) = node.next_within(GLANCE) else { continue };
            match event["event"].as_str()? {
                "ask" => return Some((at, event["choices"][0].as_str()?.to_owned())),
                // A stand-in rolls unasked.
                "roll" => self.rolls = self.rolls.max(event["number"].as_u64()? as u32),
                "error" => panic!("{event}"),
                "end" => {
                    let end_of = |(other, node): (usize, &mut Node)| {
                        if other == at { event.clone() } else { node.wait_for("end") }
                    };
                    self.ends = self.nodes.iter_mut().enumerate().map(end_of).collect();
                }
                _ => {}
            }
        }
        None
    }
}

/// When the node printed this roll.
pub fn wait_for_roll(node: &mut Node, number: u32) -> Instant {
    node.wait_for_text(&format!(r#""event":"roll","number":{number},"#));
    node.arrived
}

/// A table that waits for its players.
pub struct Lobby {
    pub opener: Node,
    pub invite: String,
    home: Home,
}

impl Lobby {
    pub fn open(host: &Host, name: &str, game: &[&str], seats: usize) -> Self {
        let home = host.home();
        let seats = seats.to_string();
        let mut opener = home.node(&[&["host", "--table", name, "--seats", &seats], game].concat());
        let invite = opener.wait_for("table")["invite"].as_str().unwrap().to_owned();
        Self { opener, invite, home }
    }

    /// Each guest joins `table`, which is this one's name or its invite.
    pub fn fill(self, guests: &[Host], table: &str) -> Game {
        let Self { opener, invite, home } = self;
        let homes: Vec<_> = [home].into_iter().chain(guests.iter().map(Host::home)).collect();
        let guests = homes[1..].iter().map(|home| home.node(&["join", table]));
        let mut nodes: Vec<_> = [opener].into_iter().chain(guests).collect();
        let starts: Vec<_> = nodes.iter_mut().map(|node| node.wait_for("start")).collect();
        let records = starts.iter().map(|start| start["record"].as_str().unwrap().into()).collect();
        Game { table: Table::new(nodes), homes, records, invite }
    }
}

/// A game of Fairroll, with a data folder and a record for each node.
pub struct Game {
    pub table: Table,
    pub homes: Vec<Home>,
    pub records: Vec<PathBuf>,
    pub invite: String,
}

impl Game {
    /// One player on each host.
    pub fn start(hosts: &[Host], game: &[&str]) -> Self {
        let lobby = Lobby::open(&hosts[0], "bench", game, hosts.len());
        let invite = lobby.invite.clone();
        lobby.fill(&hosts[1..], &invite)
    }
}
