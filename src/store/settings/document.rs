//! The text of `settings.json`: what it means, and how to change one part and leave the rest.

use std::borrow::Cow;
use std::path::Path;

use serde_json::{Map, Value, json};
use serde_path_to_error::Segment;

use super::Settings;
use super::lenient::folded;
use crate::base::phrase::Phrase;
use crate::base::text;
use crate::store::StoreError;

const VERSION: u64 = 1;

/// The most bytes of the file that an error quotes.
const QUOTED_BYTES: usize = 200;

/// A settings file that has been understood.
pub struct SettingsDocument {
    /// All that it holds, with the keys that this version does not know.
    written: Value,
    settings: Settings,
}

impl SettingsDocument {
    /// `path` is only for an error to name.
    pub fn parse(bytes: &[u8], path: &Path) -> Result<Self, StoreError> {
        let invalid = |why| StoreError::Settings { path: path.to_owned(), why };
        let written = parse_json(bytes).map_err(invalid)?;
        let tidied = tidy(&written);
        let version = version_of(&tidied).ok_or_else(|| invalid(phrase!("settings-version")))?;
        if version > VERSION {
            return Err(StoreError::Newer { path: path.to_owned(), version });
        }
        let settings = serde_path_to_error::deserialize(&tidied)
            .map_err(|error| invalid(bad_value(&tidied, &error)))?;
        Ok(Self { written, settings })
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The file in which the settings are `changed`, and all else is as it was written.
    pub fn rewritten(&self, changed: &Settings) -> Vec<u8> {
        let mut written = self.written.clone();
        patch(&mut written, &json!(self.settings), &json!(changed));
        format!("{written:#}\n").into_bytes()
    }
}

/// An empty file stands for one that spells out the defaults, so that its first save shows a person
/// every key.
fn parse_json(bytes: &[u8]) -> Result<Value, Phrase> {
    let decoded = decode(bytes).ok_or_else(|| phrase!("settings-encoding"))?;
    // Some Windows tools add a second byte order mark, or the end-of-file mark of DOS.
    let json = decoded.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
    if json.trim().is_empty() {
        let mut fields = Map::from_iter([("version".to_owned(), VERSION.into())]);
        if let Value::Object(defaults) = json!(Settings::default()) {
            fields.extend(defaults);
        }
        return Ok(fields.into());
    }
    serde_json::from_str(json).map(Value::Object).map_err(|why| syntax_error(json, &why))
}

/// A byte order mark decides the encoding. Without one, a zero byte shows UTF-16 and its order,
/// because JSON begins with an ASCII character.
#[cfg(not(target_family = "wasm"))]
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let unmarked = match bytes {
        [_, 0, ..] => encoding_rs::UTF_16LE,
        [0, _, ..] => encoding_rs::UTF_16BE,
        _ => encoding_rs::UTF_8,
    };
    let (text, _, has_errors) = unmarked.decode(bytes);
    (!has_errors).then_some(text)
}

/// In a browser only the program writes the file, so a phone need not download other encodings.
#[cfg(target_family = "wasm")]
fn decode(bytes: &[u8]) -> Option<Cow<'_, str>> {
    str::from_utf8(bytes).ok().map(Cow::Borrowed)
}

/// The parser says where it stopped. This adds why, for the mistakes that people make most.
fn syntax_error(json: &str, why: &serde_json::Error) -> Phrase {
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

/// A copy to read from, with every key in lower case. An empty value means the default, so its key
/// is left out. Of two spellings of a key, the program's own wins.
fn tidy(written: &Value) -> Value {
    match written {
        Value::Array(items) => items.iter().map(tidy).collect(),
        Value::Object(fields) => {
            let mut tidied = Map::new();
            for (key, value) in fields.iter().filter(|(_, value)| !is_empty(value)) {
                let plain_key = folded(key);
                if *key == plain_key || !tidied.contains_key(&plain_key) {
                    tidied.insert(plain_key, tidy(value));
                }
            }
            tidied.into()
        }
        single => single.clone(),
    }
}

fn is_empty(value: &Value) -> bool {
    value.is_null() || value.as_str().is_some_and(|text| text.trim().is_empty())
}

/// It is none if the version is not a whole number.
fn version_of(tidied: &Value) -> Option<u64> {
    match &tidied["version"] {
        Value::Null => Some(VERSION),
        Value::String(version) => version.trim().parse().ok(),
        // Some tools write every number with a point.
        version => version.to_string().trim_end_matches(".0").parse().ok(),
    }
}

/// Names the key at any depth, what it holds, and what was expected.
fn bad_value(tidied: &Value, error: &serde_path_to_error::Error<serde_json::Error>) -> Phrase {
    let value = error.path().iter().fold(tidied, |parent, step| match step {
        Segment::Map { key } => &parent[key],
        Segment::Seq { index } => &parent[index],
        _ => parent,
    });
    let key = quote(error.path());
    phrase!("settings-bad-value", key, written = quote(value), why = quote(error.inner()))
}

/// Text from the file or from its parser, made safe to print.
fn quote(text: &impl ToString) -> Phrase {
    Phrase::Verbatim(text::clean(&text.to_string(), QUOTED_BYTES))
}

/// `written` was read as `before`. This makes it read as `after`, and changes as little as it can.
fn patch(written: &mut Value, before: &Value, after: &Value) {
    match (written, before, after) {
        _ if before == after => {}
        (Value::Object(written), Value::Object(before), Value::Object(after)) => {
            for (key, new) in after {
                patch_field(written, key, before.get(key).unwrap_or(&Value::Null), new);
            }
        }
        (Value::Array(written), Value::Array(before), Value::Array(after))
            if written.len() == before.len() =>
        {
            patch_list(written, before, after);
        }
        (written, ..) => *written = after.clone(),
    }
}

/// Every spelling of the key is changed, or one that had been outvoted could come into force.
fn patch_field(written: &mut Map<String, Value>, key: &str, before: &Value, after: &Value) {
    if before == after {
        return;
    }
    if !written.keys().any(|spelling| folded(spelling) == key) {
        written.insert(key.to_owned(), Value::Null);
    }
    for (_, value) in written.iter_mut().filter(|(spelling, _)| folded(spelling) == key) {
        patch(value, before, after);
    }
}

/// When a list grows or shrinks, each item that stays is carried over as it was written.
fn patch_list(written: &mut Vec<Value>, before: &[Value], after: &[Value]) {
    if before.len() == after.len() {
        for (at, item) in written.iter_mut().enumerate() {
            patch(item, &before[at], &after[at]);
        }
        return;
    }
    let as_written = |item: &Value| match before.iter().position(|old| old == item) {
        Some(at) => written[at].clone(),
        None => item.clone(),
    };
    *written = after.iter().map(as_written).collect();
}
