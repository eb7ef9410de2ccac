//! A file as a row of checksummed frames. Each write is one frame, so a crash can spoil only the
//! last, and a bad frame anywhere else is damage.

use crate::protocol::dice::Hash;

/// A length, and a check of it. With these a reader can find the next frame after damage.
const HEAD: usize = 8;
const SUM: usize = 4;

/// What stands at an offset of a file.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Frame<'a> {
    Whole {
        payload: &'a [u8],
        next: usize,
    },
    /// The file ends here, or inside this frame.
    Missing,
    Bad,
}

/// The frame that holds `payload` at `offset`.
pub fn wrap(offset: u64, payload: &[u8]) -> Vec<u8> {
    let length = (payload.len() as u32).to_le_bytes();
    [&length, &head_check(offset, length), payload, &sum(payload)].concat()
}

pub fn read(file: &[u8], offset: usize) -> Frame<'_> {
    if file.len() < offset + HEAD {
        return Frame::Missing;
    }
    let Some(length) = length_at(file, offset) else { return Frame::Bad };
    let split = file[offset + HEAD..].split_at_checked(length);
    match split.and_then(|(payload, rest)| Some((payload, rest.first_chunk::<SUM>()?))) {
        Some((payload, found)) if *found == sum(payload) => {
            Frame::Whole { payload, next: offset + HEAD + length + SUM }
        }
        Some(_) => Frame::Bad,
        None => Frame::Missing,
    }
}

/// Where the next frame begins, after the bad one at `offset`. If none does, that was the last write.
pub fn after_bad(file: &[u8], offset: usize) -> Option<usize> {
    match length_at(file, offset) {
        Some(length) => Some(offset + HEAD + length + SUM).filter(|&next| next < file.len()),
        None => (offset + 1..file.len()).find(|&next| length_at(file, next).is_some()),
    }
}

fn length_at(file: &[u8], offset: usize) -> Option<usize> {
    let (&length, rest) = file.get(offset..)?.split_first_chunk::<4>()?;
    let sound = *rest.first_chunk::<4>()? == head_check(offset as u64, length);
    sound.then_some(u32::from_le_bytes(length) as usize)
}

/// It covers the offset, so a peer can't send bytes that would pass for a frame wherever they land.
fn head_check(offset: u64, length: [u8; 4]) -> [u8; 4] {
    Hash::of("fairroll frame", &[&offset.to_le_bytes(), &length]).prefix()
}

fn sum(payload: &[u8]) -> [u8; SUM] {
    Hash::of("fairroll sum", &[payload]).prefix()
}
