//! A member's secrets for one game. Holding the file open locks the game against a second copy.

use std::{
    fs::{File, OpenOptions, TryLockError},
    io::{self, ErrorKind, Read},
    path::Path,
    sync::Arc,
};

use serde::{Deserialize, Serialize};

use super::frames::{self, Frame};
use super::medium::{Keep, check_is_file, read_own, write_whole};
use super::{Attempt, StoreError};
use crate::limits::SMALL_FILE_BYTES;
use crate::log::{Genesis, Identity, PROTOCOL, Terms, codec};
use crate::table::Secrets;

const MAGIC: &[u8; 8] = b"FAIRKEY\0";

#[derive(Serialize, Deserialize)]
struct Stored {
    secret: [u8; 32],
    seed: [u8; 32],
    /// The words of a private table.
    code: Option<String>,
    /// A second copy, by which a record that is damaged at its start can be mended.
    terms: Terms,
}

impl Stored {
    fn read(file: &[u8]) -> Option<Self> {
        let Frame::Whole { payload, .. } = frames::read(file, MAGIC.len() + 2) else { return None };
        codec::decode(payload).ok()
    }
}

/// What a key file holds.
pub struct KeyFile {
    pub genesis: Arc<Genesis>,
    pub secrets: Secrets,
    pub code: Option<String>,
}

impl KeyFile {
    /// Returns the lock.
    pub(super) fn save(&self, path: &Path) -> Result<File, StoreError> {
        let stored = Stored {
            secret: self.secrets.identity.secret(),
            seed: self.secrets.chain.seed(),
            code: self.code.clone(),
            terms: self.genesis.terms().clone(),
        };
        let mut bytes = [MAGIC.as_slice(), &stored.terms.protocol.to_le_bytes()].concat();
        bytes.extend(frames::wrap(bytes.len() as u64, &codec::encode(&stored)));
        write_whole(path, &bytes, Keep::Secret).map_err(StoreError::io(Attempt::Write, path))?;
        lock(path)
    }

    /// Returns the lock too.
    pub(super) fn open(path: &Path) -> Result<(Self, File), StoreError> {
        let (file, mut bytes) = (lock(path)?, Vec::new());
        (&file)
            .take(SMALL_FILE_BYTES)
            .read_to_end(&mut bytes)
            .map_err(StoreError::io(Attempt::Read, path))?;
        let version = bytes.strip_prefix(MAGIC).and_then(|rest| rest.first_chunk());
        match version.map(|&it| u16::from_le_bytes(it)) {
            Some(1..=PROTOCOL) if let Some(key) = Self::parse(&bytes) => Ok((key, file)),
            Some(version) if version > PROTOCOL => {
                Err(StoreError::Newer { path: path.to_owned(), version: version.into() })
            }
            _ => Err(StoreError::Key(path.to_owned())),
        }
    }

    /// Takes no lock, and builds no chain.
    pub(super) fn peek_terms(path: &Path) -> Option<Terms> {
        Some(Stored::read(&read_own(path, SMALL_FILE_BYTES).ok()?)?.terms)
    }

    fn parse(bytes: &[u8]) -> Option<Self> {
        let Stored { secret, seed, code, terms } = Stored::read(bytes)?;
        let (genesis, identity) = (Genesis::new(terms).ok()?, Identity::from_secret(&secret));
        let member = genesis.member_with(identity.key())?;
        let chain =
            Terms::chain(genesis.terms().protocol, genesis.terms().max_rolls, identity.key(), seed);
        let fits = genesis.terms().members[usize::from(member)].tip == chain.tip();
        fits.then(|| Self {
            genesis: Arc::new(genesis),
            secrets: Secrets { member, identity, chain },
            code,
        })
    }
}

pub(super) fn lock(path: &Path) -> Result<File, StoreError> {
    let file = match open_to_lock(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Err(StoreError::NoKey),
        file => file.map_err(StoreError::io(Attempt::Read, path))?,
    };
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(StoreError::Locked),
        Err(TryLockError::Error(error)) => Err(StoreError::io(Attempt::Lock, path)(error)),
    }
}

/// Nothing is written through this handle. But NFS gives an exclusive lock only on one that could write.
fn open_to_lock(path: &Path) -> io::Result<File> {
    check_is_file(path)?;
    // On a local disk, a file that is read-only can be locked all the same.
    OpenOptions::new().read(true).write(true).open(path).or_else(|_| File::open(path))
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::fs::{FlockOperation, fcntl_lock};

    use super::*;

    #[test]
    fn the_handle_takes_the_kind_of_lock_that_nfs_uses() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let handle = open_to_lock(file.path()).unwrap();
        assert_eq!(fcntl_lock(&handle, FlockOperation::NonBlockingLockExclusive), Ok(()));
    }
}
