//! A disk that fails on cue, and forgets or tears what was not synced.

use std::{cell::RefCell, io, rc::Rc};

use super::chance::Chance;
use crate::store::Medium;

#[derive(Default)]
pub struct Platter {
    /// What a reader sees.
    pub cache: Vec<u8>,
    /// What survives a power cut for certain.
    pub synced: Vec<u8>,
    /// After this many more operations, this many fail.
    pub fails: Option<(usize, usize)>,
    /// Whether the process dies in the operation that fails.
    pub fatal: bool,
}

impl Platter {
    /// Each unsynced byte may be kept, lost, zeroed or garbled. Returns whether some were spoilt.
    pub fn cut_power(&mut self, chance: &mut Chance) -> bool {
        let safe = self.cache.iter().zip(&self.synced).take_while(|(a, b)| a == b).count();
        let mut left = if chance.percent(25) { self.synced.clone() } else { self.cache.clone() };
        if safe < left.len() && left != self.synced {
            let (at, length) = (safe + chance.below(left.len() - safe), 1 + chance.below(40));
            match chance.below(4) {
                0 => left.truncate(at),
                1 => left[at..].fill(0),
                2 => left[at..].iter_mut().take(length).for_each(|byte| *byte ^= 0x5a),
                _ => {}
            }
        }
        let torn = left != self.synced && left != self.cache;
        (self.cache, self.synced) = (left.clone(), left);
        torn
    }

    fn operate(&mut self) -> io::Result<()> {
        match &mut self.fails {
            Some((0, 0)) | None => Ok(()),
            Some((0, left)) => {
                *left -= 1;
                Err(io::ErrorKind::StorageFull.into())
            }
            Some((wait, _)) => {
                *wait -= 1;
                Ok(())
            }
        }
    }
}

#[derive(Clone, Default)]
pub struct SimDisk(pub Rc<RefCell<Platter>>);

impl Medium for SimDisk {
    fn read(&mut self) -> io::Result<Vec<u8>> {
        let mut disk = self.0.borrow_mut();
        disk.operate().map(|()| disk.cache.clone())
    }

    /// One that fails has written half.
    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut disk = self.0.borrow_mut();
        let outcome = disk.operate();
        let bytes = &bytes[..if outcome.is_ok() { bytes.len() } else { bytes.len() / 2 }];
        let (start, end) = (offset as usize, offset as usize + bytes.len());
        let length = disk.cache.len().max(end);
        disk.cache.resize(length, 0);
        disk.cache[start..end].copy_from_slice(bytes);
        outcome
    }

    fn truncate(&mut self, length: u64) -> io::Result<()> {
        let mut disk = self.0.borrow_mut();
        disk.operate().map(|()| disk.cache.truncate(length as usize))
    }

    fn sync(&mut self) -> io::Result<()> {
        let mut disk = self.0.borrow_mut();
        disk.operate().map(|()| disk.synced = disk.cache.clone())
    }

    fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut disk = self.0.borrow_mut();
        disk.operate().map(|()| (disk.cache, disk.synced) = (bytes.to_vec(), bytes.to_vec()))
    }
}
