//! The target for all that a session is sent.

use super::{forger, pieces, sample::SAMPLES, victim::Victim, with_memo};
use crate::protocol::log::codec;
use crate::protocol::table::{Gossip, Memory, lobby::Consent};
use crate::session::Message;
use crate::view::{Colour, Intent};

/// What the first byte of a piece asks for. Its two high bits name the peer.
pub mod event {
    pub const MESSAGE: u8 = 0;
    /// The same, with valid signatures put in.
    pub const SIGNED: u8 = 1;
    pub const CHOOSE: u8 = 2;
    pub const WAIT: u8 = 3;
    pub const INTENT: u8 = 4;
    /// A page of the sample's own log, by its first round and its number of entries. Written out,
    /// it would take up most of the input and of the mutations.
    pub const PAGE: u8 = 5;
    pub const RECONNECT: u8 = 6;
    pub const RESTART: u8 = 7;
}

/// A fuzzer takes each further turn of a loop for progress, so with no limits its inputs would
/// only grow slower. The time is enough for the longest wait of the protocol, which is a minute.
const MOST_EVENTS: usize = 32;
const MOST_SECONDS: u8 = 70;
const MOST_RESTARTS: usize = 2;

/// What the node's own player can ask for, apart from a choice.
pub fn intents() -> [Intent; 16] {
    [
        Intent::GoOn,
        Intent::Rematch,
        Intent::Leave,
        Intent::Goodbye,
        Intent::Pause,
        Intent::Hide,
        Intent::Resign { players: None },
        Intent::Away { players: None },
        Intent::Back { players: None },
        Intent::Nudge,
        Intent::LetIn,
        Intent::Sit { names: Vec::new() },
        Intent::Consent { consent: Consent::StartNow },
        Intent::Colour { player: 0, colour: Some(Colour::ALL[1]) },
        Intent::TurnAway { party: 1 },
        Intent::Chat { text: "Hi".to_owned(), speaker: Default::default() },
    ]
}

/// Messages to a node, among the other things that can happen to it. The first three bytes choose
/// a game of the test vectors, the node's place at it, and how many items its record starts with.
pub fn wire(bytes: &[u8]) {
    follow(bytes);
}

/// Returns the node as the input leaves it.
pub fn follow(bytes: &[u8]) -> Option<Victim> {
    let (&start, script) = bytes.split_first_chunk()?;
    Some(with_memo(|| play(start, script)))
}

fn play([game, role, items]: [u8; 3], script: &[u8]) -> Victim {
    let game = &SAMPLES[usize::from(game) % SAMPLES.len()];
    let journal = game.journal(role, items.into()).clone();
    let mut victim = Victim::new(game, role, journal, Memory::Whole);
    let mut seconds_left = MOST_SECONDS;
    let mut restarts_left = MOST_RESTARTS;
    let events = pieces(script).into_iter().filter_map(<[u8]>::split_first);
    for (&first, rest) in events.take(MOST_EVENTS) {
        let peer = forger::identity(first >> 6).key();
        let operand = |at: usize| rest.get(at).copied().unwrap_or(1);
        match first % 8 {
            kind @ (event::MESSAGE | event::SIGNED) => {
                let Ok(mut message) = codec::decode::<Message>(rest) else { continue };
                if kind == event::SIGNED {
                    victim.sign_for_it(&mut message, first >> 6);
                }
                victim.receive(peer, message);
            }
            event::CHOOSE => _ = codec::decode(rest).map(|choice| victim.choose(choice)),
            event::WAIT => {
                let seconds = (operand(0) % 32).min(seconds_left);
                seconds_left -= seconds;
                victim.wait(seconds);
            }
            event::INTENT => {
                let intents = intents();
                victim.act(intents[usize::from(operand(0)) % intents.len()].clone());
            }
            event::PAGE => {
                let round = operand(0).into();
                let entries =
                    game.log.since(round).iter().take(operand(1).into()).cloned().collect();
                victim.hear(peer, Gossip::Page { round, entries });
            }
            event::RECONNECT => victim.reconnect(peer, !rest.is_empty()),
            event::RESTART if restarts_left == 0 => {}
            event::RESTART => {
                restarts_left -= 1;
                victim.restart();
            }
            _ => unreachable!("three bits name eight events"),
        }
    }
    victim
}
