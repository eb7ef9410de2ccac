//! Puts the cabal between each modified node and the network.

use super::oracle::statements_in;
use super::world::Simulation;
use crate::session::{GameTag, Message};

impl Simulation<'_> {
    /// The cabal learns whatever a modified node is sent.
    pub fn overhear(&mut self, at: usize, message: &Message) {
        if let (false, Message::Gossip(tag, gossip)) = (self.computers[at].is_honest, message)
            && let Some(cabal) = self.cabals.values_mut().find(|cabal| cabal.tag() == *tag)
        {
            cabal.overhear(gossip);
        }
    }

    /// What really goes out when a node sends `message`.
    pub fn tamper(&mut self, from: usize, to: usize, message: Message) -> Vec<Message> {
        self.rewrite(from, to, &message).unwrap_or_else(|| vec![message])
    }

    fn rewrite(&mut self, from: usize, to: usize, message: &Message) -> Option<Vec<Message>> {
        let Message::Gossip(tag, gossip) = message else { return None };
        let sender = Some(&self.computers[from]).filter(|computer| !computer.is_honest)?;
        let table = sender.process.as_ref()?.session.table()?;
        let genesis = table.genesis();
        let cabal = self.cabals.get_mut(&genesis.id())?;
        if !cabal.is_ready() || GameTag::of(genesis) != *tag {
            return None;
        }
        let receiver = self.computers[to].process.as_ref();
        let receiver = receiver.and_then(|process| genesis.member_with(process.key));
        let trick = self.random.pick(&self.tricks)?;
        let boldness = (trick, self.boldness);
        let (all, is_played) =
            cabal.rewrite(table, receiver, gossip.clone(), boldness, &mut self.random);
        let messages: Vec<Message> =
            all.into_iter().map(|gossip| Message::Gossip(*tag, gossip)).collect();
        let statements = messages.iter().flat_map(statements_in);
        let oracle = self.oracles.get_mut(&genesis.id())?;
        oracle.note_cheats_acts(statements.map(|statement| statement.claim));
        if is_played {
            self.count(trick.name());
        }
        Some(messages)
    }
}
