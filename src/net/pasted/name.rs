//! Telling whether a text names a table that is in sight.

use unicode_normalization::UnicodeNormalization;

use super::{bare, plain};

/// How well a text names a table, the worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// The name stands in a sentence.
    Mentioned,
    /// They differ in accents, punctuation or spaces.
    Alike,
    /// They differ in letter case, at most.
    Same,
}

pub fn likeness(typed: &str, name: &str) -> Option<Likeness> {
    if typed.to_lowercase() == name.to_lowercase() {
        return Some(Likeness::Same);
    }
    let text = folded(typed);
    let name = folded(name);
    if name.is_empty() {
        return None;
    }
    if text.concat() == name.concat() {
        return Some(Likeness::Alike);
    }
    // "Game night 2" is likelier another table's name than a sentence about "Game night".
    let is_sentence = text.len() > name.len() + 1
        || typed.contains(':')
        || matches!(text.first().map(String::as_str), Some("join" | "watch"));
    (is_sentence && text.windows(name.len()).any(|run| run == name)).then_some(Likeness::Mentioned)
}

/// Whether `name` is a run of the words of `longer`, as "Game night" is of "Game night 2".
pub fn is_part_of(name: &str, longer: &str) -> bool {
    let name = folded(name);
    let longer = folded(longer);
    (1..longer.len()).contains(&name.len()) && longer.windows(name.len()).any(|run| run == name)
}

/// The words, without what people leave out or type differently.
fn folded(typed: &str) -> Vec<String> {
    let is_accent = |c: &char| ('\u{300}'..='\u{36f}').contains(c);
    let letters: String = plain(typed).nfd().filter(|c| !is_accent(c) && *c != '\'').collect();
    letters.split([' ', '-', '_']).map(bare).filter(|word| !word.is_empty()).collect()
}
