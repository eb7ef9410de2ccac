//! A language made from English, for tests of layout.

use std::borrow::Cow;

pub const TAG: &str = "en-XA";

const SMALL: &str = "áƀçðéƒĝĥíĵķĺɱñóþɋŕšţúṽŵẋýž";
const CAPITAL: &str = "ÁƁÇÐÉƑĜĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

/// Accents every letter and doubles the vowels, which makes a text about a third longer.
pub fn stretch(english: &str) -> Cow<'_, str> {
    let mut text = String::new();
    for c in english.chars() {
        let accented = match c {
            'a'..='z' => SMALL.chars().nth(c as usize - 'a' as usize),
            'A'..='Z' => CAPITAL.chars().nth(c as usize - 'A' as usize),
            _ => None,
        };
        text.push(accented.unwrap_or(c));
        if "aeiou".contains(c) {
            text.extend(accented);
        }
    }
    text.into()
}
