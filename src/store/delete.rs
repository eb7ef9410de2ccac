//! Deleting saved games.

use std::{io, path::Path};

use super::files::{self, Lock};
use super::folder::{KEY, NOTE, WATCHING};
use super::{Attempt, Folder, StoreError};

impl Folder {
    /// Deletes these records with all their other files. If any is open, none is deleted.
    pub fn delete(records: &[&Path]) -> Result<(), StoreError> {
        let mut locks = Vec::new();
        for record in records {
            for ending in [KEY, WATCHING] {
                match Lock::take(&record.with_extension(ending)) {
                    Err(StoreError::NoKey) => {}
                    lock => locks.push(lock?),
                }
            }
        }
        for record in records {
            // The record goes first, so that a failure never leaves a listed game without its key.
            remove(record)?;
            let damaged = (1..).map(|number| record.with_extension(format!("damaged-{number}")));
            let others = [KEY, NOTE, WATCHING].map(|end| record.with_extension(end));
            for path in damaged.take_while(|path| files::facts(path).is_some()).chain(others) {
                remove(&path)?;
            }
        }
        Ok(())
    }
}

fn remove(path: &Path) -> Result<(), StoreError> {
    match files::remove(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(()),
        removed => removed.map_err(StoreError::io(Attempt::Delete, path)),
    }
}
