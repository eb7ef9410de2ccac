//! The entry points of the fuzz targets in `.ci/fuzz/`. Each takes any bytes, and panics only on
//! a bug.
//!
//! An input is a row of pieces with [`NEXT`] between them, so that a mutation can change the length
//! of one piece and leave the others whole.

mod forger;
mod gateway;
pub mod seeds;
mod victim;

use std::io;

use data_encoding::BASE32_NOPAD;
use sha2::{Digest, Sha256};

pub use self::gateway::{envelopes, greeting, link};
use self::{forger::Forger, seeds::SAMPLES, victim::Victim};
use crate::log::{Genesis, Item, Journal, Trust, codec};
use crate::net::{Announcement, Code, Invite};
use crate::store::{Medium, Reading, Record, frames};
use crate::table::{Gossip, Memory};
use crate::{session::Message, text, view::Intent};

const NEXT: &[u8; 4] = b"\xffNXT";

/// What the first byte of a piece asks of [`wire`]. Its two high bits name the peer.
mod event {
    pub const MESSAGE: u8 = 0;
    /// The same, with valid signatures put in.
    pub const SIGNED: u8 = 1;
    pub const CHOOSE: u8 = 2;
    pub const WAIT: u8 = 3;
    /// With an operand, it asks for a rematch instead.
    pub const GO_ON: u8 = 4;
    pub const LEAVE: u8 = 5;
    pub const RECONNECT: u8 = 6;
    pub const RESTART: u8 = 7;
}

/// How much of a record [`record`] mends before it is read.
mod mend {
    pub const NOTHING: u8 = 0;
    pub const CHECKSUMS: u8 = 1;
    pub const SIGNATURES: u8 = 2;
}

fn pieces(mut bytes: &[u8]) -> Vec<&[u8]> {
    let mut pieces = Vec::new();
    while let Some(at) = bytes.array_windows().position(|it| it == NEXT) {
        pieces.push(&bytes[..at]);
        bytes = &bytes[at + NEXT.len()..];
    }
    pieces.push(bytes);
    pieces
}

/// Messages to a node, among the other things that can happen to it. The first three bytes choose
/// a game of the test vectors, the node's place at it, and how many entries it starts with.
pub fn wire(bytes: &[u8]) {
    let Some((&[game, member, entries], script)) = bytes.split_first_chunk() else { return };
    let game = &SAMPLES[usize::from(game) % SAMPLES.len()];
    let mut victim = Victim::new(game, member, game.journal(entries.into()), Memory::Whole);
    for (&first, rest) in pieces(script).into_iter().filter_map(<[u8]>::split_first) {
        let (peer, operand) = (forger::identity(first >> 6).key(), rest.first().copied());
        match first % 8 {
            kind @ (event::MESSAGE | event::SIGNED) => {
                let Ok(mut message) = codec::decode::<Message>(rest) else { continue };
                if kind == event::SIGNED {
                    victim.sign_for_it(&mut message, first >> 6);
                }
                victim.receive(peer, message);
            }
            event::CHOOSE => _ = codec::decode(rest).map(|choice| victim.choose(choice)),
            event::WAIT => victim.wait(operand.unwrap_or(1)),
            event::GO_ON if operand.is_some() => victim.act(Intent::Rematch),
            event::GO_ON => victim.act(Intent::GoOn),
            event::LEAVE => victim.act(Intent::Leave),
            event::RECONNECT => victim.reconnect(peer, operand.is_some()),
            event::RESTART => victim.restart(),
            _ => unreachable!("three bits name eight events"),
        }
    }
}

/// A file, as `verify` reads it and as a member recovers it. The first byte chooses the game that
/// the member's key is for. If the second asks for mending, the pieces are the frames' payloads.
pub fn record(bytes: &[u8]) {
    let Some((&[game, mode], rest)) = bytes.split_first_chunk() else { return };
    let game = &SAMPLES[usize::from(game) % SAMPLES.len()];
    let mut payloads: Vec<Vec<u8>> = pieces(rest).into_iter().map(Vec::from).collect();
    let mut file = match mode % 3 {
        mend::NOTHING => rest.to_vec(),
        mend::CHECKSUMS => framed(&payloads),
        mend::SIGNATURES => {
            sign_payloads(&game.forger, &mut payloads);
            framed(&payloads)
        }
        _ => unreachable!("there are three modes"),
    };
    if let Ok(reading) = Reading::new(&file) {
        reading.journal.log().moments();
    }

    let genesis = game.log.genesis().clone();
    let Ok(mut recovered) = Record::recover(&mut file, genesis).unwrap() else { return };
    let was_whole = recovered.memory == Memory::Whole;
    let mut expected = recovered.journal.clone();
    let mut victim = Victim::new(game, 0, recovered.journal, recovered.memory);
    let page = Gossip::Page { round: 0, entries: game.log.since(0).to_vec() };
    victim.receive(forger::identity(1).key(), Message::Gossip(page));
    if was_whole || !victim.items.is_empty() {
        recovered.record.append(&victim.items).unwrap();
        for item in victim.items {
            expected.apply(item, Trust::Entry).unwrap();
        }
        let again = Reading::new(&file).expect("a recovered record can be read");
        assert_eq!(again.fault, None);
        assert_eq!(again.journal.log().cursor().head, expected.log().cursor().head);
    }
}

fn framed(payloads: &[Vec<u8>]) -> Vec<u8> {
    let mut file = seeds::RECORD_HEADER.to_vec();
    for payload in payloads {
        file.extend(frames::wrap(file.len() as u64, payload));
    }
    file
}

/// Signs the items as far as they can be read, for whatever the terms have become.
fn sign_payloads(forger: &Forger, payloads: &mut [Vec<u8>]) -> Option<()> {
    let (terms, rest) = payloads.split_first_mut()?;
    let mut journal = Journal::new(Genesis::new(codec::decode(terms).ok()?).ok()?.into());
    for payload in rest {
        let mut items: Vec<Item> = codec::decode(payload).ok()?;
        for item in &mut items {
            forger.item(journal.log(), item);
            let _ = journal.apply(item.clone(), Trust::Entry);
        }
        *payload = codec::encode(&items);
    }
    Some(())
}

impl Medium for &mut Vec<u8> {
    fn read(&mut self) -> io::Result<Vec<u8>> {
        Ok(self.to_vec())
    }

    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        assert_eq!(offset, self.len() as u64, "a record grows only at its end");
        self.extend(bytes);
        Ok(())
    }

    fn truncate(&mut self, length: u64) -> io::Result<()> {
        Vec::truncate(self, length as usize);
        Ok(())
    }

    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        **self = bytes.to_vec();
        Ok(())
    }
}

/// What a player pastes: the bytes as text, and as the body of an invite with a good checksum.
pub fn invite(bytes: &[u8]) {
    let typed = String::from_utf8_lossy(bytes);
    crate::net::Pasted::read(&typed);
    let checksum = Sha256::new().chain_update("fr1").chain_update(bytes).finalize();
    let sound = format!("fr1{}", BASE32_NOPAD.encode(&[bytes, &checksum[..4]].concat()));
    for text in [&*typed, &sound] {
        let is_meant = Invite::is_meant(text);
        let Ok(invite) = text.parse::<Invite>() else { continue };
        assert!(is_meant);
        assert_eq!(invite.to_string().parse().as_ref(), Ok(&invite));
        invite.host.as_deref().inspect(|host| assert_safe(host));
    }
    // The key file keeps a code as it is shown, and others type it from the screen.
    if let Ok(code) = Code::parse(&typed).map(|code| code.to_string()) {
        assert_safe(&code);
        assert_eq!(Code::parse(&code).map(|again| again.to_string()), Ok(code));
    }
}

/// The entries of a TXT record, each `name=value`.
pub fn announcement(bytes: &[u8]) {
    let entries = pieces(bytes);
    let get = |name: &str| {
        entries.iter().find_map(|it| it.strip_prefix(name.as_bytes())?.strip_prefix(b"="))
    };
    let Some((read, _)) = Announcement::parse(get, 9) else { return };
    assert!(text::Name::try_from(read.table.to_string()).is_ok());
    assert_safe(&read.game);
    for (name, value) in read.properties() {
        assert!(name.len() + 1 + value.len() <= 255, "a TXT entry holds 255 bytes");
    }
}

fn assert_safe(shown: &str) {
    assert_eq!(text::clean(shown, usize::MAX), shown, "this text is not safe to show");
}

#[cfg(test)]
mod tests;
