//! What a player sets once.

use std::io;

use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::files::{read_own, write_whole};
use super::medium::Keep;
use super::{Attempt, Folder, Site, StoreError};
use crate::base::limits::SMALL_FILE_BYTES;
use crate::base::phrase::Phrase;
use crate::base::text::{self, Name, NameError};
use crate::base::words::Language;
use crate::game::RuleSets;
use crate::view::saved_setup::SavedSetup;

const VERSION: u64 = 1;

/// How fast a screen acts out a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    Slow,
    #[default]
    Normal,
    Fast,
    Instant,
}

impl Pace {
    pub const ALL: [Self; 4] = [Self::Slow, Self::Normal, Self::Fast, Self::Instant];

    pub fn name(self) -> &'static str {
        ["slow", "normal", "fast", "instant"][self as usize]
    }

    /// How long things take, in hundredths of their normal time.
    pub fn percent(self) -> u32 {
        match self {
            Self::Slow => 170,
            Self::Normal => 100,
            Self::Fast => 45,
            Self::Instant => 0,
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default)]
pub struct Settings {
    pub name: Option<Name>,
    /// The system's language, if none.
    pub lang: Option<Language>,
    pub pace: Pace,
    /// Whether the terminal rings when the player's turn comes.
    pub bell: bool,
    /// Whether the terminal is drawn with ASCII characters alone.
    pub ascii: bool,
    /// Whether the screen rolls for the player in Ludo, where a roll is never a choice.
    pub auto_roll: bool,
    /// The game that was set up last.
    #[serde(deserialize_with = "or_forgotten")]
    #[cfg_attr(test, ts(as = "Option<SavedSetup>"))]
    pub last: Option<SavedSetup>,
    pub rule_sets: RuleSets,
    /// Where phones take their page from, to be members. With none they are guests.
    pub site: Option<Site>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            name: None,
            lang: None,
            pace: Pace::default(),
            bell: true,
            ascii: false,
            auto_roll: false,
            last: None,
            rule_sets: RuleSets::default(),
            site: None,
        }
    }
}

/// Nobody wrote the last set-up by hand, so one that can't be read is no reason to stop.
fn or_forgotten<'de, D: Deserializer<'de>>(field: D) -> Result<Option<SavedSetup>, D::Error> {
    Ok(serde_json::from_value(Value::deserialize(field)?).ok())
}

impl Settings {
    /// The defaults, if nothing has been saved.
    pub fn load(folder: &Folder) -> Result<Self, StoreError> {
        Self::from_file(&read_file(folder)?, folder)
    }

    /// `folder` is only for an error to name.
    pub fn from_file(file: &[u8], folder: &Folder) -> Result<Self, StoreError> {
        let mut fields = fields_of(file, folder)?;
        for (key, default) in known_fields() {
            let Some(written) = fields.remove(&key) else { continue };
            let Some(value) = as_meant(&key, &written, &default) else { continue };
            // Each field is tried alone, so that the error can name it.
            let alone = Map::from_iter([(key.clone(), value.clone())]);
            if let Err(why) = serde_json::from_value::<Self>(alone.into()) {
                let (written, why) = (quote(&written), quote(&why));
                return Err(invalid(folder, phrase!("settings-bad-value", key, written, why)));
            }
            fields.insert(key, value);
        }
        serde_json::from_value(fields.into()).map_err(|why| invalid(folder, quote(&why)))
    }

    /// Keeps the fields that this version does not know, and leaves alone a file that it can't read.
    pub fn save(&self, folder: &Folder) -> Result<(), StoreError> {
        let (path, file) = (folder.settings(), self.to_file(&read_file(folder)?, folder)?);
        folder.create()?;
        write_whole(&path, &file, Keep::Synced).map_err(StoreError::io(Attempt::Write, &path))
    }

    /// The file that takes the place of `old`.
    pub fn to_file(&self, old: &[u8], folder: &Folder) -> Result<Vec<u8>, StoreError> {
        let mut fields = fields_of(old, folder)?;
        fields.insert("version".to_owned(), VERSION.into());
        if let Ok(Value::Object(own)) = serde_json::to_value(self) {
            fields.extend(own);
        }
        Ok(format!("{:#}\n", Value::from(fields)).into_bytes())
    }
}

/// Each field of this version, with its default.
fn known_fields() -> Map<String, Value> {
    match serde_json::to_value(Settings::default()) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    }
}

/// People edit this file, so a value is taken as if it had been typed. An empty one means the default.
fn as_meant(key: &str, written: &Value, default: &Value) -> Option<Value> {
    let typed = match written {
        Value::Null => return None,
        Value::String(typed) => text::clean(typed, usize::MAX),
        Value::Number(number) => number.to_string(),
        _ => return Some(written.clone()),
    };
    if key == "name" {
        return match Name::new(&typed) {
            Err(NameError::Empty) => None,
            _ => Some(Name::lossy(&typed).as_str().into()),
        };
    }
    Some(match (default, text::normalize(&typed, text::Form::Nfkc).to_lowercase().as_str()) {
        (_, "") => return None,
        (Value::Bool(_), "true" | "yes" | "on" | "1") => true.into(),
        (Value::Bool(_), "false" | "no" | "off" | "0") => false.into(),
        (_, "off") if key == "site" => return None,
        (Value::String(_), word) => word.into(),
        _ => written.clone(),
    })
}

/// It is empty if there is none.
fn read_file(folder: &Folder) -> Result<Vec<u8>, StoreError> {
    let path = folder.settings();
    match read_own(&path, SMALL_FILE_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Vec::new()),
        bytes => bytes.map_err(StoreError::io(Attempt::Read, &path)),
    }
}

fn fields_of(file: &[u8], folder: &Folder) -> Result<Map<String, Value>, StoreError> {
    let json = decode(file).ok_or_else(|| invalid(folder, phrase!("settings-encoding")))?;
    // The old end-of-file mark of DOS, which some Windows tools still append.
    let json = json.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if json.trim().is_empty() {
        return Ok(Map::new());
    }
    let fields = serde_json::from_str(json).map_err(|why| invalid(folder, misprint(json, &why)))?;
    let fields = with_plain_keys(fields);
    let version = match fields.get("version") {
        None | Some(Value::Null) => Some(VERSION),
        Some(Value::String(version)) => version.trim().parse().ok(),
        // Some tools write every number with a point.
        Some(version) => version.to_string().trim_end_matches(".0").parse().ok(),
    };
    match version {
        Some(version) if version > VERSION => {
            Err(StoreError::Newer { path: folder.settings(), version })
        }
        Some(_) => Ok(fields),
        None => Err(invalid(folder, phrase!("settings-version"))),
    }
}

/// The parser says where it stopped. This adds why, for the mistakes that people make most.
fn misprint(json: &str, why: &serde_json::Error) -> Phrase {
    let line = json.lines().nth(why.line().saturating_sub(1)).unwrap_or_default();
    let rest = line.get(why.column().saturating_sub(1)..).unwrap_or_default();
    let why = quote(why);
    if rest.starts_with(['“', '”', '\'']) {
        phrase!("settings-quotes", why)
    } else if rest.starts_with(['/', '#']) {
        phrase!("settings-comment", why)
    } else if !json.trim_start().starts_with('{') {
        phrase!("settings-brace", brace = "{")
    } else {
        why
    }
}

/// UTF-8, or the UTF-16 that Notepad offers and Windows PowerShell writes. JSON begins with an ASCII
/// character, so even with no byte order mark a zero byte tells which half comes first.
fn decode(bytes: &[u8]) -> Option<String> {
    let unit = match bytes {
        [0xff, 0xfe, ..] | [_, 0, ..] => u16::from_le_bytes,
        [0xfe, 0xff, ..] | [0, _, ..] => u16::from_be_bytes,
        _ => return String::from_utf8(bytes.to_vec()).ok(),
    };
    let units: Vec<u16> = bytes.as_chunks().0.iter().map(|&pair| unit(pair)).collect();
    String::from_utf16(&units).ok()
}

/// Renames `"Name"` to `"name"`. Where a file has both, the second is the one that the program saved.
fn with_plain_keys(written: Map<String, Value>) -> Map<String, Value> {
    let known = known_fields();
    let mut fields = Map::new();
    for (key, value) in &written {
        let plain = key.trim().to_lowercase();
        if plain != "version" && !known.contains_key(&plain) {
            fields.insert(key.clone(), value.clone());
        } else if (*key == plain && !value.is_null())
            || fields.get(&plain).is_none_or(Value::is_null)
        {
            fields.insert(plain, value.clone());
        }
    }
    fields
}

fn invalid(folder: &Folder, why: Phrase) -> StoreError {
    StoreError::Settings { path: folder.settings(), why }
}

/// Text from the file or from its parser, made safe to print.
fn quote(text: &impl ToString) -> Phrase {
    Phrase::Verbatim(text::clean(&text.to_string(), 200))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(bytes: impl AsRef<[u8]>) -> (tempfile::TempDir, Folder) {
        let dir = tempfile::tempdir().unwrap();
        let folder = Folder::new(Some(dir.path())).unwrap();
        std::fs::write(folder.settings(), bytes).unwrap();
        (dir, folder)
    }

    fn load(bytes: impl AsRef<[u8]>) -> Result<Settings, String> {
        Settings::load(&folder_with(bytes).1).map_err(|error| error.to_string())
    }

    fn zoe() -> Settings {
        let name = Some(Name::lossy("Zoë"));
        Settings { name, pace: Pace::Fast, bell: false, ..Settings::default() }
    }

    #[test]
    fn a_file_is_taken_as_a_person_writes_it() {
        for json in [
            r#"{"Name": "Zoë", "PACE": "FAST", " bell ": false}"#,
            r#"{"version": "1", "name": " Zoë ", "pace": "Fast ", "bell": "No", "ascii": 0}"#,
            r#"{"version": 1.0, "name": "Zoë", "pace": "ｆａｓｔ", "bell": "off", "ascii": null}"#,
            r#"{"Name": "Zoë", "name": null, "Pace": "slow", "pace": "fast", "bell": 0}"#,
        ] {
            assert_eq!(load(json), Ok(zoe()), "{json}");
        }
        assert_eq!(load(r#"{"name": " ", "pace": ""}"#), Ok(Settings::default()));
    }

    #[test]
    fn a_file_may_be_in_utf_16() {
        for mark in ["", "\u{feff}"] {
            let json =
                format!("{mark}{{\"name\": \"Zoë\",\r\n\"pace\": \"fast\", \"bell\": false}}");
            for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(load(Vec::from_iter(json.encode_utf16().flat_map(bytes))), Ok(zoe()));
            }
        }
    }

    #[test]
    fn a_long_name_is_shortened() {
        let settings = load(r#"{"name": "Wolfgang Amadeus Mozart the Younger"}"#).unwrap();
        assert_eq!(settings.name.unwrap().as_str(), "Wolfgang Amadeus Mozart");
    }

    #[test]
    fn what_cannot_be_taken_is_named() {
        for (json, cause) in [
            (r#"{"Pace": "warp"}"#.as_bytes(), r#"pace can't be "warp""#),
            (br#"{"pace": "warp"}"#, "`slow`, `normal`, `fast`, `instant`"),
            (br#"{"bell": "loud"}"#, r#"bell can't be "loud""#),
            ("{“name”: “Ann”}".as_bytes(), "curly or single quotes"),
            (b"{\n  // Mine\n}", "comment"),
            (b"name = Ann", "begin with {"),
            (b"\n{\"name\": \"Ann\",\n}", "line 3"),
            (b"{\"name\": \"Zo\xeb\"}", "UTF-8"),
        ] {
            let error = load(json).unwrap_err();
            assert!(error.contains(cause), "{error}");
        }
    }

    #[test]
    fn saving_leaves_one_spelling_of_each_field_and_keeps_unknown_ones() {
        let (_dir, folder) = folder_with(r#"{"Name": "Ann", "Colour": "Red"}"#);
        zoe().save(&folder).unwrap();
        let saved = std::fs::read_to_string(folder.settings()).unwrap();
        assert!(saved.contains(r#""Colour": "Red""#) && !saved.contains("Ann"), "{saved}");
        assert_eq!(Settings::load(&folder).unwrap(), zoe());
    }
}
