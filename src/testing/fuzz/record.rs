//! The target for a game's record.

use std::io;

use super::forger::{self, Forger};
use super::sample::{SAMPLES, Sample, payloads};
use super::{NEXT, pieces, victim::Victim, with_memo};
use crate::protocol::log::{Genesis, Item, Journal, Trust, codec};
use crate::protocol::table::{Gossip, Memory};
use crate::session::Report;
use crate::store::{Medium, Reading, Record, frames};

/// How much of a record [`record`] mends before it is read.
mod mend {
    pub const NOTHING: u8 = 0;
    pub const CHECKSUMS: u8 = 1;
    pub const SIGNATURES: u8 = 2;
}

/// A file, as `verify` reads it and as a member recovers it. The first byte chooses the game that
/// the member's key is for. If the second asks for repairing, the pieces are the frames' payloads.
pub fn record(bytes: &[u8]) {
    with_memo(|| read_and_recover(bytes));
}

fn read_and_recover(bytes: &[u8]) {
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
        Report::new(&reading.journal);
    }

    let genesis = game.log.genesis().clone();
    let Ok(mut recovered) = Record::recover(&mut file, genesis).unwrap() else { return };
    let was_whole = recovered.memory == Memory::Whole;
    let mut expected = recovered.journal.clone();
    let mut victim = Victim::new(game, 0, recovered.journal, recovered.memory);
    let page = Gossip::Page { round: 0, entries: game.log.since(0).to_vec() };
    victim.hear(forger::identity(1).key(), page);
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

/// The header has the version with which the terms begin.
pub(super) fn framed(payloads: &[Vec<u8>]) -> Vec<u8> {
    let version = payloads[0].first().copied().unwrap_or(1);
    let mut file = [b"FAIRROLL".as_slice(), &[version, 0]].concat();
    for payload in payloads {
        file.extend(frames::wrap(file.len() as u64, payload));
    }
    file
}

/// Signs the items as far as they can be read, for whatever the terms have become.
pub(super) fn sign_payloads(forger: &Forger, payloads: &mut [Vec<u8>]) -> Option<()> {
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

/// Each record of the vectors, for each kind of repairing.
pub fn seeds() -> Vec<Vec<u8>> {
    let inputs = |(index, game): (u8, &Sample)| {
        let payloads = payloads(&game.file).join(&NEXT[..]);
        [(mend::NOTHING, &game.file), (mend::CHECKSUMS, &payloads), (mend::SIGNATURES, &payloads)]
            .map(|(mode, rest)| [&[index, mode], &rest[..]].concat())
    };
    (0..).zip(SAMPLES.iter()).flat_map(inputs).collect()
}
