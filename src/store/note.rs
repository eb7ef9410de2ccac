//! The file of a game's note. One that is missing, unreadable or stale is made again from the record.

use std::path::Path;

use super::files::{read_own, write_whole};
use super::medium::Keep;
use crate::base::limits::SMALL_FILE_BYTES;
use crate::base::text;
use crate::view::saved::{NOTE_VERSION, Note};

pub(super) fn load(path: &Path) -> Option<Note> {
    from_file(&read_own(path, SMALL_FILE_BYTES).ok()?)
}

/// A note is not signed, and a list prints its text. So one with text that no record can have is
/// taken for damaged.
pub fn from_file(file: &[u8]) -> Option<Note> {
    let note: Note = serde_json::from_slice(file).ok()?;
    let names = note.players.iter().chain(&note.winner).chain(&note.winners).chain(&note.left);
    let is_safe = names.chain([&note.id, &note.table]).all(|name| text::is_safe(name));
    (note.version == NOTE_VERSION && is_safe).then_some(note)
}

/// Whether a later version of the program wrote it.
pub(super) fn is_newer(path: &Path) -> bool {
    let file = read_own(path, SMALL_FILE_BYTES).unwrap_or_default();
    let note: serde_json::Value = serde_json::from_slice(&file).unwrap_or_default();
    note["version"].as_u64().is_some_and(|version| version > NOTE_VERSION.into())
}

/// A failure is of little consequence, so there is no error.
pub(super) fn save(note: &Note, path: &Path) {
    if let Ok(json) = serde_json::to_vec(note) {
        let _ = write_whole(path, &json, Keep::Cached);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_note_with_text_that_is_unsafe_to_print_is_not_read() {
        let file = r#"{"version": 1, "id": "A", "game": "hog", "table": "B", "players": ["C"],
            "status": "finished", "winner": "D", "winners": ["E"], "left": ["F"], "addresses": []}"#;
        assert!(from_file(file.as_bytes()).is_some());
        for text in ["A", "B", "C", "D", "E", "F"] {
            assert_eq!(from_file(file.replace(text, r"\u001b[2J").as_bytes()), None, "{text}");
        }
    }
}
