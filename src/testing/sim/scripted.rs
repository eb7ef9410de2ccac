//! A table driven by hand, for tests that tell one exact story.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use super::disk::SimDisk;
use crate::base::text::Name;
use crate::bot::{Level, Revision};
use crate::game::{Choice, Rules};
use crate::protocol::log::{
    Absent, Claim, Genesis, Identity, Journal, Member, Owner, PROTOCOL, Parting, Player,
    TablePolicy, Terms,
};
use crate::protocol::table::{Gossip, Patience, Secrets, Table};
use crate::store::{Reading, Record};

pub const GRACE: Duration = Duration::from_secs(30);

pub const PATIENCE: Patience = Patience { grace: GRACE, automatic: false, has_player: true };

const DATE: u64 = 1_800_000_000;

pub struct ScriptedTable {
    pub genesis: Arc<Genesis>,
    pub secrets: Vec<Secrets>,
    pub tables: Vec<Table>,
    pub disks: Vec<SimDisk>,
    /// The nodes that neither hear nor are heard.
    pub unplugged: Vec<usize>,
    /// Every message that was sent, with its sender.
    pub sent: Vec<(usize, Gossip)>,
    pub now: Duration,
    records: Vec<Record<SimDisk>>,
}

impl ScriptedTable {
    /// A table with stand-ins, at which the order is drawn. Member `n` has the secret key
    /// `[n + 1; 32]` and the seed `[n + 101; 32]`.
    pub fn new(rules: Rules, members: u8, bots: usize, max_rolls: u32) -> Self {
        Self::with(rules, members, bots, max_rolls, |_| {})
    }

    /// The same, with other terms.
    pub fn with(
        rules: Rules,
        members: u8,
        bots: usize,
        max_rolls: u32,
        amend: impl FnOnce(&mut Terms),
    ) -> Self {
        let secret = |member| {
            let identity = Identity::from_secret(&[member + 1; 32]);
            let chain = Terms::chain(PROTOCOL, max_rolls, identity.key(), [member + 101; 32]);
            Secrets { member, chain, identity }
        };
        let secrets: Vec<Secrets> = (0..members).map(secret).collect();
        let owners = (0..members).map(Owner::Member).chain(vec![Owner::Bot(Level::Normal); bots]);
        let players = owners.zip(["Ann", "Zoë", "李明", "Dee"]);
        let mut terms = Terms {
            protocol: PROTOCOL,
            policy: Some(TablePolicy::new(Absent::StandIn, None, GRACE)),
            colours: Vec::new(),
            name: Name::lossy("Kitchen"),
            rules,
            hints: false,
            max_rolls,
            bot_revision: Revision::First.number(),
            members: secrets
                .iter()
                .map(|me| Member { key: me.identity.key(), tip: me.chain.tip() })
                .collect(),
            players: players
                .map(|(owner, name)| Player { name: Name::lossy(name), owner })
                .collect(),
            date: DATE,
            score: Vec::new(),
            origin: None,
        };
        amend(&mut terms);
        let genesis = Arc::new(Genesis::new(terms).unwrap());
        let now = Duration::from_secs(1000);
        let table = |me: &Secrets| {
            let mut table = Table::new(Journal::new(genesis.clone()), me.clone(), PATIENCE, now);
            for peer in &secrets {
                table.connected(peer.identity.key(), now);
            }
            table
        };
        let mut tables: Vec<Table> = secrets.iter().map(table).collect();
        let start = |me: &Secrets| genesis.sign(me.member, &me.identity, Claim::Start).signature;
        tables[0].start(secrets.iter().map(start).collect());
        let disks: Vec<SimDisk> = secrets.iter().map(|_| SimDisk::default()).collect();
        let records = disks
            .iter()
            .map(|disk| Record::create(disk.clone(), genesis.clone()).unwrap())
            .collect();
        let mut script =
            Self { genesis, secrets, tables, disks, unplugged: vec![], sent: vec![], now, records };
        script.settle();
        script
    }

    /// Passes messages until there are none.
    pub fn settle(&mut self) {
        let mut queue: VecDeque<_> = (0..self.tables.len()).map(|node| (node, None)).collect();
        while let Some((node, message)) = queue.pop_front() {
            if let Some((from, gossip)) = message {
                self.tables[node].receive(self.genesis.key(from), gossip, self.now);
            }
            let output = self.tables[node].poll(self.now);
            if !output.store.is_empty() {
                self.records[node].append(&output.store).unwrap();
            }
            for (keys, gossip) in output.send {
                let peers =
                    keys.iter().flat_map(|&key| self.genesis.member_with(key)).map(usize::from);
                let plugged = |peer: &usize| {
                    !self.unplugged.contains(peer) && !self.unplugged.contains(&node)
                };
                queue.extend(
                    peers.filter(plugged).map(|peer| (peer, Some((node as u8, gossip.clone())))),
                );
                self.sent.push((node, gossip));
            }
        }
    }

    pub fn wait(&mut self, time: Duration) {
        for _ in 0..time.as_secs() {
            self.now += Duration::from_secs(1);
            self.settle();
        }
    }

    /// The node that must choose, unless it is unplugged.
    pub fn asked(&self) -> Option<usize> {
        (0..self.tables.len())
            .find(|node| self.tables[*node].is_asked() && !self.unplugged.contains(node))
    }

    /// Plays as a sensible player would, until `stop` or until nobody is asked.
    pub fn play_until(&mut self, stop: impl Fn(&Self) -> bool) {
        while let Some(node) = self.asked().filter(|_| !stop(self)) {
            let choice = self.tables[node].cursor().bot_choice(Level::Normal);
            self.choose(choice.unwrap());
        }
    }

    pub fn choose(&mut self, choice: Choice) {
        let node = self.asked().unwrap();
        self.tables[node].choose(choice).unwrap();
        self.settle();
    }

    /// A node closes on purpose.
    pub fn part(&mut self, node: usize, parting: Parting) {
        self.tables[node].part(parting);
        self.settle();
        self.unplugged.push(node);
    }

    /// Everyone in reach waits out the grace time, and goes on.
    pub fn go_on(&mut self) {
        self.wait(GRACE + GRACE / 2);
        for node in (0..self.tables.len()).filter(|node| !self.unplugged.contains(node)) {
            self.tables[node].go_on();
        }
        self.settle();
    }

    /// A modified node signs `claim` and sends it to one other.
    pub fn forge(&mut self, from: usize, to: usize, claim: Claim) {
        let Secrets { member, identity, .. } = &self.secrets[from];
        let gossip = Gossip::Statements(vec![self.genesis.sign(*member, identity, claim)]);
        self.tables[to].receive(identity.key(), gossip, self.now);
        self.settle();
    }

    /// A node starts again from its record, and is in reach of all.
    pub fn resume(&mut self, node: usize) {
        let journal = Reading::new(&self.record(node)).unwrap().journal;
        self.tables[node] = Table::new(journal, self.secrets[node].clone(), PATIENCE, self.now);
        self.tables[node].note_absence();
        self.unplugged.retain(|&other| other != node);
        for peer in 0..self.tables.len() {
            self.tables[node].connected(self.genesis.key(peer as u8), self.now);
        }
        self.settle();
    }

    pub fn record(&self, node: usize) -> Vec<u8> {
        self.disks[node].bytes.borrow().synced.clone()
    }
}
