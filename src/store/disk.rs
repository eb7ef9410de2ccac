//! The files of a computer. `indexed.rs` offers the same in a browser.

use std::{
    fs::{self, DirBuilder, File, OpenOptions, TryLockError},
    io::{self, Read, Seek, SeekFrom, Write},
    panic,
    path::{Path, PathBuf},
    sync::LazyLock,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
    time::{Duration, Instant, SystemTime},
};

use super::medium::{Facts, Keep, Medium};
use super::{Attempt, SavedGames, StoreError};
use crate::base::limits::RECORD_BYTES;
use crate::protocol::dice::Hash;
use crate::view::SavedGame;

/// Room for a note, which would otherwise take six calls to read.
const FIRST_READ_BYTES: usize = 1024;
/// Fewer are read sooner than anybody can tell.
const GAMES_FOR_A_THREAD: usize = 500;

/// A real file.
pub struct Disk {
    path: PathBuf,
    file: Option<File>,
}

impl Disk {
    pub fn new(path: PathBuf) -> Self {
        Self { path, file: None }
    }

    fn file(&mut self) -> io::Result<&mut File> {
        let file = match self.file.take() {
            Some(file) => file,
            None => OpenOptions::new().write(true).open(&self.path)?,
        };
        Ok(self.file.insert(file))
    }
}

impl Medium for Disk {
    fn read(&mut self) -> io::Result<Vec<u8>> {
        read_own(&self.path, RECORD_BYTES + 1)
    }

    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()> {
        let file = self.file()?;
        file.seek(SeekFrom::Start(offset))?;
        file.write_all(bytes)
    }

    fn truncate(&mut self, length: u64) -> io::Result<()> {
        self.file()?.set_len(length)
    }

    fn sync(&mut self) -> io::Result<()> {
        sync_by(self.file()?, File::sync_data)
    }

    fn replace(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.file = None;
        let aside = (1..).map(|n| self.path.with_extension(format!("damaged-{n}")));
        if self.path.exists()
            && let Some(aside) = aside.into_iter().find(|path| !path.exists())
        {
            fs::copy(&self.path, aside)?;
        }
        write_whole(&self.path, bytes, Keep::Synced)
    }
}

/// Reads no more than `limit` bytes, so that a path such as `/dev/zero` does no harm.
pub(super) fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::with_capacity(FIRST_READ_BYTES);
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file of the data folder. Opening a named pipe there would wait for a writer for ever.
pub(super) fn read_own(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    check_is_file(path)?;
    read_up_to(path, limit)
}

fn check_is_file(path: &Path) -> io::Result<()> {
    // A link to the null device reads as an empty file, and a folder fails with its own error.
    #[cfg(unix)]
    if std::os::unix::fs::FileTypeExt::is_fifo(&path.metadata()?.file_type()) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is a pipe, not a file"));
    }
    path.metadata().map(drop)
}

pub(super) fn facts(path: &Path) -> Option<Facts> {
    let metadata = path.metadata().ok()?;
    let modified = metadata.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH);
    Some(Facts {
        is_file: metadata.is_file(),
        length: metadata.len(),
        modified: modified.unwrap_or_default(),
    })
}

/// The names of the files in a folder.
pub(super) fn list(folder: &Path) -> io::Result<Vec<String>> {
    let name = |file: fs::DirEntry| file.file_name().to_string_lossy().into_owned();
    Ok(fs::read_dir(folder)?.flatten().map(name).collect())
}

/// Any program may change a computer's files, so they are read each time.
pub(super) fn unless_unchanged(
    read: impl FnOnce() -> Result<SavedGames, StoreError>,
) -> Result<SavedGames, StoreError> {
    read()
}

/// Shares the reading of many games among the cores. This thread takes the first part.
pub(super) fn in_parts(
    handles: &[&str],
    read: &(dyn Fn(&[&str]) -> Vec<SavedGame> + Sync),
) -> Vec<SavedGame> {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut parts = handles.chunks(handles.len().div_ceil(cores).max(GAMES_FOR_A_THREAD));
    let first = parts.next().unwrap_or_default();
    thread::scope(|scope| {
        let others: Vec<_> = parts.map(|part| scope.spawn(move || read(part))).collect();
        let mut games = read(first);
        for other in others {
            games.append(&mut other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        games
    })
}

/// The time since some fixed moment.
pub(super) fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed()
}

pub(super) fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path)
}

/// The given folder, or the platform's.
pub(super) fn data_folder(chosen: Option<&Path>) -> Result<PathBuf, StoreError> {
    let platform = || {
        directories::ProjectDirs::from("", "", "fairroll")
            .map(|folders| folders.data_local_dir().into())
    };
    let path: PathBuf = chosen.map(Path::to_owned).or_else(platform).ok_or(StoreError::NoFolder)?;
    std::path::absolute(&path).map_err(StoreError::io(Attempt::Use, &path))
}

/// Tells this computer's use of a folder from another's that syncs or has copied it. It is a hash,
/// so that the folder names no machine.
pub(super) fn computer_mark(games: &Path) -> Option<String> {
    let machine = read_own(Path::new("/etc/machine-id"), 64).unwrap_or_default();
    // A Mac takes its name from each network that it joins. No copy keeps the folder's number.
    #[cfg(target_os = "macos")]
    let host = std::os::unix::fs::MetadataExt::ino(&games.metadata().ok()?).to_le_bytes();
    #[cfg(not(target_os = "macos"))]
    let host = gethostname::gethostname().into_encoded_bytes();
    let place = games.canonicalize().ok()?;
    let parts = [&machine, &host[..], place.as_os_str().as_encoded_bytes()];
    Some(format!("{:.16}", Hash::of("fairroll computer", &parts)))
}

pub(super) fn create_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

/// Tries to write and lock a file in `games`. An error names the data folder.
pub(super) fn probe(data: &Path, games: &Path) -> Result<(), StoreError> {
    // Several players of one process may check at once.
    static PROBES: AtomicUsize = AtomicUsize::new(0);
    let number = PROBES.fetch_add(1, Ordering::Relaxed);
    let probe = games.join(format!("probe-{}-{number}", std::process::id()));
    write_whole(&probe, b"?", Keep::Cached).map_err(StoreError::io(Attempt::WriteTo, data))?;
    let locked = Lock::take(&probe).map(drop);
    let _ = fs::remove_file(probe);
    match locked {
        Err(StoreError::Io { source, .. }) => Err(StoreError::io(Attempt::LockIn, data)(source)),
        locked => locked,
    }
}

/// Keeps a second copy of the program from a file, until it is dropped.
pub(super) struct Lock {
    file: File,
}

impl Lock {
    pub fn take(path: &Path) -> Result<Self, StoreError> {
        let file = match open_to_lock(path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Err(StoreError::NoKey),
            file => file.map_err(StoreError::io(Attempt::Read, path))?,
        };
        match file.try_lock() {
            Ok(()) => Ok(Self { file }),
            Err(TryLockError::WouldBlock) => Err(StoreError::Locked),
            Err(TryLockError::Error(error)) => Err(StoreError::io(Attempt::Lock, path)(error)),
        }
    }

    /// Windows lets no other handle read a locked file.
    pub fn read(&self, limit: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        (&self.file).take(limit).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// Nothing is written through this handle. But NFS gives an exclusive lock only on one that could write.
fn open_to_lock(path: &Path) -> io::Result<File> {
    check_is_file(path)?;
    // On a local disk, a file that is read-only can be locked all the same.
    OpenOptions::new().read(true).write(true).open(path).or_else(|_| File::open(path))
}

/// Creates the file if need be, and waits until no other process holds its lock. The lock lasts
/// until the result is dropped.
pub(super) fn wait_for_lock(path: &Path) -> io::Result<File> {
    let file = OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path)?;
    file.lock()?;
    Ok(file)
}

/// As [`write_whole`], for a file that a person may keep elsewhere. If `path` is a symbolic link,
/// the link stays and the file that it leads to is replaced.
pub(super) fn write_through_links(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match path.canonicalize() {
        Ok(target) if target.is_file() => write_whole(&target, bytes, Keep::Synced),
        // Whoever links to the null device wants nothing kept, and a device must never be replaced.
        Ok(_) => Ok(()),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        Err(_) => match path.read_link() {
            Ok(missing) => write_through_links(&path.with_file_name(missing), bytes),
            Err(_) => write_whole(path, bytes, Keep::Synced),
        },
    }
}

/// Writes a file so that a reader finds the old one or the new one, and never a part.
pub(super) fn write_whole(path: &Path, bytes: &[u8], keep: Keep) -> io::Result<()> {
    let mut draft = path.as_os_str().to_owned();
    draft.push(format!(".{}.tmp", std::process::id()));
    let written =
        write_draft(draft.as_ref(), path, bytes, keep).and_then(|()| fs::rename(&draft, path));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written?;
    // Only Unix can sync a folder, and only there is it needed for the new name to last.
    if cfg!(unix)
        && keep != Keep::Cached
        && let Some(folder) = path.parent()
    {
        match sync_by(&File::open(folder)?, File::sync_all) {
            // A shared folder leaves its names to the server.
            Err(error) if is_not_offered(&error) => {}
            synced => synced?,
        }
    }
    Ok(())
}

/// On macOS the standard library syncs by `F_FULLFSYNC`, which also empties the drive's own cache. A
/// shared folder refuses that, and takes a plain `fsync`.
fn sync_by(file: &File, sync: impl FnOnce(&File) -> io::Result<()>) -> io::Result<()> {
    match sync(file) {
        #[cfg(unix)]
        Err(error) if is_not_offered(&error) => Ok(rustix::fs::fsync(file)?),
        synced => synced,
    }
}

/// Whether the file system lacks the call. After any other failure, data may have been lost, and a
/// second sync could succeed without having saved it.
fn is_not_offered(error: &io::Error) -> bool {
    #[cfg(unix)]
    if let Some(errno) = rustix::io::Errno::from_io_error(error) {
        use rustix::io::Errno;
        return [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOTTY, Errno::INVAL].contains(&errno);
    }
    error.kind() == io::ErrorKind::Unsupported
}

/// The draft gets the permissions of the file that it will replace, unless it holds a secret.
fn write_draft(draft: &Path, replaced: &Path, bytes: &[u8], keep: Keep) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    if keep == Keep::Secret {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let mut file = options.write(true).create(true).truncate(true).open(draft)?;
    if keep == Keep::Synced
        && let Ok(old) = replaced.metadata()
    {
        // Some file systems have no permissions to set.
        let _ = file.set_permissions(old.permissions());
    }
    file.write_all(bytes)?;
    if keep == Keep::Cached { Ok(()) } else { sync_by(&file, File::sync_all) }
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::fs::{FlockOperation, fcntl_lock};
    use rustix::io::Errno;

    use super::*;
    use crate::store::note;
    use crate::view::saved::SavedFiles;

    #[test]
    fn many_games_are_each_read_once() {
        let names: Vec<_> = (0..=3 * GAMES_FOR_A_THREAD).map(|number| number.to_string()).collect();
        let handles: Vec<_> = names.iter().map(String::as_str).collect();
        let note = br#"{"version": 1, "id": "", "game": "hog", "table": "", "players": [],
            "status": "left", "addresses": []}"#;
        let game = |handle: &&str| {
            let files = SavedFiles { record: handle.into(), ..SavedFiles::default() };
            SavedGame::new(note::from_file(note)?, files, &mut Default::default())
        };
        let games = in_parts(&handles, &|part| part.iter().filter_map(game).collect());
        assert!(games.iter().map(|game| &game.handle).eq(&names));
    }

    #[test]
    fn the_handle_takes_the_kind_of_lock_that_nfs_uses() {
        let file = tempfile::NamedTempFile::new().unwrap();
        let handle = open_to_lock(file.path()).unwrap();
        assert_eq!(fcntl_lock(&handle, FlockOperation::NonBlockingLockExclusive), Ok(()));
    }

    #[test]
    fn a_sync_that_is_not_offered_falls_back_and_one_that_failed_does_not() {
        let file = tempfile::tempfile().unwrap();
        let after = |errno: Errno| sync_by(&file, |_| Err(errno.into())).is_ok();
        let errors = [Errno::NOTSUP, Errno::NOTTY, Errno::IO, Errno::NOSPC];
        assert_eq!(errors.map(after), [true, true, false, false]);

        // The fallback is a real sync, which a pipe refuses too.
        let (_reader, writer) = io::pipe().unwrap();
        let pipe = File::from(std::os::fd::OwnedFd::from(writer));
        assert!(sync_by(&pipe, |_| Err(Errno::NOTSUP.into())).is_err());
    }
}
