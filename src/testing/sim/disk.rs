//! A disk that fails on cue, and forgets or tears what was not synced.

use std::{cell::RefCell, io, rc::Rc};

use super::random::Random;
use crate::store::Medium;

#[derive(Default)]
pub struct FileBytes {
    /// What a reader sees.
    pub cache: Vec<u8>,
    /// What survives a power cut for certain.
    pub synced: Vec<u8>,
    is_torn: bool,
}

impl FileBytes {
    /// Each unsynced byte may be kept, lost, zeroed or garbled. Returns whether some were spoilt.
    pub fn cut_power(&mut self, random: &mut Random) -> bool {
        let safe = self.cache.iter().zip(&self.synced).take_while(|(a, b)| a == b).count();
        let mut left = if random.percent(25) { self.synced.clone() } else { self.cache.clone() };
        if safe < left.len() && left != self.synced {
            let at = safe + random.below(left.len() - safe);
            let length = 1 + random.below(40);
            match random.below(4) {
                0 => left.truncate(at),
                1 => left[at..].fill(0),
                2 => {
                    for byte in left[at..].iter_mut().take(length) {
                        *byte ^= 0x5a;
                    }
                }
                _ => {}
            }
        }
        let torn = left != self.synced && left != self.cache;
        self.cache = left.clone();
        self.synced = left;
        self.is_torn |= torn;
        torn
    }
}

/// The faults of all the files of one computer.
#[derive(Clone, Default)]
pub struct SimDrive(Rc<RefCell<Faults>>);

#[derive(Default)]
struct Faults {
    /// So many more operations succeed.
    successes: usize,
    /// After those, so many fail.
    failures: usize,
    /// Whether the process dies in the operation that fails.
    is_fatal: bool,
}

impl SimDrive {
    pub fn fail(&self, successes: usize, failures: usize, is_fatal: bool) {
        *self.0.borrow_mut() = Faults { successes, failures, is_fatal };
    }

    pub fn repair(&self) {
        self.0.take();
    }

    pub fn is_fatal(&self) -> bool {
        self.0.borrow().is_fatal
    }

    /// The process has died, and the next one lives through the failures that are left.
    pub fn survive(&self) {
        self.0.borrow_mut().is_fatal = false;
    }

    fn operate(&self) -> io::Result<()> {
        let mut faults = self.0.borrow_mut();
        if faults.successes > 0 {
            faults.successes -= 1;
        } else if faults.failures > 0 {
            faults.failures -= 1;
            return Err(io::ErrorKind::StorageFull.into());
        }
        Ok(())
    }
}

/// One file.
#[derive(Clone, Default)]
pub struct SimDisk {
    pub bytes: Rc<RefCell<FileBytes>>,
    drive: SimDrive,
}

impl SimDisk {
    pub fn on(drive: &SimDrive) -> Self {
        Self { bytes: Rc::default(), drive: drive.clone() }
    }

    /// Whether a power cut has spoilt its last write, and nothing has repaired that since.
    pub fn may_be_torn(&self) -> bool {
        self.bytes.borrow().is_torn
    }
}

impl Medium for SimDisk {
    fn read(&mut self) -> io::Result<Vec<u8>> {
        let disk = self.bytes.borrow_mut();
        self.drive.operate().map(|()| disk.cache.clone())
    }

    /// One that fails has written half.
    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let mut disk = self.bytes.borrow_mut();
        let outcome = self.drive.operate();
        let bytes = &bytes[..if outcome.is_ok() { bytes.len() } else { bytes.len() / 2 }];
        let start = offset as usize;
        let end = offset as usize + bytes.len();
        let length = disk.cache.len().max(end);
        disk.cache.resize(length, 0);
        disk.cache[start..end].copy_from_slice(bytes);
        outcome
    }

    fn truncate(&mut self, length: u64) -> io::Result<()> {
        let mut disk = self.bytes.borrow_mut();
        self.drive.operate().map(|()| disk.cache.truncate(length as usize))
    }

    fn sync(&mut self) -> io::Result<()> {
        let mut disk = self.bytes.borrow_mut();
        self.drive.operate()?;
        disk.synced = disk.cache.clone();
        disk.is_torn = false;
        Ok(())
    }

    fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut disk = self.bytes.borrow_mut();
        self.drive.operate()?;
        disk.cache = bytes.to_vec();
        disk.synced = bytes.to_vec();
        Ok(())
    }
}
