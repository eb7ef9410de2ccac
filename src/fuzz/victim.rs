//! A node's state machines, with the checks that must hold whatever they are sent.

use std::time::Duration;

use super::forger::{self, Forger, identity};
use super::{assert_safe, seeds::Game};
use crate::dice::Link;
use crate::limits::MESSAGE_BYTES;
use crate::log::{Claim, Genesis, Item, Journal, Key, MemberId, Statement, Terms, Trust, codec};
use crate::node::wire::Message;
use crate::table::lobby::{self, Consent, Effect, Guest, Host, Offer};
use crate::table::{Memory, Patience, Table, chat::Chat};
use crate::text::Name;

pub struct Victim {
    pub table: Table,
    game: &'static Game,
    /// What the table has stored, checked again with no trust.
    stored: Journal,
    chat: Chat,
    /// Made when it is first needed, since its chains take long to build.
    lobby: Option<Lobby>,
    now: Duration,
}

impl Victim {
    /// `member` is a spectator if the game has none of that number. Its third bit is `--auto`.
    pub fn new(game: &'static Game, member: u8, journal: Journal, memory: Memory) -> Self {
        let (members, now) = (game.log.genesis().members(), Duration::from_secs(1000));
        let me = members.contains(member % 4).then(|| game.forger.secrets(member % 4));
        let patience = Patience { grace: Duration::from_secs(3), automatic: member & 4 != 0 };
        let mut table = Table::new(journal.clone(), me, memory, patience, now);
        members.iter().for_each(|peer| table.connected(identity(peer).key(), now));
        Self { table, game, stored: journal, chat: Chat::default(), lobby: None, now }
    }

    pub fn restart(&mut self) {
        if *self.table.memory() == Memory::Whole {
            let member = self.table.member().unwrap_or(3);
            *self = Self::new(self.game, member, self.stored.clone(), Memory::Whole);
        }
    }

    /// A second at a time, since a node that was asleep does not count the time as silence.
    pub fn wait(&mut self, seconds: u8) {
        for _ in 0..seconds % 32 {
            self.now += Duration::from_secs(1);
            self.poll();
        }
    }

    pub fn reconnect(&mut self, peer: Key, comes_back: bool) {
        self.table.disconnected(peer);
        if comes_back {
            self.table.connected(peer, self.now);
        }
        if let Some(lobby) = self.lobby.as_mut().filter(|_| peer != identity(0).key()) {
            lobby.host.disconnected(peer);
        }
    }

    pub fn sign_for_it(&mut self, message: &mut Message, sender: MemberId) {
        match message {
            Message::Gossip(gossip) => self.game.forger.gossip(self.table.log(), gossip),
            Message::Chat(line) => Forger::chat(line, sender),
            Message::Lobby(message) => self.lobby().sign_for_it(message, sender),
            Message::Watch | Message::Terms(_) | Message::Addresses(_) => {}
        }
    }

    pub fn receive(&mut self, peer: Key, message: Message) {
        match message {
            Message::Gossip(gossip) => self.table.receive(peer, gossip, self.now),
            Message::Lobby(message) => self.lobby().receive(peer, message),
            Message::Chat(line) if self.chat.hear(&line, self.now) => {
                assert_safe(&line.body.text());
                assert!(!self.chat.hear(&line, self.now), "a line was heard twice");
            }
            Message::Terms(terms) => _ = Genesis::new(terms).map(|it| Journal::new(it.into())),
            Message::Chat(_) | Message::Watch | Message::Addresses(_) => {}
        }
    }

    /// Returns what the table asks to have stored.
    pub fn poll(&mut self) -> Vec<Item> {
        let output = self.table.poll(self.now);
        for item in &output.store {
            self.stored
                .apply(item.clone(), Trust::Nothing)
                .expect("a node stores only what is valid");
        }
        if *self.table.memory() == Memory::Whole {
            assert_eq!(self.stored.log().cursor().head, self.table.cursor().head);
        }
        output.send.into_iter().for_each(|(_, gossip)| assert_sendable(Message::Gossip(gossip)));
        self.table.awaited();
        output.store
    }

    fn lobby(&mut self) -> &mut Lobby {
        self.lobby.get_or_insert_with(|| Lobby::new(self.game.log.genesis().terms()))
    }
}

/// Member 0 opens the table and member 1 joins it. Both hear every message of the fuzzer's, and
/// member 0 hears member 1.
struct Lobby {
    host: Host,
    guest: Guest,
    proposal: Option<Terms>,
    guest_tip: Option<Link>,
}

impl Lobby {
    fn new(terms: &Terms) -> Self {
        let (me, draw) = ((vec![Name::lossy("Ann")], Consent::StartNow), || [7; 32]);
        let host = Host::new(identity(0).clone(), Offer::rematch(terms), me.clone(), draw);
        let guest = Guest::new(identity(1).clone(), identity(0).key(), None, me, draw);
        let mut lobby = Self { host, guest, proposal: None, guest_tip: None };
        lobby.guest.sit();
        lobby.poll();
        lobby
    }

    fn sign_for_it(&self, message: &mut lobby::Message, sender: MemberId) {
        match message {
            lobby::Message::Signed(signature) => {
                if let Some(genesis) = self.proposal.clone().and_then(|it| Genesis::new(it).ok()) {
                    *signature = forger::sign(&genesis, sender, Claim::Start);
                }
            }
            lobby::Message::Propose(terms) => {
                for member in terms.members.iter_mut().filter(|it| it.key == identity(1).key()) {
                    member.tip = self.guest_tip.unwrap_or(member.tip);
                }
            }
            _ => {}
        }
    }

    fn receive(&mut self, peer: Key, message: lobby::Message) {
        self.host.receive(peer, message.clone());
        self.guest.receive(peer, message);
        self.poll();
    }

    fn poll(&mut self) {
        let effects = self.guest.poll();
        for effect in &effects {
            if let Effect::Send(_, message) = effect {
                if let lobby::Message::Sit { tip, .. } = message {
                    self.guest_tip = Some(*tip);
                }
                self.host.receive(identity(1).key(), message.clone());
            }
        }
        for effect in effects.into_iter().chain(self.host.poll(&[])) {
            match effect {
                Effect::Send(_, message) => {
                    if let lobby::Message::Propose(terms) = &message {
                        self.proposal = Some(terms.clone());
                    }
                    assert_sendable(Message::Lobby(message));
                }
                Effect::Begin(genesis, me, signatures) => {
                    let own = genesis.terms().members[usize::from(me.member)];
                    assert_eq!((own.key, own.tip), (me.identity.key(), me.chain.tip()));
                    for (signer, signature) in (0..).zip(signatures.unwrap_or_default()) {
                        let claim = Claim::Start;
                        assert!(genesis.verifies(&Statement { signer, claim, signature }));
                    }
                }
                Effect::Abandon | Effect::Rejected(_) | Effect::UnknownBots => {}
            }
        }
        assert!(self.host.roster().is_sound());
    }
}

fn assert_sendable(message: Message) {
    let bytes = codec::encode(&message);
    assert!(bytes.len() <= MESSAGE_BYTES);
    assert_eq!(codec::decode(&bytes), Ok(message));
}
