//! The language of the terminal. One run of the program has one, so it is kept here and not
//! handed down to everything that prints. The page has a language for each reader instead.

use crate::base::phrase::{Argument, Phrase};
use crate::base::words::Language;

/// A message in the terminal's language. It takes what `phrase!` takes.
macro_rules! say {
    ($($message:tt)*) => { $crate::ui::language::say(phrase!($($message)*)) };
}

#[cfg(not(test))]
static CURRENT: std::sync::RwLock<Language> = std::sync::RwLock::new(Language::ENGLISH);

#[cfg(test)]
thread_local! {
    /// Tests run side by side, each in a language of its own.
    static CURRENT: std::sync::RwLock<Language> = const { std::sync::RwLock::new(Language::ENGLISH) };
}

fn with<T>(access: impl FnOnce(&std::sync::RwLock<Language>) -> T) -> T {
    #[cfg(test)]
    return CURRENT.with(access);
    #[cfg(not(test))]
    access(&CURRENT)
}

pub fn current() -> Language {
    with(|current| current.read().map_or(Language::ENGLISH, |language| *language))
}

pub fn set(language: Language) {
    with(|current| {
        if let Ok(mut current) = current.write() {
            *current = language;
        }
    });
}

pub fn say(words: impl Argument) -> String {
    current().say(words)
}

/// A clause, such as an error's message, with a capital and a full stop.
pub fn sentence(clause: impl Argument) -> String {
    say(Phrase::sentence(clause))
}

/// What a key of a Hindi or Urdu keyboard stands for, if it is a digit or the question mark.
pub fn ascii_digit_or_sign(typed: char) -> char {
    let zeros = ['\u{660}', '\u{6f0}', '\u{966}'];
    let digit = |zero: char| char::from_digit((typed as u32).checked_sub(zero as u32)?, 10);
    if typed == '\u{61f}' { '?' } else { zeros.into_iter().find_map(digit).unwrap_or(typed) }
}
