//! The files of a browser, which `web/site/worker/files.js` keeps in IndexedDB. `disk.rs` offers the
//! same on a computer.
//!
//! IndexedDB answers later, so these calls work on the worker's copy. A write lasts once the next
//! commit has succeeded, and `web/site` waits for that where a computer would have synced. The copy
//! holds a record or a lock only on request, so work with saved games runs inside [`attempt`].

use std::path::{Path, PathBuf};
use std::{cell::RefCell, collections::BTreeSet, io, time::Duration};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::medium::{Facts, Keep, Medium};
use super::{SavedGames, StoreError};
use crate::base::{progress, wasm};
use crate::view::SavedGame;

/// An attempt asks for no more records once it has asked for both so many and so many bytes. The
/// worker does nothing else while it reads them.
const BATCH_RECORDS: usize = 4;
const BATCH_BYTES: u64 = 256 << 10;

/// Some work has no result yet. Attempt it again once the worker has fetched all of these.
#[derive(Clone, Default, Serialize)]
pub struct Pending {
    records: BTreeSet<PathBuf>,
    locks: BTreeSet<PathBuf>,
    /// Whether it wants more records than these, and so has a long way to go.
    #[serde(skip)]
    pub is_long: bool,
}

/// What the work inside [`attempt`] has needed so far.
struct Needs {
    all: Pending,
    /// Whether any of it is new, so that the worker has not yet tried to fetch it.
    has_grown: bool,
    new_records: usize,
    new_bytes: u64,
}

thread_local! {
    static NEEDS: RefCell<Option<Needs>> = const { RefCell::new(None) };
}

/// Runs work that reads saved games. `fetched` is what its last attempt returned, or the default.
///
/// Once the work meets a record or a lock that is not here, it can change no file but a cache, and
/// its result is thrown away. It still runs to its end, so that one more attempt can bring all that it
/// needs, or the next batch. What was fetched and is still not here is an ordinary error, such as a
/// lock that another tab holds.
pub fn attempt<T>(fetched: &Pending, work: impl FnOnce() -> T) -> Result<T, Pending> {
    let all = Pending { is_long: false, ..fetched.clone() };
    NEEDS.set(Some(Needs { all, has_grown: false, new_records: 0, new_bytes: 0 }));
    // A result that is thrown away is dropped here, while it can still change no file.
    let result = Some(work()).filter(|_| !is_pending());
    let needs = NEEDS.take().expect("attempts do not nest");
    result.ok_or(needs.all)
}

fn is_pending() -> bool {
    NEEDS.with_borrow(|needs| needs.as_ref().is_some_and(|needs| needs.has_grown))
}

fn need(add: impl FnOnce(&mut Needs) -> bool) {
    NEEDS.with_borrow_mut(|needs| {
        if let Some(needs) = needs
            && add(needs)
        {
            needs.has_grown = true;
            // The rest of this attempt passes over its steps, and has not done them.
            progress::stop_watching();
        }
    });
}

impl Needs {
    /// Says whether it was added.
    fn add_record(&mut self, path: &Path, length: u64) -> bool {
        if self.new_records >= BATCH_RECORDS && self.new_bytes >= BATCH_BYTES {
            self.all.is_long = true;
            return false;
        }
        let is_new = self.all.records.insert(path.to_owned());
        if is_new {
            self.new_records += 1;
            self.new_bytes += length;
        }
        is_new
    }
}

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
        let mut aside = (1..).map(|number| self.0.with_extension(format!("damaged-{number}")));
        if facts(&self.0).is_some()
            && let Some(aside) = aside.find(|path| facts(path).is_none())
        {
            write_whole(&aside, &self.read()?, Keep::Synced)?;
        }
        write_whole(&self.0, bytes, Keep::Synced)
    }
}

fn change(call: serde_json::Value, bytes: &[u8]) -> io::Result<()> {
    if is_pending() {
        return Err(io::ErrorKind::WouldBlock.into());
    }
    wasm::call(call, bytes).map(drop).ok_or(io::ErrorKind::WouldBlock.into())
}

pub(super) fn read_own(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let Some(mut bytes) = wasm::call(json!(["read", path]), &[]) else {
        let facts = facts(path).ok_or(io::ErrorKind::NotFound)?;
        need(|needs| needs.add_record(path, facts.length));
        return Err(io::ErrorKind::WouldBlock.into());
    };
    bytes.truncate(limit.try_into().unwrap_or(usize::MAX));
    Ok(bytes)
}

pub(super) use read_own as read_up_to;

pub(super) fn write_whole(path: &Path, bytes: &[u8], keep: Keep) -> io::Result<()> {
    let call = json!(["write", path]);
    if keep == Keep::Cached {
        // This is how long work keeps what each attempt has done.
        wasm::call(call, bytes);
        return Ok(());
    }
    change(call, bytes)
}

pub(super) fn facts(path: &Path) -> Option<Facts> {
    let (length, millis) = wasm::ask(json!(["facts", path]))?;
    Some(Facts { is_file: true, length, modified: Duration::from_millis(millis) })
}

pub(super) fn list(folder: &Path) -> io::Result<Vec<String>> {
    let names = wasm::call(json!(["list", folder]), &[]).unwrap_or_default();
    Ok(String::from_utf8_lossy(&names).lines().map(str::to_owned).collect())
}

/// The worker sees every change to a game's files, so the list is kept until there is one.
pub(super) fn unless_unchanged(
    read: impl FnOnce() -> Result<SavedGames, StoreError>,
) -> Result<SavedGames, StoreError> {
    thread_local! {
        static KEPT: RefCell<Option<(u64, SavedGames)>> = const { RefCell::new(None) };
    }
    let changes = || wasm::ask(json!(["changes"])).unwrap_or_default();
    let saved = match KEPT.take() {
        Some((before, saved)) if before == changes() => saved,
        _ => read()?,
    };
    if !is_pending() {
        KEPT.set(Some((changes(), saved.clone())));
    }
    Ok(saved)
}

/// A worker has one thread.
pub(super) fn in_parts(
    handles: &[&str],
    read: &dyn Fn(&[&str]) -> Vec<SavedGame>,
) -> Vec<SavedGame> {
    read(handles)
}

pub(super) fn now() -> Duration {
    Duration::from_millis(wasm::ask(json!(["now"])).unwrap_or_default())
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

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum LockAnswer {
    Taken,
    /// This tab has the file open already.
    InUse,
    /// The worker does not hold the browser's lock on the file.
    NotFetched,
}

/// Keeps the browser's other tabs from a file, until it is dropped and all is committed.
pub(super) struct Lock(PathBuf);

impl Lock {
    pub fn take(path: &Path) -> Result<Self, StoreError> {
        facts(path).ok_or(StoreError::NoKey)?;
        match wasm::ask(json!(["lock", path])) {
            Some(LockAnswer::Taken) => return Ok(Self(path.to_owned())),
            Some(LockAnswer::NotFetched) => need(|needs| needs.all.locks.insert(path.to_owned())),
            Some(LockAnswer::InUse) | None => {}
        }
        Err(StoreError::Locked)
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
