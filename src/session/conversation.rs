//! The table's chat: who may speak, what has been said, and whom a line is passed on to.

use super::{Message, Options, context::Context};
use crate::base::failure::{ErrorCode, Failure};
use crate::base::limits::{CHAT_BYTES, CHAT_HISTORY};
use crate::base::text::{self, Name};
use crate::protocol::log::Key;
use crate::protocol::table::chat::{Chat, Line};
use crate::view::{ChatLine, Event, EventKind, Speaker};

/// The nodes at the table, each with its players' names.
pub type Speakers = Vec<(Key, Vec<String>)>;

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
                name_of(speakers, context.key, place).map(|from| (place, from))
            }
            Speaker::Computer => None,
        };
        if speakers.is_empty() {
            return Err(not_now(phrase!("intent-chat-players")));
        }
        if text::clean(text, CHAT_BYTES).is_empty() {
            return Ok(());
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
        let remark = line.body.seatless().map(|it| watching(&it));
        let is_own_remark =
            remark.is_some() && peer == line.body.node && context.peers.is_spectator(peer);
        if (is_own_remark || speakers.iter().any(|it| it.0 == peer))
            && let Some(from) =
                remark.or_else(|| name_of(speakers, line.body.node, line.body.player.into()))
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
        let (speaker, text) = (line.body.node, line.body.text());
        if speaker == context.key || speakers.iter().any(|it| it.0 == context.key) {
            let everyone = speakers.iter().map(|it| it.0).chain(context.peers.spectators());
            context.send(everyone.filter(|&it| it != source && it != speaker), Message::Chat(line));
        }
        let kind = EventKind::Chat { from: from.clone(), message: text.clone() };
        context.events.push(Event::new(kind, phrase!("notice-chat", from, text)));
        self.history.push(ChatLine { from, text, mine: speaker == context.key });
        self.history.drain(..self.history.len().saturating_sub(CHAT_HISTORY));
    }
}

fn name_of(speakers: &Speakers, node: Key, player: usize) -> Option<String> {
    speakers.iter().find(|it| it.0 == node)?.1.get(player).cloned()
}

/// It can't pass for a player's name, whatever the speaker calls themselves.
fn watching(name: &Name) -> String {
    format!("{name} (watching)")
}
