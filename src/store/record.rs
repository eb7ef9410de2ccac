//! A game's record: its terms, then the journal's items. It only grows, and holds no secret.

use std::{io, sync::Arc};

use super::Medium;
use super::frames::{self, Frame};
use crate::base::limits::RECORD_BYTES;
use crate::base::phrase::{Argument, Label, Phrase};
use crate::base::progress::Stage;
use crate::protocol::log::{Genesis, Item, Journal, PROTOCOL, Step, Trust, codec};
use crate::protocol::table::Memory;

const MAGIC: &[u8; 8] = b"FAIRROLL";
const HEADER: usize = MAGIC.len() + 2;

/// How far a saved game is trusted. Anyone can put a file on a disk. Only the site writes to a
/// browser's storage, and only what it has checked, so a phone is spared seconds of signatures.
pub(super) const SAVED: Trust =
    if cfg!(target_family = "wasm") { Trust::Entry } else { Trust::Nothing };

/// Why a file is not a valid record.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_phrase())]
pub enum RecordError {
    NotARecord,
    Newer(u16),
    TooLarge,
    /// Entry 0 is the terms.
    Entry {
        entry: usize,
        what: Phrase,
        why: Phrase,
    },
}

impl Argument for RecordError {
    fn to_phrase(&self) -> Phrase {
        phrase!("record-fault", cause = self.cause(), advice = self.advice())
    }
}

impl RecordError {
    pub fn cause(&self) -> Phrase {
        match self {
            Self::NotARecord => phrase!("record-not-one"),
            Self::Newer(format) => phrase!("record-newer", format),
            Self::TooLarge => {
                phrase!("record-too-large", megabytes = RECORD_BYTES >> 20)
            }
            Self::Entry { entry, what, why } => phrase!("record-bad-entry", entry, what, why),
        }
    }

    fn advice(&self) -> Phrase {
        match self {
            Self::NotARecord | Self::TooLarge => phrase!("record-see-saved"),
            Self::Newer(_) => phrase!("record-update"),
            Self::Entry { .. } => phrase!("record-ask-for-copy"),
        }
    }
}

/// A record, checked as far as it is good.
pub struct Reading {
    pub journal: Journal,
    /// What stopped the check before the end of the file. Being cut short is no fault.
    pub fault: Option<RecordError>,
    /// Whether the file ends inside a frame, as after a crash or a copy that was broken off.
    pub is_cut_short: bool,
    /// Where the last good frame ends.
    good_length: usize,
}

impl Reading {
    /// Checks everything, as for a file from anywhere.
    #[cfg(any(test, fuzzing))]
    pub fn new(file: &[u8]) -> Result<Self, RecordError> {
        Self::trusting(file, Trust::Nothing)
    }

    /// Fails if not even the terms can be read.
    pub fn trusting(file: &[u8], trust: Trust) -> Result<Self, RecordError> {
        let version = check_header(file)?;
        let bad_terms =
            |why: Phrase| RecordError::Entry { entry: 0, what: phrase!("record-terms"), why };
        let Frame::Whole { payload, next } = frames::read(file, HEADER) else {
            return Err(bad_terms(phrase!("record-missing")));
        };
        let terms = codec::decode(payload).map_err(|why| bad_terms(why.to_phrase()))?;
        let genesis = Genesis::new(terms).map_err(|why| bad_terms(why.to_phrase()))?;
        if genesis.terms().protocol != version {
            return Err(bad_terms(phrase!("record-other-version")));
        }
        let mut reading = Self {
            journal: Journal::new(Arc::new(genesis)),
            fault: None,
            is_cut_short: false,
            good_length: next,
        };
        reading.fault = reading.apply_frames(file, trust).err();
        reading.is_cut_short = reading.fault.is_none() && reading.good_length < file.len();
        Ok(reading)
    }

    fn apply_frames(&mut self, file: &[u8], trust: Trust) -> Result<(), RecordError> {
        let mut stage = Stage::new(Label("progress-checking"), file.len());
        let mut entry = 1;
        loop {
            let at = self.good_length;
            stage.reach(at);
            let unreadable =
                |why| RecordError::Entry { entry, what: phrase!("record-at-byte", at), why };
            let (payload, next) = match frames::read(file, at) {
                Frame::Whole { payload, next } => (payload, next),
                Frame::Missing => return Ok(()),
                Frame::Bad => return Err(unreadable(phrase!("record-damaged"))),
            };
            let items: Vec<Item> =
                codec::decode(payload).map_err(|why| unreadable(why.to_phrase()))?;
            for item in items {
                let name = item.name();
                let rolls = self.journal.log().cursor().rolls();
                self.journal.apply(item, trust).map_err(|why| {
                    let what = phrase!("record-after-rolls", name, rolls);
                    RecordError::Entry { entry, what, why: why.to_phrase() }
                })?;
                entry += 1;
            }
            self.good_length = next;
        }
    }
}

/// A record has the version of its game's protocol, so that the first release opens all that it can.
fn check_header(file: &[u8]) -> Result<u16, RecordError> {
    let version = file.strip_prefix(MAGIC).and_then(|rest| rest.first_chunk());
    match version.map(|&bytes| u16::from_le_bytes(bytes)) {
        Some(1..=PROTOCOL) if file.len() as u64 > RECORD_BYTES => Err(RecordError::TooLarge),
        Some(version @ 1..=PROTOCOL) => Ok(version),
        Some(version) if version > PROTOCOL => Err(RecordError::Newer(version)),
        _ => Err(RecordError::NotARecord),
    }
}

/// A record that is open for writing.
pub struct Record<M> {
    medium: M,
    genesis: Arc<Genesis>,
    /// Where the next frame goes. There is none yet if the file is still to be made or replaced.
    length: Option<u64>,
    /// Whether a write that failed may have left bytes past `length`.
    untidy: bool,
}

/// A record, reopened after a pause or a crash.
pub struct Recovered<M> {
    pub record: Record<M>,
    pub journal: Journal,
    pub memory: Memory,
    /// What was wrong with it, beyond a torn last write.
    pub damage: Option<RecordError>,
}

impl<M: Medium> Record<M> {
    pub fn create(medium: M, genesis: Arc<Genesis>) -> io::Result<Self> {
        let mut record = Self { medium, genesis, length: None, untidy: false };
        record.append(&[])?;
        Ok(record)
    }

    /// Reads back the record of `genesis`. A damaged file stays untouched until a whole one can
    /// replace it. The inner error is a file from a newer version.
    pub fn recover(
        mut medium: M,
        genesis: Arc<Genesis>,
    ) -> io::Result<Result<Recovered<M>, RecordError>> {
        let file = medium.read()?;
        let reading = match Reading::trusting(&file, SAVED) {
            Err(newer @ RecordError::Newer(_)) => return Ok(Err(newer)),
            Ok(other) if other.journal.log().genesis().id() != genesis.id() => {
                Err(RecordError::NotARecord)
            }
            reading => reading,
        };
        // A crash can spoil only the last write, so a bad frame with nothing after it is no damage.
        let is_torn = |reading: &Reading| {
            frames::read(&file, reading.good_length) == Frame::Bad
                && frames::after_bad(&file, reading.good_length).is_none()
        };
        let is_whole = |reading: &Reading| {
            reading.fault.is_none() || (is_torn(reading) && !planted!(TornWriteNotRepaired))
        };
        let empty = Journal::new(genesis.clone());
        let mut record = Self { medium, genesis, length: None, untidy: false };
        let (journal, damage) = match reading {
            Ok(reading) if is_whole(&reading) => {
                // What a killed process wrote may be in the system's cache alone, and this node is
                // about to act on it.
                record.medium.truncate(reading.good_length as u64)?;
                record.medium.sync()?;
                record.length = Some(reading.good_length as u64);
                return Ok(Ok(Recovered {
                    record,
                    journal: reading.journal,
                    memory: Memory::Whole,
                    damage: None,
                }));
            }
            Ok(reading) => (reading.journal, reading.fault),
            Err(fault) => (empty.clone(), Some(fault)),
        };
        let intact = intact_end(&file);
        let has_its_start = matches!(intact.as_deref(), Some([Item::Entry(entry), ..]) if entry.step == Step::Start);
        if record.genesis.members().len() == 1 && !has_its_start {
            // Nobody else holds what this node signed, so it can safely go on from the good part.
            let good = journal.log().since(0).iter().cloned().map(Item::Entry);
            record.append(&good.chain(journal.leave().map(Item::Notice)).collect::<Vec<_>>())?;
            return Ok(Ok(Recovered { record, journal, memory: Memory::Whole, damage }));
        }
        Ok(Ok(match intact {
            Some(items) => {
                Recovered { record, journal: empty, memory: Memory::Damaged(items), damage }
            }
            None => Recovered { record, journal, memory: Memory::Lost, damage },
        }))
    }

    /// Writes the items as one frame, and syncs. After an error, call it again with the same items.
    pub fn append(&mut self, items: &[Item]) -> io::Result<()> {
        let Some(length) = self.length else { return self.write_afresh(items) };
        let frame = frames::wrap(length, &codec::encode(&items));
        if length + frame.len() as u64 > RECORD_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        if std::mem::replace(&mut self.untidy, true) {
            self.medium.truncate(length)?;
        }
        self.medium.write_at(length, &frame)?;
        if !planted!(WriteNotSynced) {
            self.medium.sync()?;
        }
        self.length = Some(length + frame.len() as u64);
        self.untidy = false;
        Ok(())
    }

    fn write_afresh(&mut self, items: &[Item]) -> io::Result<()> {
        let mut file = [MAGIC.as_slice(), &self.genesis.terms().protocol.to_le_bytes()].concat();
        let rounds = items.split_inclusive(Item::is_checkpoint).map(|round| codec::encode(&round));
        for payload in [codec::encode(self.genesis.terms())].into_iter().chain(rounds) {
            file.extend(frames::wrap(file.len() as u64, &payload));
        }
        self.medium.replace(&file)?;
        self.length = Some(file.len() as u64);
        Ok(())
    }
}

/// The items after the last damage, from their first checkpoint on. All that the node has signed
/// since that checkpoint is among them, so it is safe to take the log before it from a peer.
fn intact_end(file: &[u8]) -> Option<Vec<Item>> {
    let mut items = Vec::new();
    let mut at = HEADER;
    loop {
        at = match frames::read(file, at) {
            Frame::Whole { next, .. } if at == HEADER => next,
            Frame::Whole { payload, next } => {
                items.extend(codec::decode::<Vec<Item>>(payload).ok()?);
                next
            }
            Frame::Bad if let Some(next) = frames::after_bad(file, at) => {
                items.clear();
                next
            }
            Frame::Bad | Frame::Missing => break,
        };
    }
    // Nobody else holds a checkpoint that this node went on to undo.
    let is_turning_point = |item: &&Item| item.is_checkpoint() || **item == Item::Undo;
    let stands = |at: usize| items[at + 1..].iter().find(is_turning_point) != Some(&Item::Undo);
    let first = (0..items.len()).find(|&at| items[at].is_checkpoint() && stands(at))?;
    Some(items.split_off(first))
}
