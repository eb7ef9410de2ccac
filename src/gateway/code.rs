//! The words that admit someone to a private table.

use std::fmt;

use crate::base::limits::{CODE_BYTES, CODE_WORDS};
use crate::base::text::{Form, normalize};

/// Lower-case words, joined by hyphens.
#[derive(Clone)]
pub struct Code(String);

impl Code {
    /// 256 words, so that one random byte picks one without bias.
    pub const WORDS: &str = include_str!("words.txt");

    pub fn draw(random: [u8; CODE_WORDS]) -> Self {
        let word = |byte| Self::WORDS.lines().nth(usize::from(byte)).unwrap_or_default();
        Self(random.map(word).join("-"))
    }

    /// Any words will do, since an opener may choose its own. Only letters and digits count.
    pub fn read(typed: &str) -> Option<Self> {
        // Keyboards differ in how they write an accented or a wide letter. Lower case comes before
        // the split, since it can turn a letter into a letter and a mark.
        let typed = normalize(&normalize(typed, Form::Nfkc).to_lowercase(), Form::Nfc);
        let words = typed.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let code = words.collect::<Vec<_>>().join("-");
        (1..=CODE_BYTES).contains(&code.len()).then_some(Self(code))
    }

    /// What both ends must agree on: the words with nothing between them.
    pub fn password(&self) -> String {
        self.0.replace('-', "")
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0)
    }
}

/// A secret stays out of logs and panic messages.
impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Code(..)")
    }
}
