//! The files of a browser, which `browser/worker/files.js` keeps in IndexedDB. `disk.rs` offers the same on
//! a computer.
//!
//! IndexedDB answers later, so these calls work on the worker's copy. A write lasts once the next
//! commit has succeeded, and `browser` waits for that where a computer would have synced.

use std::io;
use std::path::{Path, PathBuf};

use serde_json::json;

use super::StoreError;
use super::medium::{Facts, Keep, Medium};
use crate::base::wasm;

pub struct Disk(PathBuf);

impl Disk {
    pub fn new(path: PathBuf) -> Self {
        Self(path)
    }
}

impl Medium for Disk {
    fn read(&mut self) -> io::Result<Vec<u8>> {
        read_own(&self.0, u64::MAX)
    }

    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        change(json!(["append", self.0, offset]), bytes)
    }

    fn truncate(&mut self, length: u64) -> io::Result<()> {
        let bytes = self.read()?;
        match bytes.get(..length as usize) {
            Some(kept) if kept.len() < bytes.len() => write_whole(&self.0, kept, Keep::Synced),
            _ => Ok(()),
        }
    }

    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        let mut aside = (1..).map(|n| self.0.with_extension(format!("damaged-{n}")));
        if facts(&self.0).is_some()
            && let Some(aside) = aside.find(|it| facts(it).is_none())
        {
            write_whole(&aside, &self.read()?, Keep::Synced)?;
        }
        write_whole(&self.0, bytes, Keep::Synced)
    }
}

fn change(call: serde_json::Value, bytes: &[u8]) -> io::Result<()> {
    wasm::call(call, bytes).map(drop).ok_or(io::ErrorKind::WouldBlock.into())
}

pub(super) fn read_own(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = wasm::call(json!(["read", path]), &[]).ok_or(io::ErrorKind::NotFound)?;
    bytes.truncate(limit.try_into().unwrap_or(usize::MAX));
    Ok(bytes)
}

pub(super) use read_own as read_up_to;

pub(super) fn write_whole(path: &Path, bytes: &[u8], _: Keep) -> io::Result<()> {
    change(json!(["write", path]), bytes)
}

pub(super) fn facts(path: &Path) -> Option<Facts> {
    let (length, millis) = wasm::ask(json!(["facts", path]))?;
    Some(Facts { is_file: true, length, modified: std::time::Duration::from_millis(millis) })
}

pub(super) fn list(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut all: Vec<PathBuf> = wasm::ask(json!(["list"])).unwrap_or_default();
    all.retain(|path| path.parent() == Some(folder));
    Ok(all)
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    change(json!(["remove", path]), &[])
}

pub(super) fn data_folder(_: Option<&Path>) -> Result<PathBuf, StoreError> {
    Ok(PathBuf::new())
}

/// A browser's files never reach another computer, so they need no mark.
pub(super) fn computer_mark(_: &Path) -> Option<String> {
    None
}

pub(super) fn create_folder(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(super) fn probe(_: &Path, _: &Path) -> Result<(), StoreError> {
    if wasm::ask(json!(["canStore"])) == Some(true) { Ok(()) } else { Err(StoreError::Refused) }
}

/// Keeps the browser's other tabs from a file, until it is dropped and all is committed.
pub(super) struct Lock(PathBuf);

impl Lock {
    pub fn take(path: &Path) -> Result<Self, StoreError> {
        facts(path).ok_or(StoreError::NoKey)?;
        wasm::call(json!(["lock", path]), &[]).ok_or(StoreError::Locked)?;
        Ok(Self(path.to_owned()))
    }

    pub fn read(&self, limit: u64) -> io::Result<Vec<u8>> {
        read_own(&self.0, limit)
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        wasm::tell(json!(["unlock", self.0]));
    }
}
