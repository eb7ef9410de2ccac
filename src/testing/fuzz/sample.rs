//! The records and messages of the test vectors, in every version.

use std::sync::LazyLock;

use data_encoding::HEXLOWER;
use serde_json::Value;

use super::forger::Forger;
use crate::protocol::log::{Item, Journal, Log, MemberId, PROTOCOL, Trust, codec};
use crate::store::{Reading, frames, frames::Frame};

/// A record's magic and its version.
const HEADER_BYTES: usize = 10;

/// By version, from 1.
static VECTORS: LazyLock<[Value; 3]> = LazyLock::new(|| {
    [
        include_str!("../../../proto/vectors.json"),
        include_str!("../../../proto/vectors-2.json"),
        include_str!("../../../proto/vectors-3.json"),
    ]
    .map(|json| serde_json::from_str(json).unwrap())
});

pub static SAMPLES: LazyLock<Vec<Sample>> = LazyLock::new(|| {
    let records = VECTORS
        .iter()
        .flat_map(|vectors| vectors["records"].as_array().unwrap().iter().enumerate());
    records.map(|(at, record)| Sample::new(unhex(&record["file"]), at == 0)).collect()
});

/// One encoded message of each kind.
pub fn messages() -> Vec<Vec<u8>> {
    let messages = VECTORS[usize::from(PROTOCOL) - 1]["messages"].as_object().unwrap();
    messages.values().map(unhex).collect()
}

fn unhex(text: &Value) -> Vec<u8> {
    HEXLOWER.decode(text.as_str().unwrap().as_bytes()).unwrap()
}

/// What the frames of a record hold.
pub fn payloads(file: &[u8]) -> Vec<&[u8]> {
    let mut payloads = Vec::new();
    let mut at = HEADER_BYTES;
    while let Frame::Whole { payload, next } = frames::read(file, at) {
        payloads.push(payload);
        at = next;
    }
    payloads
}

pub struct Sample {
    pub file: Vec<u8>,
    pub items: Vec<Item>,
    pub log: Log,
    pub forger: Forger,
    pub is_first_of_its_version: bool,
    /// For each member, its journal after each number of items.
    journals: [Vec<Journal>; 4],
}

impl Sample {
    fn new(file: Vec<u8>, is_first_of_its_version: bool) -> Self {
        let log = Reading::new(&file).unwrap().journal.log().clone();
        let frames = payloads(&file).into_iter().skip(1);
        let items: Vec<Item> =
            frames.flat_map(|frame| codec::decode::<Vec<Item>>(frame).unwrap()).collect();
        let journals = [0, 1, 2, 3].map(|member| journals(&log, &items, member));
        let forger = Forger::new(log.genesis().terms());
        Self { file, items, log, forger, is_first_of_its_version, journals }
    }

    /// A member's journal after so many items, or after all of them.
    pub fn journal(&self, member: MemberId, items: usize) -> &Journal {
        &self.journals[usize::from(member % 4)][items.min(self.items.len())]
    }
}

/// A promise or a notice is in the journal of its signer alone.
fn journals(log: &Log, items: &[Item], member: MemberId) -> Vec<Journal> {
    let mut journal = Journal::new(log.genesis().clone());
    let mut journals = vec![journal.clone()];
    for item in items {
        let is_anothers = match item {
            Item::Promise(own, _) | Item::Notice(own) => own.signer != member,
            Item::Heard(heard) => heard.signer == member,
            _ => false,
        };
        if !is_anothers {
            journal.apply(item.clone(), Trust::Entry).unwrap();
        }
        journals.push(journal.clone());
    }
    journals
}
