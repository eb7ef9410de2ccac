//! The certificate by which browsers know this computer. It is kept so that a link outlives a restart.

use std::path::{Path, PathBuf};

use super::files::{read_own, write_whole};
use super::frames::{self, Frame};
use super::medium::Keep;
use super::{Attempt, Folder, StoreError};
use crate::base::limits::SMALL_FILE_BYTES;

/// What the file is, and its version.
const HEADER: &[u8; 10] = b"FAIRCRT\0\x01\0";

impl Folder {
    fn certificate_path(&self) -> PathBuf {
        self.settings().with_file_name("certificate")
    }

    /// A relay has a certificate of its own, so that its word tells nothing of this computer's tables.
    pub fn relay_key_path(&self) -> PathBuf {
        self.settings().with_file_name("relay.key")
    }

    /// The bytes that were last saved. A file that can't be read counts as none, since a new
    /// certificate costs only the links that name the old one.
    pub fn certificate(&self) -> Option<Vec<u8>> {
        read(&self.certificate_path())
    }

    pub fn relay_key(&self) -> Option<Vec<u8>> {
        read(&self.relay_key_path())
    }

    pub fn save_certificate(&self, encoded: &[u8]) -> Result<(), StoreError> {
        self.save_secret(&self.certificate_path(), encoded)
    }

    pub fn save_relay_key(&self, encoded: &[u8]) -> Result<(), StoreError> {
        self.save_secret(&self.relay_key_path(), encoded)
    }

    fn save_secret(&self, path: &Path, encoded: &[u8]) -> Result<(), StoreError> {
        self.create()?;
        let frame = frames::wrap(HEADER.len() as u64, encoded);
        write_whole(path, &[HEADER, &frame[..]].concat(), Keep::Secret)
            .map_err(StoreError::io(Attempt::Write, path))
    }
}

fn read(path: &Path) -> Option<Vec<u8>> {
    let file = read_own(path, SMALL_FILE_BYTES).ok()?;
    match frames::read(&file, HEADER.len()) {
        Frame::Whole { payload, .. } if file.starts_with(HEADER) => Some(payload.to_vec()),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;
    use crate::net::Certificate;

    fn saved_hash(folder: &Folder) -> Option<[u8; 32]> {
        Some(Certificate::decode(&folder.certificate()?)?.hash())
    }

    #[test]
    fn a_certificate_is_reused_while_its_file_is_sound() {
        let directory = tempfile::tempdir().unwrap();
        let folder = Folder::new(Some(directory.path())).unwrap();
        assert_eq!(saved_hash(&folder), None);
        let certificate = Certificate::new().unwrap();
        folder.save_certificate(&certificate.encode()).unwrap();
        assert_eq!(saved_hash(&folder), Some(certificate.hash()));

        let path = folder.certificate_path();
        #[cfg(unix)]
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&path.metadata().unwrap()) & 0o777, 0o600);
        let sound = fs::read(&path).unwrap();
        for spoilt in [8, sound.len() / 2] {
            let mut file = sound.clone();
            file[spoilt] ^= 2;
            fs::write(&path, file).unwrap();
            assert_eq!(saved_hash(&folder), None);
        }
    }

    #[test]
    fn the_released_certificates_open() {
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
        for sample in ["v2/opener", "v3/away/ann"] {
            let folder = Folder::new(Some(&samples.join(sample))).unwrap();
            assert!(saved_hash(&folder).is_some(), "{sample}");
        }
    }
}
