//! The page's own words, in one reader's language.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::base::words::Language;

/// What the page fetches before it draws anything.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Words {
    language: Language,
    is_right_to_left: bool,
    /// Those on offer, each with what it calls itself.
    languages: Vec<(Language, String)>,
    #[cfg_attr(test, ts(type = "Record<string, Part[]>"))]
    messages: Map<String, Value>,
}

impl Words {
    pub fn new(language: Language) -> Self {
        Self {
            language,
            is_right_to_left: language.is_right_to_left(),
            languages: Language::all().map(|language| (language, language.name())).collect(),
            messages: language.page_messages(),
        }
    }
}
