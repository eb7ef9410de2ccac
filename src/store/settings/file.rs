//! Reads, locks and writes `settings.json`.

use std::io;

use super::SettingsDocument;
use crate::base::limits::SMALL_FILE_BYTES;
use crate::store::{Attempt, Folder, StoreError, files};

/// A file that is not there reads as an empty one.
pub fn read(folder: &Folder) -> Result<SettingsDocument, StoreError> {
    let path = folder.settings();
    let bytes = match files::read_own(&path, SMALL_FILE_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        bytes => bytes.map_err(StoreError::io(Attempt::Read, &path))?,
    };
    SettingsDocument::parse(&bytes, &path)
}

/// Waits for any other Fairroll that is changing the settings. The lock is on a file of its own,
/// because each save puts a new file in the place of `settings.json`.
#[cfg(not(target_family = "wasm"))]
pub fn lock(folder: &Folder) -> Result<impl Sized, StoreError> {
    folder.create()?;
    let path = folder.settings().with_extension("lock");
    files::wait_for_lock(&path).map_err(StoreError::io(Attempt::Lock, &path))
}

/// A worker can't wait. Instead each tab hands what it has saved to the others at once.
#[cfg(target_family = "wasm")]
pub fn lock(_: &Folder) -> Result<impl Sized, StoreError> {
    Ok(())
}

pub fn write(folder: &Folder, bytes: &[u8]) -> Result<(), StoreError> {
    let path = folder.settings();
    #[cfg(not(target_family = "wasm"))]
    let written = files::write_through_links(&path, bytes);
    #[cfg(target_family = "wasm")]
    let written = files::write_whole(&path, bytes, crate::store::medium::Keep::Synced);
    written.map_err(StoreError::io(Attempt::Write, &path))
}
