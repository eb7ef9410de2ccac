//! A session, with the checks that must hold whatever it is sent.

use std::{net::SocketAddr, path::PathBuf, time::Duration};

use super::forger::{self, Forger, identity};
use super::{assert_safe, sample::Sample};
use crate::base::limits::{MESSAGE_BYTES, QUIET, TICK};
use crate::base::text::Name;
use crate::bot::Level;
use crate::driver::{self, Platform, Transport};
use crate::game::Choice;
use crate::protocol::dice::Link;
use crate::protocol::log::{
    Claim, Genesis, Item, Journal, Key, Log, MemberId, Terms, Trust, codec,
};
use crate::protocol::table::{Gossip, Memory, Standing, lobby};
use crate::session::{GameTag, Input, Message, Options, Resumed, Session, Setup, Start, Write};
use crate::view::{Event, EventKind, Failure, Intent};

/// The length of a game that the victim's lobby makes. Longer chains would only take time.
pub const LOBBY_ROLLS: u32 = 12;

/// The bits of the byte that says who the victim is. The lowest two are its member's number.
pub mod role {
    pub const AUTO: u8 = 4;
    /// It starts in a lobby, which member 0 opens.
    pub const LOBBY: u8 = 8;
}

pub struct Victim {
    session: Session,
    sample: &'static Sample,
    role: u8,
    /// Each of its records, checked again with no trust. The one that it resumed is first.
    stored: Vec<(PathBuf, Journal)>,
    /// The items that it has added to the record that it resumed, in all its runs.
    pub items: Vec<Item>,
    /// Whether it has told anyone of an availability.
    pub has_sent_availability: bool,
    /// The last proposal and commitment that it sent, which the forger needs for a good answer.
    proposal: Option<Terms>,
    tip: Option<Link>,
    now: Duration,
}

impl Victim {
    /// It is a spectator if the sample has no member of its number.
    pub fn new(sample: &'static Sample, role: u8, journal: Journal, memory: Memory) -> Self {
        let terms = sample.log.genesis().terms();
        let member = role % 4;
        let opener = identity(0).key();
        let players = vec![Name::lossy("Ann")];
        let start = if usize::from(member) >= terms.members.len() {
            Start::Watch { opener }
        } else if role & role::LOBBY == 0 {
            Start::Resume(Box::new(Resumed {
                origin: None,
                record: PathBuf::new(),
                secrets: sample.forger.secrets(member),
                journal: journal.clone(),
                memory,
                damage: None,
                note: None,
                other_games: Vec::new(),
            }))
        } else if member == 0 {
            let setup = Setup::new(terms.rules, players, Vec::new(), true);
            Start::Host { setup, name: Some(terms.name.clone()), seats: 2 }
        } else {
            Start::Join { opener, names: players }
        };
        let options = Options {
            identity: identity(member).clone(),
            folder: PathBuf::new(),
            name: Name::lossy("Ann"),
            grace: Some(Duration::from_secs(3)),
            auto: (role & role::AUTO != 0).then_some(Level::Random),
            scripted: role & role::LOBBY != 0,
            max_rolls: LOBBY_ROLLS,
        };
        let now = Duration::from_secs(1000);
        let session = Session::new(options, start, [7; 32], now).unwrap();
        let mut victim = Self {
            session,
            sample,
            role,
            stored: vec![(PathBuf::new(), journal)],
            items: Vec::new(),
            has_sent_availability: false,
            proposal: None,
            tip: None,
            now,
        };
        for peer in (0..4).filter(|&peer| peer != member) {
            victim.reconnect(identity(peer).key(), true);
        }
        victim.receive(opener, Message::Terms(terms.clone()));
        victim
    }

    pub fn log(&self) -> &Log {
        self.stored[self.stored.len() - 1].1.log()
    }

    pub fn restart(&mut self) {
        let is_whole =
            self.session.table().is_some_and(|table| table.standing() != Standing::Forgetful);
        if is_whole && self.role & role::LOBBY == 0 {
            let mut again =
                Self::new(self.sample, self.role, self.stored[0].1.clone(), Memory::Whole);
            again.items.splice(..0, self.items.drain(..));
            *self = again;
        }
    }

    /// In short steps, since a node that was asleep does not count the time as silence.
    pub fn wait(&mut self, seconds: u8) {
        let until = self.now + Duration::from_secs(seconds.into());
        while self.now < until {
            self.now = until.min(self.now + QUIET - TICK);
            self.settle();
        }
    }

    pub fn reconnect(&mut self, peer: Key, comes_back: bool) {
        if peer == identity(self.role).key() {
            return;
        }
        self.session.handle(Input::Disconnected { peer, on_purpose: !comes_back }, self.now);
        if comes_back {
            self.tell(Input::Connected {
                peer,
                address: Some(SocketAddr::from(([192, 0, 2, 1], 9)).into()),
            });
        }
    }

    pub fn receive(&mut self, peer: Key, message: Message) {
        if peer != identity(self.role).key() {
            self.tell(Input::Message { peer, message });
        }
    }

    /// Gossip about the sample's game.
    pub fn hear(&mut self, peer: Key, gossip: Gossip) {
        self.receive(peer, Message::Gossip(GameTag::of(self.sample.log.genesis()), gossip));
    }

    pub fn choose(&mut self, choice: Choice) {
        if let Some(prompt) = self.session.view().game().and_then(|game| game.prompt.as_ref()) {
            self.act(Intent::Choose { prompt: prompt.id, choice });
        }
    }

    pub fn act(&mut self, intent: Intent) {
        self.tell(Input::Intent(intent));
    }

    pub fn sign_for_it(&self, message: &mut Message, sender: MemberId) {
        match message {
            Message::Gossip(tag, gossip) => {
                *tag = GameTag::of(self.log().genesis());
                self.sample.forger.gossip(self.log(), gossip);
            }
            Message::SideGame(tag, _) => *tag = GameTag::of(self.log().genesis()),
            Message::Availability(availability) => {
                self.sample.forger.statement(self.log(), self.log().cursor(), availability)
            }
            Message::Chat(line) => Forger::chat(line, sender),
            Message::Lobby(lobby::Message::Signed(signature)) => {
                if let Some(genesis) =
                    self.proposal.clone().and_then(|terms| Genesis::new(terms).ok())
                {
                    *signature = forger::sign(&genesis, sender, Claim::Start);
                }
            }
            Message::Lobby(lobby::Message::Propose(terms)) => {
                for member in terms
                    .members
                    .iter_mut()
                    .filter(|member| member.key == identity(self.role).key())
                {
                    member.tip = self.tip.unwrap_or(member.tip);
                }
            }
            _ => {}
        }
    }

    fn tell(&mut self, input: Input) {
        self.session.handle(input, self.now);
        self.settle();
    }

    fn settle(&mut self) {
        loop {
            let now = self.now;
            driver::settle(self, Vec::new(), now);
            if self.session.deadline().is_none_or(|due| due > now) {
                return;
            }
        }
    }
}

impl Transport for Victim {
    fn send(&mut self, _: &[Key], message: Message) {
        match &message {
            Message::Lobby(lobby::Message::Propose(terms)) => self.proposal = Some(terms.clone()),
            Message::Lobby(lobby::Message::Sit { tip, .. }) => self.tip = Some(*tip),
            Message::Availability(_) => self.has_sent_availability = true,
            Message::Lobby(lobby::Message::Roster(roster)) => assert!(roster.is_sound()),
            _ => {}
        }
        let bytes = codec::encode(&message);
        assert!(bytes.len() <= MESSAGE_BYTES);
        assert_eq!(codec::decode(&bytes), Ok(message));
    }
}

impl Platform for Victim {
    fn session(&mut self) -> Option<&mut Session> {
        Some(&mut self.session)
    }

    fn transport(&mut self) -> Option<&mut dyn Transport> {
        Some(self)
    }

    fn show(&mut self, events: Vec<Event>) {
        for event in &events {
            if let EventKind::Chat { message, .. } = &event.kind {
                assert_safe(message);
            }
        }
        // Building the view must not panic either.
        if !events.is_empty() {
            self.session.view();
        }
    }

    fn store(&mut self, write: Write) -> Option<Result<(), Failure>> {
        match write {
            Write::Create { record, genesis, secrets } => {
                if let Some(me) = secrets {
                    let own = genesis.terms().members[usize::from(me.member)];
                    assert_eq!((own.key, own.tip), (me.identity.key(), me.chain.tip()));
                }
                self.stored.push((record, Journal::new(genesis)));
            }
            Write::Append { record, items } => {
                let (_, journal) =
                    self.stored.iter_mut().rfind(|(path, _)| *path == record).unwrap();
                for item in &items {
                    journal
                        .apply(item.clone(), Trust::Nothing)
                        .expect("a node stores only what is valid");
                }
                if record.as_os_str().is_empty() {
                    self.items.extend(items);
                }
            }
        }
        Some(Ok(()))
    }
}
