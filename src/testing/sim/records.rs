//! What becomes of a record that is changed, cut short or damaged.

use super::scripted::ScriptedTable;
use super::stories::{hog, three};
use crate::game::Choice;
use crate::protocol::log::{Item, codec};
use crate::protocol::table::Memory;
use crate::store::frames::{self, Frame};
use crate::store::{Reading, Record, RecordError};

fn finished() -> ScriptedTable {
    let mut script = ScriptedTable::new(hog(20), 2, 1, 3);
    script.play_until(|_| false);
    script
}

fn reads_as_finished(file: &[u8]) -> bool {
    Reading::new(file).is_ok_and(|reading| {
        reading.fault.is_none() && reading.journal.log().cursor().is_finished()
    })
}

/// The offset and the payload of each frame.
fn frames_of(file: &[u8]) -> Vec<(usize, &[u8])> {
    let next = |&at: &usize| {
        if let Frame::Whole { next, .. } = frames::read(file, at) { Some(next) } else { None }
    };
    let offsets: Vec<usize> = std::iter::successors(Some(10), next).collect();
    offsets.windows(2).map(|pair| (pair[0], &file[pair[0] + 8..pair[1] - 4])).collect()
}

#[test]
fn no_changed_byte_and_no_shorter_file_reads_as_finished() {
    let file = finished().record(0);
    assert!(reads_as_finished(&file));
    for at in 0..file.len() {
        let mut changed = file.clone();
        changed[at] ^= 1 << (at % 8);
        assert!(!reads_as_finished(&changed), "byte {at}");
    }
    for length in (frames_of(&file)[1].0..file.len()).step_by(7) {
        let cut = Reading::new(&file[..length]).unwrap();
        assert!(
            cut.fault.is_none() && !cut.journal.log().cursor().is_finished(),
            "length {length}"
        );
    }
}

#[test]
fn a_forger_who_mends_the_checksums_is_caught_too() {
    let file = finished().record(0);
    for (offset, payload) in frames_of(&file) {
        for at in 0..payload.len() {
            let mut changed = payload.to_vec();
            changed[at] ^= 1 << (at % 8);
            let frame = frames::wrap(offset as u64, &changed);
            let forged = [&file[..offset], &frame, &file[offset + frame.len()..]].concat();
            assert!(!reads_as_finished(&forged), "byte {at} of the frame at {offset}");
        }
    }
}

#[test]
fn the_first_bad_entry_is_named() {
    let script = finished();
    let mut items: Vec<Item> =
        script.tables[0].log().since(0).iter().cloned().map(Item::Entry).collect();
    let Item::Entry(order) = &mut items[1] else { unreachable!() };
    order.signatures.swap(0, 1);
    let file = script.record(0);
    let start = frames_of(&file)[1].0;
    let forged = [&file[..start], &frames::wrap(start as u64, &codec::encode(&items))].concat();
    let Some(RecordError::Entry { entry, what, why }) = Reading::new(&forged).unwrap().fault else {
        panic!()
    };
    assert_eq!(
        (entry, &*what.to_string(), &*why.to_string()),
        (2, "a roll, after 0 rolls", "the signature of member 0 does not match")
    );
}

#[test]
fn a_record_holds_no_secret() {
    let script = finished();
    let file = script.record(0);
    let me = &script.secrets[0];
    let unused = me.chain.link(script.tables[0].cursor().rolls() + 2).unwrap();
    let holds = |secret: [u8; 32]| file.windows(32).any(|window| window == secret);
    assert!(holds(me.chain.link(1).unwrap().0.0));
    assert!(![me.identity.secret(), me.chain.seed(), unused.0.0].into_iter().any(holds));
}

#[test]
fn damage_is_mended_only_if_a_checkpoint_follows_it() {
    let (mut script, ..) = three();
    script.play_until(|script| script.tables[0].cursor().rolls() == 2);
    let node = script.asked().unwrap();
    let absent = (script.asked().unwrap() + 1) % 3;
    script.unplugged = vec![absent];
    script.choose(Choice::Roll);
    let file = script.record(node);
    let frames = frames_of(&file);
    let memory = |spoilt: usize| {
        let disk = super::disk::SimDisk::default();
        disk.bytes.borrow_mut().cache = file.clone();
        disk.bytes.borrow_mut().cache[frames[spoilt].0 + 9] ^= 1;
        let recovered = Record::recover(disk.clone(), script.genesis.clone()).unwrap().unwrap();
        (
            recovered.memory,
            recovered.damage.is_some(),
            disk.bytes.borrow().cache.len() == file.len(),
        )
    };
    assert!(matches!(memory(0), (Memory::Damaged(_), true, true)));
    assert!(matches!(memory(2), (Memory::Damaged(_), true, true)));
    assert_eq!(memory(frames.len() - 2), (Memory::Lost, true, true));
    assert_eq!(memory(frames.len() - 1), (Memory::Whole, false, false));
}
