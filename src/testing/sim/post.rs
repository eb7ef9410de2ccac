//! Checks that what comes out of a tunnel is what went in: all of it, once, and in order, for as long
//! as the tunnel lasts. It sees only what sessions send and are told, and never an envelope.

use std::{collections::BTreeMap, time::Duration};

use super::verdict::{Verdict, require};
use super::world::Simulation;
use crate::protocol::dice::Hash;
use crate::protocol::log::{Key, codec};
use crate::session::{Input, Message};

/// By sender and receiver.
#[derive(Default)]
pub struct TunnelCheck {
    pairs: BTreeMap<(Key, Key), TunnelTraffic>,
}

#[derive(Default)]
struct TunnelTraffic {
    /// The hash of each message, or `None` for a goodbye.
    sent: Vec<Option<Hash>>,
    /// Where in that the receiver may be. Many messages are alike, and a new tunnel may begin at any
    /// that it has not had.
    places: Vec<usize>,
    is_at_start: bool,
    /// The receiver's run, and since when it has had its tunnel.
    open: Option<(u64, Duration)>,
}

fn name(message: &Message) -> Hash {
    Hash::of("post", &[&codec::encode(message)])
}

impl Simulation<'_> {
    fn key_of(&self, at: usize) -> Key {
        self.computers[at].process.as_ref().unwrap().key
    }

    /// With no message, the sender hangs up.
    pub fn note_posted(&mut self, from: usize, to: Key, message: Option<&Message>) {
        let pair = (self.key_of(from), to);
        self.post.pairs.entry(pair).or_default().sent.push(message.map(name));
    }

    pub fn note_goodbye(&mut self, from: usize) {
        let key = self.key_of(from);
        let peers: Vec<Key> = self
            .post
            .pairs
            .keys()
            .filter(|(_, receiver)| *receiver == key)
            .map(|(sender, _)| *sender)
            .collect();
        for peer in peers {
            self.note_posted(from, peer, None);
        }
    }

    pub fn judge_tunnelled(&mut self, at: usize, input: &Input) -> Verdict {
        let (Input::Connected { peer, .. }
        | Input::Message { peer, .. }
        | Input::Disconnected { peer, .. }) = *input
        else {
            return Ok(());
        };
        let pair = (peer, self.key_of(at));
        let is_direct = self.peer_of(at, peer).is_some();
        let run = self.computers[at].process.as_ref().unwrap().run;
        let post = self.post.pairs.entry(pair).or_default();
        let came = match input {
            Input::Connected { .. } => {
                post.open = (!is_direct).then_some((run, self.now));
                post.is_at_start = true;
                return Ok(());
            }
            _ if post.open.is_none() => return Ok(()),
            Input::Message { message, .. } => Some(name(message)),
            _ => {
                post.open = None;
                if !matches!(input, Input::Disconnected { on_purpose: true, .. }) {
                    return Ok(());
                }
                None
            }
        };
        if std::mem::take(&mut post.is_at_start) {
            post.places = (post.places.first().copied().unwrap_or(0)..post.sent.len()).collect();
        }
        let fitting = post.places.iter().filter(|&&place| post.sent.get(place) == Some(&came));
        post.places = fitting.map(|place| place + 1).collect();
        require!(Authentic, !post.places.is_empty(), "{at} takes {input:?}, which is not due");
        self.count(if came.is_some() {
            "messages through a tunnel"
        } else {
            "goodbyes through a tunnel"
        });
        Ok(())
    }

    /// For how long two running programs have had a tunnel that works.
    pub fn tunnelled_for(&self, one: usize, other: usize) -> Option<Duration> {
        let gateway = self.computers[one].gateway.or(self.computers[other].gateway);
        let linked_for = |at: usize| match gateway {
            Some(gateway) => self.linked_for(at, gateway),
            None => self.relayed_for(at).filter(|_| self.can_reach(one, other)),
        };
        let end = |at: usize, far: usize| {
            let own = self.computers[at].process.as_ref()?;
            let theirs = self.computers[far].process.as_ref()?;
            let (run, since) = self.post.pairs.get(&(theirs.key, own.key))?.open?;
            (run == own.run).then_some(linked_for(at)?.min(self.now - since))
        };
        Some(end(one, other)?.min(end(other, one)?))
    }
}
