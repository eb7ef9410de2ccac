//! Which languages the full screen can draw.
//!
//! It puts each letter in a cell of a grid. Urdu runs from the right and joins its letters, and
//! Hindi builds a syllable from several, and terminals disagree on where the result lies. So for
//! such scripts the screens are in English. Plain lines leave the layout to the terminal.

use unicode_normalization::UnicodeNormalization;

use crate::base::words::Language;
use crate::ui::language;

/// The blocks from Hebrew to Myanmar, and Khmer.
fn needs_shaping(letter: char) -> bool {
    matches!(letter, '\u{590}'..='\u{109f}' | '\u{1780}'..='\u{17ff}')
}

/// The language of the screens, for a player who reads `language`.
pub fn drawn(language: Language, only_ascii: bool) -> Language {
    let name = language.name();
    let is_latin = name.nfd().any(|letter| letter.is_ascii());
    let is_lost = name.chars().any(needs_shaping) || only_ascii && !is_latin;
    if is_lost { Language::ENGLISH } else { language }
}

/// What to call a language on the screen.
pub fn name(language: Language) -> String {
    language.say(phrase!("tui-window-language-in-latin"))
}

/// Why the screens are not in `language`, if they are not.
pub fn excuse(language: Language) -> Option<String> {
    (language != language::current()).then(|| in_english(name(language)))
}

pub fn in_english(language: String) -> String {
    say!("tui-window-in-english", language = language)
}
