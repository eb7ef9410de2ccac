//! The file of a game's note. One that is missing or unreadable is made again from the record.

use std::path::Path;

use super::files::{read_own, write_whole};
use super::medium::Keep;
use crate::limits::SMALL_FILE_BYTES;
use crate::saved::{NOTE_VERSION, Note};

pub(super) fn load(path: &Path) -> Option<Note> {
    from_file(&read_own(path, SMALL_FILE_BYTES).ok()?)
}

pub fn from_file(file: &[u8]) -> Option<Note> {
    let note: Note = serde_json::from_slice(file).ok()?;
    (note.version == NOTE_VERSION).then_some(note)
}

/// A failure is of little consequence, so there is no error.
pub(super) fn save(note: &Note, path: &Path) {
    if let Ok(json) = serde_json::to_vec(note) {
        let _ = write_whole(path, &json, Keep::Cached);
    }
}
