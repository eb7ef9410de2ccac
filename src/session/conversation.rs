//! The table's chat: who may speak, what has been said, and whom a line is passed on to.

use super::{Message, context::Context};
use crate::failure::{ErrorCode, Failure};
use crate::limits::{CHAT_BYTES, CHAT_HISTORY};
use crate::log::Key;
use crate::table::chat::{Chat, Line};
use crate::text;
use crate::view::{ChatLine, Event, EventKind};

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
        player: usize,
        speakers: &Speakers,
        context: &mut Context,
    ) -> Result<(), Failure> {
        let not_now = |message| Failure::new(ErrorCode::NotNow, message);
        let from = name_of(speakers, context.key, player);
        let from = from.ok_or_else(|| not_now("only players at the table can chat"))?;
        if text::clean(text, CHAT_BYTES).is_empty() {
            return Ok(());
        }
        let line = self.chat.say(&context.options.identity, player as u8, text, context.now);
        let line = line.ok_or_else(|| not_now("that is a lot of chat; wait a moment"))?;
        self.spread(context.key, from, line, speakers, context);
        Ok(())
    }

    pub fn hear(&mut self, peer: Key, line: Line, speakers: &Speakers, context: &mut Context) {
        // Only players pass chat on, so a spectator can't make this node check a signature.
        if name_of(speakers, peer, 0).is_some()
            && let Some(from) = name_of(speakers, line.body.node, line.body.player.into())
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
        if name_of(speakers, context.key, 0).is_some() {
            let everyone = speakers.iter().map(|it| it.0).chain(context.peers.spectators());
            context.send(everyone.filter(|&it| it != source && it != speaker), Message::Chat(line));
        }
        let kind = EventKind::Chat { from: from.clone(), message: text.clone() };
        context.events.push(Event::new(kind, format!("{from}: {text}")));
        self.history.push(ChatLine { from, text, mine: speaker == context.key });
        self.history.drain(..self.history.len().saturating_sub(CHAT_HISTORY));
    }
}

fn name_of(speakers: &Speakers, node: Key, player: usize) -> Option<String> {
    speakers.iter().find(|it| it.0 == node)?.1.get(player).cloned()
}
