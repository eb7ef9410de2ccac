//! Reads a setting in the ways that a person may have typed it.

use std::str::FromStr;

use serde::de::{Deserialize, Deserializer, Error, IntoDeserializer};
use serde_json::Value;

use super::Pace;
use crate::base::limits::LONGEST_TAKE_BACK;
use crate::base::text::{self, Name, NameError};

/// A name that is too long is shortened.
pub fn name<'de, D: Deserializer<'de>>(field: D) -> Result<Option<Name>, D::Error> {
    let typed = typed(field)?;
    Ok(match Name::new(&typed) {
        Err(NameError::Empty) => None,
        _ => Some(Name::lossy(&typed)),
    })
}

pub fn word<'de, D: Deserializer<'de>>(field: D) -> Result<Option<String>, D::Error> {
    Ok(Some(folded(&typed(field)?)))
}

pub fn pace<'de, D: Deserializer<'de>>(field: D) -> Result<Pace, D::Error> {
    Pace::deserialize(folded(&typed(field)?).into_deserializer())
}

pub fn switch<'de, D: Deserializer<'de>>(field: D) -> Result<bool, D::Error> {
    match folded(&typed(field)?).as_str() {
        "true" | "yes" | "on" | "1" => Ok(true),
        "false" | "no" | "off" | "0" => Ok(false),
        _ => Err(Error::custom("expected true or false")),
    }
}

pub fn take_back<'de, D: Deserializer<'de>>(field: D) -> Result<u8, D::Error> {
    let most = LONGEST_TAKE_BACK.as_secs();
    let seconds = folded(&typed(field)?).parse().ok().filter(|&seconds| u64::from(seconds) <= most);
    seconds.ok_or_else(|| Error::custom(format!("expected whole seconds from 0 to {most}")))
}

pub fn unless_off<'de, D, T>(field: D) -> Result<Option<T>, D::Error>
where
    D: Deserializer<'de>,
    T: FromStr<Err = &'static str>,
{
    let typed = typed(field)?;
    match folded(&typed).as_str() {
        "off" | "false" => Ok(None),
        _ => typed.parse().map(Some).map_err(Error::custom),
    }
}

/// A single value as text, whether or not it was written in quotes.
fn typed<'de, D: Deserializer<'de>>(field: D) -> Result<String, D::Error> {
    match Value::deserialize(field)? {
        Value::String(typed) => Ok(text::clean(&typed, usize::MAX)),
        Value::Array(_) | Value::Object(_) => Err(Error::custom("expected a single value")),
        unquoted => Ok(unquoted.to_string()),
    }
}

/// Letter case, stray spaces and full-width letters make no difference.
pub fn folded(typed: &str) -> String {
    text::normalize(typed.trim(), text::Form::Nfkc).to_lowercase()
}
