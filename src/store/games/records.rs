//! The games that a session has open on the disk.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::base::failure::Failure;
use crate::session::Write;
use crate::store::{Disk, Folder, GameFiles, KeyFile, Record};
use crate::view::saved::Note;

#[derive(Default)]
pub struct Records {
    open: BTreeMap<PathBuf, (GameFiles, Record<Disk>)>,
}

impl Records {
    pub(super) fn add(&mut self, files: GameFiles, record: Record<Disk>) {
        self.open.insert(files.record().to_owned(), (files, record));
    }

    /// Returns once the write is synced. `code` is the words of a private table, which a resumed game
    /// needs.
    pub fn write(&mut self, write: Write, code: Option<String>) -> Result<(), Failure> {
        match write {
            Write::Create { record, genesis, secrets } => {
                let key = secrets.map(|secrets| KeyFile {
                    genesis: genesis.clone(),
                    secrets: *secrets,
                    code,
                });
                let (files, record) = Folder::create_game(record, &genesis, key.as_ref())?;
                self.add(files, record);
            }
            Write::Append { record, items } => {
                let (files, record) =
                    self.open.get_mut(&record).expect("a session writes only to its open games");
                record.append(&items).map_err(|error| files.write_error(error))?;
            }
        }
        Ok(())
    }

    pub fn save_note(&self, record: &Path, note: &Note) {
        if let Some((files, _)) = self.open.get(record) {
            files.save_note(note);
        }
    }

    pub fn release(&mut self, record: &Path, delete: bool) {
        let Some((files, record)) = self.open.remove(record) else { return };
        if delete {
            // Windows deletes no file that is open.
            drop(record);
            files.discard();
        }
    }
}
