//! The table's chat: who may speak, what has been said, and whom a line is passed on to.

use super::{Message, Options, context::Context};
use crate::base::failure::{ErrorCode, Failure};
use crate::base::limits::{CHAT_BYTES, CHAT_HISTORY};
use crate::base::text::{self, Name};
use crate::protocol::log::{Genesis, Key, Members};
use crate::protocol::table::chat::{Chat, Line};
use crate::protocol::table::lobby::Roster;
use crate::view::{ChatLine, Event, EventKind, Speaker};

/// The nodes at the table, in its order.
#[derive(Default)]
pub struct Speakers(Vec<SeatedNode>);

struct SeatedNode {
    key: Key,
    players: Vec<String>,
}

impl Speakers {
    pub fn of_lobby(roster: &Roster) -> Self {
        // The roster's own list tells apart two players with one name.
        let mut names = roster.names().into_iter();
        let nodes = roster.parties.iter().map(|party| SeatedNode {
            key: party.key,
            players: names.by_ref().take(party.names.len()).collect(),
        });
        Self(nodes.collect())
    }

    pub fn of_game(genesis: &Genesis, members: Members) -> Self {
        let nodes = members.iter().map(|member| SeatedNode {
            key: genesis.key(member),
            players: genesis.names_on(Members::one(member)),
        });
        Self(nodes.collect())
    }

    /// Adds those in the next lobby who were not members of the `last` game.
    pub fn add_newcomers(&mut self, roster: &Roster, last: &Genesis) {
        let Self(nodes) = Self::of_lobby(roster);
        self.0.extend(nodes.into_iter().filter(|node| last.member_with(node.key).is_none()));
    }

    fn keys(&self) -> impl Iterator<Item = Key> {
        self.0.iter().map(|node| node.key)
    }

    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn contains(&self, key: Key) -> bool {
        self.keys().any(|seated| seated == key)
    }

    fn name_of(&self, key: Key, player: usize) -> Option<String> {
        self.0.iter().find(|node| node.key == key)?.players.get(player).cloned()
    }
}

#[derive(Default)]
pub struct Conversation {
    chat: Chat,
    pub history: Vec<ChatLine>,
}

impl Conversation {
    pub fn say(
        &mut self,
        text: &str,
        speaker: Speaker,
        speakers: &Speakers,
        context: &mut Context,
    ) -> Result<(), Failure> {
        let not_now = |message| Failure::new(ErrorCode::NotNow, message);
        let seated = match speaker {
            Speaker::Player(place) => {
                speakers.name_of(context.key, place).map(|from| (place, from))
            }
            Speaker::Computer => None,
        };
        if speakers.is_empty() {
            return Err(not_now(phrase!("intent-chat-players")));
        }
        let length = text::clean(text, usize::MAX).len();
        if length == 0 {
            return Ok(());
        }
        if length > CHAT_BYTES {
            let message = phrase!("refusal-chat-too-long", most = CHAT_BYTES);
            return Err(Failure::new(ErrorCode::BadInput, message));
        }
        let Options { identity, name, .. } = &context.options;
        let (line, from) = match seated {
            Some((place, from)) => (self.chat.say(identity, place as u8, text, context.now), from),
            None => (self.chat.remark(identity, name, text, context.now), watching(name)),
        };
        let line = line.ok_or_else(|| not_now(phrase!("intent-chat-too-fast")))?;
        self.spread(context.key, from, line, speakers, context);
        Ok(())
    }

    pub fn hear(&mut self, peer: Key, line: Line, speakers: &Speakers, context: &mut Context) {
        // Only members pass chat on, so a spectator can make this node check only its own lines.
        let remark = line.body.seatless().map(|name| watching(&name));
        let is_own_remark =
            remark.is_some() && peer == line.body.node && context.peers.is_spectator(peer);
        if (is_own_remark || speakers.contains(peer))
            && let Some(from) =
                remark.or_else(|| speakers.name_of(line.body.node, line.body.player.into()))
            && self.chat.hear(&line, context.now)
        {
            self.spread(peer, from, line, speakers, context);
        }
    }

    /// Shows a line. A player's node also passes it on to everyone here who may not have it.
    fn spread(
        &mut self,
        source: Key,
        from: String,
        line: Line,
        speakers: &Speakers,
        context: &mut Context,
    ) {
        let speaker = line.body.node;
        let text = line.body.text();
        let is_own_player = speaker == context.key && line.body.seatless().is_none();
        let local = is_own_player.then_some(usize::from(line.body.player));
        if speaker == context.key || speakers.contains(context.key) {
            let everyone = speakers.keys().chain(context.peers.spectators());
            let may_lack_it = everyone.filter(|&peer| peer != source && peer != speaker);
            context.send(may_lack_it, Message::Chat(line));
        }
        let kind = EventKind::Chat { from: from.clone(), message: text.clone(), local };
        context.events.push(Event::new(kind, phrase!("notice-chat", from, text)));
        self.history.push(ChatLine { from, text, mine: speaker == context.key });
        self.history.drain(..self.history.len().saturating_sub(CHAT_HISTORY));
    }
}

/// How a spectator is named. The mark keeps one from passing for a player of the same name.
fn watching(name: &Name) -> String {
    format!("{name} (watching)")
}
