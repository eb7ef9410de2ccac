//! Whole nodes in memory, for stories that turn on what a modified node does and what players are told.

use std::{collections::VecDeque, path::PathBuf, sync::Arc, time::Duration};

use crate::base::text::Name;
use crate::bot::{Level, Revision};
use crate::driver::{self, Platform, Transport};
use crate::game::{Choice, Game, Happening, Rules};
use crate::protocol::log::{
    Absent, Attendance, Cause, Claim, Cursor, Entry, Fault, Genesis, Identity, Item, Journal, Key,
    Log, Member, MemberId, Next, Owner, PROTOCOL, Player, Statement, Step, TablePolicy, Terms,
    Trust,
};
use crate::protocol::table::{Gossip, Memory, Secrets, Table};
use crate::session::{GameTag, Input, Message, Options, Report, Resumed, Session, Start, Write};
use crate::view::{Event, Failure, GameView, Intent};

pub const GRACE: u64 = 30;
const NAMES: [&str; 6] = ["Ann", "Ben", "Cy", "Dee", "Eli", "Flo"];
const RECORD: &str = "game";

/// What a game is played under. It is Pig, up to `goal`.
#[derive(Clone, Copy)]
pub struct Setting {
    pub members: usize,
    /// So many of the first members hold no seat.
    pub seatless: usize,
    pub goal: u16,
    pub absent: Absent,
    pub clock: Option<Duration>,
    pub max_rolls: u32,
}

impl Setting {
    pub fn new(members: usize, goal: u16) -> Self {
        Self { members, seatless: 0, goal, absent: Absent::StandIn, clock: None, max_rolls: 4000 }
    }

    /// Each member's secrets, and the journal in which all have signed the start.
    pub fn start(self) -> (Vec<Secrets>, Journal) {
        let secret = |member: MemberId| {
            let identity = Identity::from_secret(&[member + 1; 32]);
            let chain = Terms::chain(PROTOCOL, self.max_rolls, identity.key(), [member + 101; 32]);
            Secrets { member, identity, chain }
        };
        let secrets: Vec<Secrets> = (0..self.members as MemberId).map(secret).collect();
        let player = |at: usize| Player {
            name: Name::lossy(NAMES[at - self.seatless]),
            owner: Owner::Member(at as MemberId),
        };
        let member = |own: &Secrets| Member { key: own.identity.key(), tip: own.chain.tip() };
        let goal = format!("goal={}", self.goal);
        let rules = Rules::parse(Game::Hog, Some("pig"), &[goal]).unwrap();
        let terms = Terms {
            protocol: PROTOCOL,
            policy: Some(TablePolicy::new(self.absent, self.clock, Duration::from_secs(GRACE))),
            colours: Vec::new(),
            name: Name::lossy("Kitchen"),
            rules,
            hints: false,
            max_rolls: self.max_rolls,
            bot_revision: Revision::oldest_for(&rules, self.members - self.seatless).number(),
            members: secrets.iter().map(member).collect(),
            players: (self.seatless..self.members).map(player).collect(),
            date: 0,
            score: Vec::new(),
            origin: None,
        };
        let genesis = Arc::new(Genesis::new(terms).unwrap());
        let sign = |own: &Secrets| genesis.sign(own.member, &own.identity, Claim::Start).signature;
        let start = Entry::new(Step::Start, secrets.iter().map(sign).collect());
        let mut journal = Journal::new(genesis);
        journal.apply(Item::Entry(start), Trust::Nothing).unwrap();
        (secrets, journal)
    }
}

/// A node, and those of its messages that reach nobody.
#[derive(Clone, Copy)]
pub struct Gag {
    pub node: usize,
    pub covers: fn(&Message) -> bool,
}

impl Gag {
    pub fn all(node: usize) -> Option<Self> {
        Some(Self { node, covers: |_| true })
    }
}

/// Members that have signed the start, each with a session, a disk and a screen.
pub struct Room {
    pub genesis: Arc<Genesis>,
    pub secrets: Vec<Secrets>,
    pub sessions: Vec<Option<Session>>,
    /// Each node's record of the game. Those of side games are not kept.
    pub disks: Vec<Journal>,
    /// All that each player has been told.
    pub told: Vec<Vec<Event>>,
    pub gag: Option<Gag>,
    /// Whether no message gets through at all.
    pub is_split: bool,
    now: Duration,
}

impl Room {
    pub fn new(setting: Setting) -> Self {
        let (secrets, journal) = setting.start();
        let mut room = Self {
            genesis: journal.log().genesis().clone(),
            sessions: secrets.iter().map(|_| None).collect(),
            disks: vec![journal; secrets.len()],
            told: vec![Vec::new(); secrets.len()],
            secrets,
            gag: None,
            is_split: false,
            now: Duration::from_secs(1000),
        };
        (0..setting.members).for_each(|node| room.resume(node));
        room.wait(2);
        room
    }

    /// A node starts from its disk, and connects with every node that runs.
    pub fn resume(&mut self, node: usize) {
        let options = Options {
            identity: self.secrets[node].identity.clone(),
            folder: PathBuf::new(),
            grace: None,
            name: Name::lossy("Nobody"),
            auto: None,
            scripted: false,
            max_rolls: self.genesis.terms().max_rolls,
        };
        let resumed = Resumed {
            record: PathBuf::from(RECORD),
            secrets: self.secrets[node].clone(),
            journal: self.disks[node].clone(),
            memory: Memory::Whole,
            damage: None,
            note: None,
            origin: None,
            other_games: Vec::new(),
        };
        let start = Start::Resume(Box::new(resumed));
        self.sessions[node] = Session::new(options, start, [node as u8; 32], self.now).ok();
        self.settle();
        for peer in self.running().into_iter().filter(|&peer| peer != node) {
            for (one, other) in [(node, peer), (peer, node)] {
                let peer = self.genesis.key(other as MemberId);
                self.input(one, Input::Connected { peer, address: None });
            }
        }
        self.settle();
    }

    pub fn crash(&mut self, node: usize) {
        self.sessions[node] = None;
        let peer = self.genesis.key(node as MemberId);
        for other in self.running() {
            self.input(other, Input::Disconnected { peer, on_purpose: false });
        }
    }

    /// The player asks for something that closes the node.
    pub fn close(&mut self, node: usize, intent: Intent) {
        self.intend(node, intent);
        self.crash(node);
    }

    pub fn intend(&mut self, node: usize, intent: Intent) {
        self.input(node, Input::Intent(intent));
        self.settle();
    }

    /// These players wait until they are offered to go on, and do.
    pub fn go_on(&mut self, nodes: &[usize]) {
        self.wait(GRACE + 1);
        nodes.iter().for_each(|&node| self.intend(node, Intent::GoOn));
    }

    pub fn wait(&mut self, seconds: u64) {
        for _ in 0..seconds {
            self.now += Duration::from_secs(1);
            self.settle();
        }
    }

    /// The table on a node's screen, which may be that of a side game.
    pub fn table(&self, node: usize) -> &Table {
        self.sessions[node].as_ref().unwrap().table().unwrap()
    }

    pub fn view(&mut self, node: usize) -> GameView {
        self.sessions[node].as_mut().unwrap().view().game().unwrap().clone()
    }

    pub fn log(&self, node: usize) -> &Log {
        self.disks[node].log()
    }

    pub fn cursor(&self, node: usize) -> Cursor {
        *self.log(node).cursor()
    }

    pub fn report(&self, node: usize) -> Report {
        Report::new(&self.disks[node])
    }

    pub fn asked(&self) -> Option<usize> {
        self.running().into_iter().find(|&node| self.table(node).is_asked())
    }

    pub fn choose(&mut self, node: usize, choice: Choice) {
        let prompt = self.view(node).prompt.unwrap().id;
        self.intend(node, Intent::Choose { prompt, choice });
    }

    /// Plays as a sensible player would, until `stop` or until nobody is asked.
    pub fn play_until(&mut self, stop: impl Fn(&Self) -> bool) {
        while let Some(node) = self.asked().filter(|_| !stop(self)) {
            self.choose(node, self.table(node).cursor().bot_choice(Level::Normal).unwrap());
        }
    }

    pub fn play_on(&mut self) {
        self.play_until(|_| false);
    }

    pub fn sign(&self, node: usize, claim: Claim) -> Statement {
        self.genesis.sign(node as MemberId, &self.secrets[node].identity, claim)
    }

    /// A modified node sends this to one other.
    pub fn forge(&mut self, from: usize, to: usize, gossip: Gossip) {
        let peer = self.genesis.key(from as MemberId);
        let message = Message::Gossip(GameTag::of(&self.genesis), gossip);
        self.input(to, Input::Message { peer, message });
        self.settle();
    }

    pub fn say(&mut self, from: usize, to: usize, claim: Claim) {
        self.forge(from, to, Gossip::Statements(vec![self.sign(from, claim)]));
    }

    pub fn give_notice(&mut self, from: usize, to: usize, claim: Claim) {
        self.forge(from, to, Gossip::Cause(Cause::Notice(self.sign(from, claim))));
    }

    pub fn has_told(&self, node: usize, words: &str) -> bool {
        self.told[node].iter().any(|event| event.text.to_string().contains(words))
    }

    fn running(&self) -> Vec<usize> {
        (0..self.sessions.len()).filter(|&node| self.sessions[node].is_some()).collect()
    }

    fn input(&mut self, node: usize, input: Input) {
        if let Some(session) = &mut self.sessions[node] {
            session.handle(input, self.now);
        }
    }

    /// Passes messages until there are none.
    fn settle(&mut self) {
        let now = self.now;
        let mut queue: Turns = self.running().into_iter().map(|node| (node, None)).collect();
        while let Some((node, input)) = queue.pop_front() {
            let mut platform = RoomNode { room: self, node, queue: &mut queue };
            driver::settle(&mut platform, Vec::from_iter(input), now);
        }
    }
}

/// The nodes that are due to run, each with the message that it is given first.
type Turns = VecDeque<(usize, Option<Input>)>;

/// One node of a room, as the driver sees it.
struct RoomNode<'a> {
    room: &'a mut Room,
    node: usize,
    queue: &'a mut Turns,
}

impl Platform for RoomNode<'_> {
    fn session(&mut self) -> Option<&mut Session> {
        self.room.sessions[self.node].as_mut()
    }

    fn transport(&mut self) -> Option<&mut dyn Transport> {
        Some(self)
    }

    fn store(&mut self, write: Write) -> Option<Result<(), Failure>> {
        if let Write::Append { items, record } = write
            && record.ends_with(RECORD)
        {
            for item in items {
                self.room.disks[self.node].apply(item, Trust::Nothing).unwrap();
            }
        }
        Some(Ok(()))
    }

    fn show(&mut self, events: Vec<Event>) {
        self.room.told[self.node].extend(events);
    }
}

impl Transport for RoomNode<'_> {
    fn send(&mut self, to: &[Key], message: Message) {
        let Room { genesis, gag, is_split, .. } = &*self.room;
        let is_gagged = gag.is_some_and(|gag| gag.node == self.node && (gag.covers)(&message));
        if *is_split || is_gagged {
            return;
        }
        let peer = genesis.key(self.node as MemberId);
        for receiver in to.iter().filter_map(|&key| genesis.member_with(key)) {
            let input = Input::Message { peer, message: message.clone() };
            self.queue.push_back((receiver.into(), Some(input)));
        }
    }
}

/// A log that one member writes alone, whatever the rules say.
pub struct SoloLog {
    pub log: Log,
    me: Secrets,
}

impl SoloLog {
    /// From the start of a round of `log`.
    pub fn new(log: &Log, round: u32, me: &Secrets) -> Self {
        let mut log = log.clone();
        log.truncate(round);
        Self { log, me: me.clone() }
    }

    /// Returns whether an honest node would take it.
    pub fn change(&mut self, causes: Vec<Cause>) -> Result<(), Fault> {
        let effects = causes.iter().map(|cause| cause.effect(self.log.genesis()));
        let attendance: Attendance =
            effects.fold(self.log.cursor().attendance, |all, one| all | one);
        let step = Step::Change { attendance, given: self.log.given(attendance, &causes) };
        let change = Entry { step, signatures: Vec::new(), causes };
        let verdict = self.log.check(self.log.cursor(), &change, Trust::Nothing).map(drop);
        self.log.push(change, Trust::Entry).unwrap();
        self.push(Step::Seal);
        verdict
    }

    /// Takes the step that is due, as a sensible sole dealer would.
    pub fn step(&mut self) {
        let at = *self.log.cursor();
        let choice = at.bot_choice(Level::Normal);
        self.push(match at.next {
            Next::Act(_) => Step::Act(choice.unwrap()),
            Next::Bot(_) => Step::Bot(choice.unwrap()),
            Next::End => Step::End,
            _ => {
                let index = at.link_index(self.log.genesis(), self.me.member);
                Step::Roll(vec![self.me.chain.link(index).unwrap()])
            }
        });
    }

    pub fn finish(&mut self) {
        while !self.log.cursor().is_finished() {
            self.step();
        }
    }

    /// The log from the start of a round, as it is sent.
    pub fn page(&self, round: u32) -> Gossip {
        Gossip::Page { round, entries: self.log.since(round).to_vec() }
    }

    fn push(&mut self, step: Step) {
        let genesis = self.log.genesis();
        let sign = |(_, claim)| genesis.sign(self.me.member, &self.me.identity, claim).signature;
        let signatures = self.log.cursor().claims(genesis, &step).into_iter().map(sign).collect();
        self.log.push(Entry::new(step, signatures), Trust::Entry).unwrap();
    }
}

/// The first die of each roll.
pub fn dice(log: &Log) -> Vec<u8> {
    let die = |happening| match happening {
        Happening::Rolled { dice, .. } => Some(dice[0]),
        _ => None,
    };
    log.moments().into_iter().filter_map(|moment| die(moment.happening)).collect()
}

/// The member whose seat has won.
pub fn winner(log: &Log) -> Option<usize> {
    match log.cursor().owner(log.genesis(), log.cursor().state.winner()?)? {
        Owner::Member(member) => Some(member.into()),
        Owner::Bot(_) => None,
    }
}
