//! What a player sets once.

use std::io;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::medium::{Keep, read_up_to, write_whole};
use super::{Folder, StoreError};
use crate::limits::SMALL_FILE_BYTES;
use crate::text::{self, Name};

const VERSION: u64 = 1;

/// How fast a screen acts out a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub name: Option<Name>,
    pub pace: Pace,
    /// Whether the terminal rings when the player's turn comes.
    pub bell: bool,
    /// Whether the terminal is drawn with ASCII characters alone.
    pub ascii: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self { name: None, pace: Pace::default(), bell: true, ascii: false }
    }
}

impl Settings {
    /// The defaults, if nothing has been saved.
    pub fn load(folder: &Folder) -> Result<Self, StoreError> {
        let mut fields = read_fields(folder)?;
        // People edit this file, so a name is taken as if it had been typed.
        if let Some(Value::String(name)) = fields.get("name") {
            let typed = Name::new(name).map_or(Value::Null, |name| name.as_str().into());
            fields.insert("name".to_owned(), typed);
        }
        serde_json::from_value(fields.into()).map_err(|why| invalid(folder, &why))
    }

    /// Keeps the fields that this version does not know, and leaves alone a file that it can't read.
    pub fn save(&self, folder: &Folder) -> Result<(), StoreError> {
        let mut fields = read_fields(folder)?;
        fields.insert("version".to_owned(), VERSION.into());
        if let Ok(Value::Object(own)) = serde_json::to_value(self) {
            fields.extend(own);
        }
        folder.create()?;
        let (path, json) = (folder.settings(), format!("{:#}\n", Value::from(fields)));
        write_whole(&path, json.as_bytes(), Keep::Synced).map_err(StoreError::io("write", &path))
    }
}

fn read_fields(folder: &Folder) -> Result<Map<String, Value>, StoreError> {
    let path = folder.settings();
    let bytes = match read_up_to(&path, SMALL_FILE_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
        bytes => bytes.map_err(StoreError::io("read", &path))?,
    };
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes).trim_ascii();
    if json.is_empty() {
        return Ok(Map::new());
    }
    let json = str::from_utf8(json).map_err(|_| invalid(folder, &"it is not saved as UTF-8"))?;
    let fields: Map<_, _> = serde_json::from_str(json).map_err(|why| invalid(folder, &why))?;
    match fields.get("version").map(Value::as_u64) {
        Some(Some(version)) if version > VERSION => Err(StoreError::Newer { path, version }),
        Some(None) => Err(invalid(folder, &"its version is not a whole number")),
        _ => Ok(fields),
    }
}

fn invalid(folder: &Folder, why: &impl ToString) -> StoreError {
    StoreError::Settings { path: folder.settings(), why: text::clean(&why.to_string(), 200) }
}
