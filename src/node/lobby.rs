//! Runs a lobby: the first one, or that of a rematch.

use std::sync::Arc;

use super::{driver::Node, game::Game, wire::Message};
use crate::log::{Genesis, Journal, Key, Owner, Signature};
use crate::store::KeyFile;
use crate::table::Secrets;
use crate::table::lobby::{self, Consent, Effect, Guest, Host, Rejection, Roster};
use crate::text;
use crate::view::{ErrorCode, Failure, LobbyPlayer, LobbyView, RulesView};

pub enum Lobby {
    Host(Box<Host>),
    Guest(Box<Guest>),
    /// A spectator: the node that it came to, and the roster if that runs a lobby.
    Onlooker(Key, Option<Roster>),
}

impl Lobby {
    pub fn roster(&self) -> Option<&Roster> {
        match self {
            Self::Host(host) => Some(host.roster()),
            Self::Guest(guest) => guest.roster(),
            Self::Onlooker(_, roster) => roster.as_ref(),
        }
    }

    /// The node that runs the lobby, unless it is this one.
    pub fn opener(&self) -> Option<Key> {
        match self {
            Self::Host(_) => None,
            Self::Guest(guest) => Some(guest.opener()),
            Self::Onlooker(opener, _) => Some(*opener),
        }
    }

    pub fn set_consent(&mut self, consent: Consent) {
        match self {
            Self::Host(host) => host.set_consent(consent),
            Self::Guest(guest) => guest.set_consent(consent),
            Self::Onlooker(..) => {}
        }
    }

    /// `None` until this node, if it came to play, is in the roster.
    pub fn view(&self, me: Key) -> Option<LobbyView> {
        let roster = self.roster()?;
        let consent =
            roster.parties.iter().find(|party| party.key == me).map(|party| party.consent);
        let players = roster.players();
        let names = text::distinct(players.iter().map(|player| &player.name));
        let player = |(at, name): (usize, String)| match players[at].owner {
            Owner::Bot(level) => LobbyPlayer {
                name,
                party: None,
                bot: Some(level),
                local: None,
                consent: Consent::StartNow,
            },
            Owner::Member(member) => {
                let party = &roster.parties[usize::from(member)];
                let before =
                    players[..at].iter().filter(|it| it.owner == players[at].owner).count();
                let local = (party.key == me).then_some(before);
                LobbyPlayer {
                    name,
                    party: Some(party_number(party.key)),
                    bot: None,
                    local,
                    consent: party.consent,
                }
            }
        };
        (consent.is_some() || matches!(self, Self::Onlooker(..))).then(|| LobbyView {
            name: roster.offer.name.to_string(),
            rules: RulesView::new(roster.offer.rules),
            seats: roster.offer.seats.into(),
            hints: roster.offer.hints,
            players: names.into_iter().enumerate().map(player).collect(),
            opener: matches!(self, Self::Host(_)),
            consent,
        })
    }
}

/// It stays the same when others come and go, so a late click can't turn the wrong person away.
pub fn party_number(key: Key) -> u32 {
    u32::from_le_bytes(std::array::from_fn(|at| key.0[at]))
}

impl Node {
    pub(super) fn hear_lobby(&mut self, peer: Key, message: lobby::Message) {
        if self.lobby.is_none() && self.rematch_nodes().contains(&peer) {
            self.open_rematch();
        }
        let is_stranger = !self.is_member(peer);
        match (&mut self.lobby, message) {
            (Some(Lobby::Host(host)), message) => host.receive(peer, message),
            (Some(Lobby::Guest(guest)), message) if peer == guest.opener() => {
                guest.receive(peer, message)
            }
            (Some(Lobby::Onlooker(opener, seen)), lobby::Message::Roster(roster))
                if peer == *opener =>
            {
                *seen = Some(roster).filter(Roster::is_sound);
            }
            (Some(Lobby::Onlooker(opener, _)), lobby::Message::Rejected(why))
                if peer == *opener =>
            {
                self.fail(rejection(why));
            }
            (_, lobby::Message::Sit { .. }) if is_stranger => {
                self.send([peer], &Message::Lobby(lobby::Message::Rejected(Rejection::Started)));
            }
            _ => {}
        }
    }

    pub(super) fn step_lobby(&mut self) {
        self.follow_rematch();
        let mut onlookers = self.rematch_nodes();
        onlookers.extend(self.net.iter().flat_map(|net| &net.spectators));
        let effects = match &mut self.lobby {
            Some(Lobby::Host(host)) => host.poll(&onlookers),
            Some(Lobby::Guest(guest)) => guest.poll(),
            _ => return,
        };
        if let Err(failure) = effects.into_iter().try_for_each(|effect| self.carry_out(effect)) {
            self.fail(failure);
        }
    }

    fn carry_out(&mut self, effect: Effect) -> Result<(), Failure> {
        match effect {
            Effect::Send(peer, message) => {
                let unwanted = matches!(message, lobby::Message::Rejected(Rejection::TurnedAway));
                self.send([peer], &Message::Lobby(message));
                self.net.iter().filter(|_| unwanted).for_each(|net| net.hub.disconnect(peer));
            }
            Effect::Begin(genesis, secrets, signatures) => {
                self.begin(genesis, Some(*secrets), signatures)?
            }
            Effect::Abandon => self.abandon(),
            Effect::Rejected(why) => {
                self.abandon();
                self.lobby = None;
                if self.game.is_none() {
                    return Err(rejection(why));
                }
            }
            Effect::UnknownBots => {
                let message = "this table's bots are from another version of Fairroll; update the older \
                               program, or open a table without bots";
                return Err(Failure::new(ErrorCode::Version, message));
            }
        }
        Ok(())
    }

    /// Stores a new game. It replaces the lobby and the last game once its start is signed.
    pub(super) fn begin(
        &mut self,
        genesis: Arc<Genesis>,
        secrets: Option<Secrets>,
        signatures: Option<Vec<Signature>>,
    ) -> Result<(), Failure> {
        let code = self.net.as_ref().and_then(|net| net.code.as_ref()).map(ToString::to_string);
        let key = secrets.map(|secrets| KeyFile { genesis: genesis.clone(), secrets, code });
        let stored = self.folder.create_game(&genesis, self.identity.key(), key.as_ref())?;
        let me = key.map(|key| key.secrets);
        let mut game =
            self.seat(Game::new(stored, Journal::new(genesis), me, self.patience(), self.now));
        signatures.into_iter().for_each(|signatures| game.table.start(signatures));
        self.starting = Some(game);
        Ok(())
    }

    pub(super) fn abandon(&mut self) {
        self.starting.take().into_iter().for_each(|game| game.files.discard());
    }
}

pub fn rejection(why: Rejection) -> Failure {
    let (code, message) = match why {
        Rejection::Full => (
            ErrorCode::TableFull,
            "that table is full; watch it with `fairroll watch`, or open your own",
        ),
        Rejection::Started => (
            ErrorCode::TableFull,
            "that table is full and its game has started; watch it with `fairroll watch`, or go back to your seat with `fairroll resume`",
        ),
        Rejection::TurnedAway => (
            ErrorCode::TurnedAway,
            "the opener turned you away; join another table, or open your own",
        ),
        Rejection::Closed => {
            (ErrorCode::TableClosed, "the table has closed; join another, or open your own")
        }
    };
    Failure::new(code, message)
}
