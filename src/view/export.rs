//! Every link and die of a game, in a form from which a few lines of any language recompute them.

use data_encoding::HEXLOWER;
use serde::Serialize;

use crate::game::{Dice, Game, Happening, Seat};
use crate::protocol::log::{Key, Log, MemberId, Members, RevealedLink, Step};

#[derive(Debug, Serialize)]
pub struct Export {
    id: String,
    head: String,
    game: Game,
    finished: bool,
    /// The players' names, in the order of play.
    seats: Vec<String>,
    chains: Vec<Commitment>,
    /// The links of roll 0, which draws the order of play.
    order: Vec<Share>,
    rolls: Vec<Roll>,
}

/// The tip of a chain, which its member signed before revealing any link of it.
#[derive(Debug, Serialize)]
struct Commitment {
    member: MemberId,
    players: Vec<String>,
    key: String,
    tip: String,
}

#[derive(Debug, Serialize)]
struct Roll {
    number: u32,
    seat: Seat,
    dice: Dice,
    links: Vec<Share>,
}

/// What one member put into one roll.
#[derive(Debug, Serialize)]
struct Share {
    member: MemberId,
    key: String,
    /// How many steps the link is from the tip of its chain.
    index: u32,
    link: String,
}

impl Export {
    pub fn new(log: &Log) -> Self {
        let genesis = log.genesis();
        let cursor = log.cursor();
        let mut order = Vec::new();
        let mut rolls = Vec::new();
        for (before, entry) in log.walk(0).filter(|(_, entry)| matches!(entry.step, Step::Roll(_)))
        {
            let links = shares(log, before.round());
            match before.after(genesis, &entry.step) {
                Ok((_, Some(Happening::Rolled { number, dice, .. }))) => {
                    rolls.push(Roll { number, seat: before.state.turn(), dice, links });
                }
                _ => order = links,
            }
        }
        let name = |&player: &u8| genesis.names()[usize::from(player)].clone();
        Self {
            id: genesis.id().to_string(),
            head: cursor.head.to_string(),
            game: genesis.terms().rules.game(),
            finished: cursor.is_finished(),
            seats: cursor.order().unwrap_or_default().iter().map(name).collect(),
            chains: commitments(log),
            order,
            rolls,
        }
    }
}

fn commitments(log: &Log) -> Vec<Commitment> {
    let genesis = log.genesis();
    let commitment = |member| Commitment {
        member,
        players: genesis.names_on(Members::one(member)),
        key: hex(genesis.key(member)),
        tip: genesis.terms().members[usize::from(member)].tip.0.to_string(),
    };
    genesis.members().iter().map(commitment).collect()
}

/// Who dealt what in a round's roll. They are in the order in which the draw hashes them.
fn shares(log: &Log, round: u32) -> Vec<Share> {
    let share = |RevealedLink { member, index, link }| Share {
        member,
        key: hex(log.genesis().key(member)),
        index,
        link: link.0.to_string(),
    };
    log.links_of(round).into_iter().map(share).collect()
}

fn hex(key: Key) -> String {
    HEXLOWER.encode(&key.0)
}
