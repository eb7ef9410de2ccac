//! Text that came from someone else, made safe to show anywhere.

use std::{fmt, path::Path};

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::base::limits::{NAME_BYTES, NAME_GRAPHEMES};
use crate::base::phrase::{Argument, Phrase};

/// Characters that move the cursor, reorder a line or hide in it. The two joiners are absent on
/// purpose: Persian and emoji need them.
fn is_unsafe(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fff9}'..='\u{fffb}')
}

/// Whether the text can be printed as it is.
pub fn is_safe(text: &str) -> bool {
    !text.chars().any(is_unsafe)
}

/// The text with each character that is not safe to print spelled out, as in `\u{1b}`.
#[cfg(not(target_family = "wasm"))]
pub fn escaped(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        if is_unsafe(c) { escaped.extend(c.escape_default()) } else { escaped.push(c) }
    }
    escaped
}

/// One of Unicode's ways to write a text so that what looks alike is alike.
#[derive(Clone, Copy)]
pub enum Form {
    Nfc,
    Nfkc,
    Nfkd,
}

#[cfg(not(target_family = "wasm"))]
pub fn normalize(text: &str, form: Form) -> String {
    use unicode_normalization::UnicodeNormalization;
    match form {
        Form::Nfc => text.nfc().collect(),
        Form::Nfkc => text.nfkc().collect(),
        Form::Nfkd => text.nfkd().collect(),
    }
}

/// A browser has the tables already, and they would add 50 KB to the site's download.
#[cfg(target_family = "wasm")]
pub fn normalize(text: &str, form: Form) -> String {
    crate::base::wasm::normalize(text, ["NFC", "NFKC", "NFKD"][form as usize])
}

/// One trimmed line with no control or direction characters, cut between graphemes to `max_bytes`.
pub fn clean(raw: &str, max_bytes: usize) -> String {
    let safe: String = raw.chars().filter(|&c| c.is_whitespace() || !is_unsafe(c)).collect();
    let line = safe.split_whitespace().collect::<Vec<_>>().join(" ");
    let ends = line.grapheme_indices(true).map(|(at, grapheme)| at + grapheme.len());
    let end = ends.take_while(|&end| end <= max_bytes).last().unwrap_or(0);
    line[..end].trim_end().to_owned()
}

/// Why some text can't be a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_phrase())]
pub enum NameError {
    Empty,
    TooLong,
    Unsafe,
}

impl Argument for NameError {
    fn to_phrase(&self) -> Phrase {
        match self {
            Self::Empty => phrase!("name-empty"),
            Self::TooLong => phrase!("name-too-long", most = NAME_GRAPHEMES),
            Self::Unsafe => phrase!("name-unsafe"),
        }
    }
}

/// The name of a player or a table: short, not empty, and safe to print.
#[derive(Debug, Clone, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    /// A name as a person typed it. Stray spaces and control characters are dropped.
    pub fn new(typed: &str) -> Result<Self, NameError> {
        let name = clean(typed, usize::MAX);
        if name.width() == 0 {
            Err(NameError::Empty)
        } else if name.len() > NAME_BYTES || name.graphemes(true).count() > NAME_GRAPHEMES {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name))
        }
    }

    /// The nearest valid name to `raw`, for text that nobody can be asked to type again.
    pub fn lossy(raw: &str) -> Self {
        let short: String = clean(raw, NAME_BYTES).graphemes(true).take(NAME_GRAPHEMES).collect();
        Self::new(&short).unwrap_or_else(|_| Self("?".to_owned()))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// The check on a name that is read from a peer or a record. It uses fixed ranges and no Unicode
/// table, so a record that is valid today stays valid.
impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(name: String) -> Result<Self, NameError> {
        match name.len() {
            0 => Err(NameError::Empty),
            length if length > NAME_BYTES => Err(NameError::TooLong),
            _ if !is_safe(&name) => Err(NameError::Unsafe),
            _ => Ok(Self(name)),
        }
    }
}

impl std::str::FromStr for Name {
    type Err = NameError;

    fn from_str(typed: &str) -> Result<Self, NameError> {
        Self::new(typed)
    }
}

impl Argument for Name {
    fn to_phrase(&self) -> Phrase {
        Phrase::verbatim(self)
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// What two names have in common if they are one name: in any letter case, and however a keyboard
/// spells an accent or a wide letter.
pub fn name_key(name: &str) -> String {
    if name.is_ascii() {
        return name.to_ascii_lowercase();
    }
    normalize(&normalize(name, Form::Nfkc).to_lowercase(), Form::Nfc)
}

/// The names, with a number added to each repeat: "Sam", "Sam (2)".
pub fn distinct<'a>(names: impl IntoIterator<Item = &'a Name>) -> Vec<String> {
    let mut told = Vec::new();
    let mut keys = Vec::new();
    for name in names {
        let mut candidate = name.to_string();
        let mut number = 1;
        while keys.contains(&name_key(&candidate)) {
            number += 1;
            candidate = format!("{name} ({number})");
        }
        keys.push(name_key(&candidate));
        told.push(candidate);
    }
    told
}

/// Whether [`distinct`] can have made `shown` of `name`.
pub fn is_shown_as(name: &str, shown: &str) -> bool {
    let number = |rest: &str| rest.strip_prefix(" (")?.strip_suffix(')')?.parse::<u8>().ok();
    shown.strip_prefix(name).is_some_and(|rest| rest.is_empty() || number(rest).is_some())
}

/// JSON can't hold a path that is not Unicode, so such bytes become U+FFFD.
pub fn lossy_path<S: serde::Serializer>(path: &Path, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&path.to_string_lossy())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn control_and_direction_characters_are_dropped() {
        assert_eq!(clean(" a\x1b[2J\r\n b\u{202e}c\u{9b} ", 99), "a[2J bc");
    }

    #[test]
    fn text_is_cut_between_graphemes() {
        assert_eq!(clean("ae\u{301}", 3), "a");
    }

    #[test]
    fn names_may_be_in_any_script() {
        for name in ["李明", "Zoë", "می\u{200c}خواهم", "👩\u{200d}🚀"] {
            assert_eq!(Name::new(name).unwrap().as_str(), name);
        }
    }

    #[test]
    fn bad_names_are_refused() {
        assert_eq!(Name::new(" \u{200b}\u{301}"), Err(NameError::Empty));
        assert_eq!(Name::new(&"x".repeat(25)), Err(NameError::TooLong));
        assert_eq!(Name::try_from("a\x07".to_owned()), Err(NameError::Unsafe));
    }

    #[test]
    fn equal_names_are_told_apart() {
        let names = ["Sam", "Sam (2)", "sam"].map(Name::lossy);
        assert_eq!(distinct(&names), ["Sam", "Sam (2)", "sam (3)"]);
    }

    #[test]
    fn two_spellings_of_an_accent_are_one_name() {
        let names = ["Zoë", "ZOE\u{308}", "Zoe", "Ｚｏｅ"].map(Name::lossy);
        assert_eq!(distinct(&names), ["Zoë", "ZOE\u{308} (2)", "Zoe", "Ｚｏｅ (2)"]);
    }
}
