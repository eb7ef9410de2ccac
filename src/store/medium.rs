//! The few things that a record asks of a file. The simulator has a faulty disk that does the same.

use std::{
    fs::{self, File, OpenOptions},
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use crate::limits::RECORD_BYTES;

pub trait Medium {
    /// The whole file, or more than [`RECORD_BYTES`] of it.
    fn read(&mut self) -> io::Result<Vec<u8>>;
    fn write_at(&mut self, offset: u64, bytes: &[u8]) -> io::Result<()>;
    fn truncate(&mut self, length: u64) -> io::Result<()>;
    /// Until this returns, a crash may lose or tear whatever was written since the last call.
    fn sync(&mut self) -> io::Result<()>;
    /// Puts a new, synced file in place at one stroke. A file that was there is kept aside.
    fn replace(&mut self, bytes: &[u8]) -> io::Result<()>;
}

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
            && let Some(aside) = aside.into_iter().find(|it| !it.exists())
        {
            fs::copy(&self.path, aside)?;
        }
        write_whole(&self.path, bytes, Keep::Synced)
    }
}

/// Reads no more than `limit` bytes, so that a path such as `/dev/zero` does no harm.
pub(super) fn read_up_to(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take(limit).read_to_end(&mut bytes)?;
    Ok(bytes)
}

/// Reads a file of the data folder. Opening a named pipe there would wait for a writer for ever.
pub(super) fn read_own(path: &Path, limit: u64) -> io::Result<Vec<u8>> {
    check_is_file(path)?;
    read_up_to(path, limit)
}

pub(super) fn check_is_file(path: &Path) -> io::Result<()> {
    // A link to the null device reads as an empty file, and a folder fails with its own error.
    #[cfg(unix)]
    if std::os::unix::fs::FileTypeExt::is_fifo(&path.metadata()?.file_type()) {
        return Err(io::Error::new(io::ErrorKind::InvalidInput, "it is a pipe, not a file"));
    }
    path.metadata().map(drop)
}

/// How carefully a file is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Keep {
    /// It can be rebuilt, so a power cut may lose it.
    Cached,
    Synced,
    /// Synced, and readable by its owner alone.
    Secret,
}

/// Writes a file so that a reader finds the old one or the new one, and never a part.
pub(super) fn write_whole(path: &Path, bytes: &[u8], keep: Keep) -> io::Result<()> {
    let mut draft = path.as_os_str().to_owned();
    draft.push(format!(".{}.tmp", std::process::id()));
    let written = write_draft(draft.as_ref(), bytes, keep).and_then(|()| fs::rename(&draft, path));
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

fn write_draft(path: &Path, bytes: &[u8], keep: Keep) -> io::Result<()> {
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    if keep == Keep::Secret {
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let mut file = options.write(true).create(true).truncate(true).open(path)?;
    file.write_all(bytes)?;
    if keep == Keep::Cached { Ok(()) } else { sync_by(&file, File::sync_all) }
}

#[cfg(all(test, unix))]
mod tests {
    use rustix::io::Errno;

    use super::*;

    #[test]
    fn a_sync_that_is_not_offered_falls_back_and_one_that_failed_does_not() {
        let file = tempfile::tempfile().unwrap();
        let after = |errno: Errno| sync_by(&file, |_| Err(errno.into())).is_ok();
        let errors = [Errno::NOTSUP, Errno::NOTTY, Errno::IO, Errno::NOSPC];
        assert_eq!(errors.map(after), [true, true, false, false]);

        // The fallback is a real sync, which a pipe refuses too.
        let pipe = File::from(std::os::fd::OwnedFd::from(io::pipe().unwrap().1));
        assert!(sync_by(&pipe, |_| Err(Errno::NOTSUP.into())).is_err());
    }
}
