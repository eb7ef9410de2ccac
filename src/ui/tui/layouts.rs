//! Letter keys under keyboard layouts for other scripts.
//!
//! A terminal sends the letter, and not the key's place. Several layouts share a script, so the
//! place is a guess: Urdu's Q has the letter of Arabic's R.

use crossterm::event::KeyCode;

use crate::ui::language::ascii_digit_or_sign;

/// A language, and the keys `a` to `z` under its layout: Russian, Greek, phonetic Urdu and Hindi
/// InScript.
const LAYOUTS: [(&str, &str); 4] = [
    ("ru", "фисвуапршолдьтщзйкыегмцчня"),
    ("el", "αβψδεφγηιξκλμνοπ\u{37e}ρστθωςχυζ"),
    (
        "ur",
        "\u{627}\u{628}\u{686}\u{62f}\u{639}\u{641}\u{6af}\u{62d}\u{6cc}\u{62c}\u{6a9}\u{644}\u{645}\
         \u{646}\u{6c1}\u{67e}\u{642}\u{631}\u{633}\u{62a}\u{621}\u{637}\u{648}\u{634}\u{6d2}\u{632}",
    ),
    (
        "hi",
        "\u{94b}वम\u{94d}\u{93e}\u{93f}\u{941}पगरकतसलदज\u{94c}\u{940}\u{947}\u{942}हन\u{948}\u{902}ब\u{946}",
    ),
];

/// How far a key can be trusted to be the one that was meant.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Certainty {
    /// It is Latin, or no letter.
    Sure,
    /// It is read by the layout of a language of the player's.
    Likely,
    Guess,
}

/// The key as shortcuts name it: a small Latin letter, whatever the case and the layout.
/// `locales` are the player's, such as `ru-RU`.
pub fn latin<'a>(key: KeyCode, mut locales: impl Iterator<Item = &'a str>) -> (KeyCode, Certainty) {
    let Some(letter) = key.as_char().and_then(|typed| typed.to_lowercase().next()) else {
        return (key, Certainty::Sure);
    };
    for (language, letters) in LAYOUTS {
        if let Some((_, latin)) = letters.chars().zip('a'..='z').find(|&(typed, _)| typed == letter)
        {
            let is_read = locales.any(|locale| locale.split('-').next() == Some(language));
            let certainty = if is_read { Certainty::Likely } else { Certainty::Guess };
            return (KeyCode::Char(latin), certainty);
        }
    }
    (KeyCode::Char(ascii_digit_or_sign(letter)), Certainty::Sure)
}
