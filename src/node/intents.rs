//! What a node does when its player asks for something. A refusal is an event, and changes nothing.

use super::lobby::{Lobby, party_number};
use super::{driver::Node, game::Game, wire::Message};
use crate::game::Choice;
use crate::limits::{CHAT_BYTES, CHAT_HISTORY};
use crate::log::{Key, Members};
use crate::table::chat::Line;
use crate::text::{self, Name};
use crate::view::{ChatLine, ErrorCode, Event, EventKind, Failure, Intent};

fn not_now(message: &str) -> Failure {
    Failure::new(ErrorCode::NotNow, message)
}

impl Node {
    pub fn handle(&mut self, intent: Intent) {
        let outcome = match intent {
            Intent::Choose { prompt, choice } => self.choose(prompt, choice),
            Intent::Hint => self.hint(),
            Intent::Consent { consent } => {
                self.first_lobby().map(|lobby| lobby.set_consent(consent))
            }
            Intent::Players { names } => self.set_players(names),
            Intent::TurnAway { party } => self.turn_away(party),
            Intent::Chat { text, player } => self.say(&text, player.unwrap_or(0)),
            Intent::GoOn => self.go_on(),
            Intent::Rematch => self.ask_for_rematch(),
            Intent::Leave | Intent::Pause => {
                if let (Intent::Leave, Ok(game)) = (intent, self.running()) {
                    game.table.leave();
                }
                self.closing.get_or_insert(Ok(()));
                Ok(())
            }
        };
        self.events.extend(outcome.err().map(|it| Event::error(it.code, it.message)));
    }

    fn running(&mut self) -> Result<&mut Game, Failure> {
        let game =
            self.game.as_mut().ok_or_else(|| not_now("the game has not started; wait for it"))?;
        match game.stall() {
            Some(why) => Err(Failure::new(ErrorCode::Storage, why)),
            None => Ok(game),
        }
    }

    fn first_lobby(&mut self) -> Result<&mut Lobby, Failure> {
        let open = self.game.is_none() && !self.watching;
        self.lobby
            .as_mut()
            .filter(|_| open)
            .ok_or_else(|| not_now("only a player in the lobby can do that"))
    }

    fn choose(&mut self, prompt: u64, choice: Choice) -> Result<(), Failure> {
        let game = self.running()?;
        let Some(open) = game.presenter.prompt().filter(|open| open.id == prompt) else {
            return Ok(());
        };
        let legal: Vec<_> = open.offers.iter().map(|offer| format!("`{}`", offer.choice)).collect();
        let refusal = |why| {
            Failure::new(ErrorCode::IllegalChoice, format!("{why}; choose {}", legal.join(" or ")))
        };
        game.table.choose(choice).map_err(refusal)
    }

    fn hint(&mut self) -> Result<(), Failure> {
        let game = self.running()?;
        if !game.table.genesis().terms().hints {
            return Err(not_now(
                "hints are off at this table; the opener can allow them at the next",
            ));
        }
        game.presenter.add_hint();
        Ok(())
    }

    fn go_on(&mut self) -> Result<(), Failure> {
        let offered = self.running()?.table.go_on();
        offered.then_some(()).ok_or_else(|| not_now("nobody has kept the table waiting; play on"))
    }

    fn set_players(&mut self, names: Vec<Name>) -> Result<(), Failure> {
        let fits = match self.first_lobby()? {
            Lobby::Host(host) => host.set_names(names),
            Lobby::Guest(guest) => guest.set_names(names),
            Lobby::Onlooker(..) => false,
        };
        fits.then_some(()).ok_or_else(|| {
            Failure::new(ErrorCode::TableFull, "the table has no free seat; wait for the next game")
        })
    }

    fn turn_away(&mut self, party: u32) -> Result<(), Failure> {
        let Lobby::Host(host) = self.first_lobby()? else {
            return Err(not_now("only the opener can turn someone away"));
        };
        let key =
            host.roster().parties.iter().map(|it| it.key).rfind(|&key| party_number(key) == party);
        key.into_iter().for_each(|key| host.turn_away(key));
        Ok(())
    }

    fn ask_for_rematch(&mut self) -> Result<(), Failure> {
        if !self.can_rematch() {
            return Err(not_now(
                "a rematch needs a finished game and its players; start a new game",
            ));
        }
        if !std::mem::replace(&mut self.wants_rematch, true) {
            self.lobby.iter_mut().for_each(|it| it.set_consent(crate::view::Consent::StartNow));
        }
        Ok(())
    }

    fn say(&mut self, text: &str, player: usize) -> Result<(), Failure> {
        let me = self.identity.key();
        let from = self
            .name_of(me, player)
            .ok_or_else(|| not_now("only players at the table can chat"))?;
        if text::clean(text, CHAT_BYTES).is_empty() {
            return Ok(());
        }
        let line = self.chat.0.say(&self.identity, player as u8, text, self.now);
        self.spread(me, from, line.ok_or_else(|| not_now("that is a lot of chat; wait a moment"))?);
        Ok(())
    }

    pub(super) fn hear_chat(&mut self, peer: Key, line: Line) {
        // Only players pass chat on, so a spectator can't make this node check a signature.
        if self.name_of(peer, 0).is_some()
            && let Some(from) = self.name_of(line.body.node, line.body.player.into())
            && self.chat.0.hear(&line, self.now)
        {
            self.spread(peer, from, line);
        }
    }

    /// Shows a line, and passes it on to everyone here who may not have it.
    fn spread(&mut self, source: Key, from: String, line: Line) {
        let (speaker, text) = (line.body.node, line.body.text());
        if let Some(net) = self.net.as_ref().filter(|_| !self.watching) {
            let belongs =
                |peer: &Key| net.spectators.contains(peer) || self.name_of(*peer, 0).is_some();
            let peers = net.connected.iter().copied().filter(belongs);
            net.send(peers.filter(|&peer| peer != source && peer != speaker), &Message::Chat(line));
        }
        let kind = EventKind::Chat { from: from.clone(), message: text.clone() };
        self.events.push(Event::new(kind, format!("{from}: {text}")));
        let history = &mut self.chat.1;
        history.push(ChatLine { from, text, mine: speaker == self.identity.key() });
        history.drain(..history.len().saturating_sub(CHAT_HISTORY));
    }

    /// The name of one of a node's players, if that node is at the table.
    fn name_of(&self, node: Key, player: usize) -> Option<String> {
        if let Some(table) = self.game.as_ref().map(|game| &game.table) {
            let member =
                table.genesis().member_with(node).filter(|&it| table.stayers().contains(it))?;
            return table.genesis().names_on(Members::one(member)).into_iter().nth(player);
        }
        let lobby = self.lobby.as_ref()?.view(self.identity.key())?;
        self.lobby.as_ref()?.roster()?.parties.iter().find(|party| party.key == node)?;
        let on_node = lobby.players.into_iter().filter(|it| it.party == Some(party_number(node)));
        on_node.map(|it| it.name).nth(player)
    }
}
