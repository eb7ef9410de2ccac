//! Puts the cabal between each modified node and the network.

use super::oracle::statements_in;
use super::world::World;
use crate::session::Message;
use crate::table::Gossip;

impl World<'_> {
    /// The cabal learns whatever a modified node is sent.
    pub fn overhear(&mut self, at: usize, message: &Message) {
        if let (false, Message::Gossip(gossip)) = (self.computers[at].is_honest, message)
            && let Some(id) = self.shown_copy(at).map(|copy| copy.genesis.id())
            && let Some(cabal) = self.cabals.get_mut(&id)
        {
            cabal.overhear(gossip);
        }
    }

    /// What really goes out when a node sends `message`.
    pub fn tamper(&mut self, from: usize, to: usize, message: Message) -> Vec<Message> {
        let table = self.computers[from].process.as_ref().and_then(|it| it.session.table());
        let (false, Some(table), Message::Gossip(gossip)) =
            (self.computers[from].is_honest, table, &message)
        else {
            return vec![message];
        };
        let id = table.genesis().id();
        let is_of_another_game = matches!(gossip, Gossip::Status(status) if status.table != id);
        let Some(cabal) =
            self.cabals.get_mut(&id).filter(|it| it.is_ready() && !is_of_another_game)
        else {
            return vec![message];
        };
        let receiver =
            self.computers[to].process.as_ref().and_then(|it| table.genesis().member_with(it.key));
        let trick = self.chance.pick(&self.tricks).unwrap();
        let (all, played) = cabal.rewrite(
            table,
            receiver,
            gossip.clone(),
            (trick, self.boldness),
            &mut self.chance,
        );
        if played {
            self.count(trick.name());
        }
        let messages: Vec<Message> = all.into_iter().map(Message::Gossip).collect();
        let statements = messages.iter().flat_map(statements_in);
        self.oracles.get_mut(&id).unwrap().note_cheats_acts(statements.map(|one| one.claim));
        messages
    }
}
