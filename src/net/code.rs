//! Finding a private table's words in a text.

use super::{Code, NetError};
use crate::base::limits::CODE_WORDS;

impl Code {
    pub fn parse(typed: &str) -> Result<Self, NetError> {
        Self::read(typed).ok_or(NetError::BadCode)
    }

    /// The first run of words in the text that `draw` could have given.
    pub(super) fn find_drawn(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
        let words: Vec<&str> = words.collect();
        let is_listed = |word: &&str| Code::WORDS.lines().any(|listed| listed == *word);
        let run = words.windows(CODE_WORDS).find(|run| run.iter().all(is_listed))?;
        Self::read(&run.join("-"))
    }

    pub(super) fn is_written_as(&self, typed: &str) -> bool {
        Self::parse(typed).is_ok_and(|code| code.password() == self.password())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::limits::CODE_BYTES;
    use crate::net::random;

    #[test]
    fn there_is_one_plain_word_for_each_byte() {
        let words: Vec<&str> = Code::WORDS.lines().collect();
        assert_eq!(words.len(), 256);
        assert!(words.is_sorted_by(|a, b| a < b));
        assert!(words.concat().bytes().all(|byte| byte.is_ascii_lowercase()));
    }

    #[test]
    fn case_spaces_and_hyphens_do_not_matter() {
        for typed in ["otter-lamp", " Otter  LAMP\r\n", "otterlamp", "\"ot-ter – lamp\""] {
            assert_eq!(Code::parse(typed).unwrap().password(), "otterlamp");
        }
    }

    #[test]
    fn each_keyboard_gives_the_same_code() {
        for typed in ["café 12", "cafe\u{301} 12", "ＣＡＦÉ　１２"] {
            assert_eq!(Code::parse(typed).unwrap().password(), "café12");
        }
    }

    #[test]
    fn a_drawn_code_reads_back() {
        let code = Code::draw(random()).to_string();
        assert_eq!(code.split('-').count(), CODE_WORDS);
        assert_eq!(Code::parse(&code).unwrap().to_string(), code);
        assert_ne!(Code::draw(random()).to_string(), code);
    }

    #[test]
    fn a_chosen_code_reads_back_as_it_is_shown_and_stored() {
        let code = Code::parse("İzmir").unwrap();
        assert_eq!(Code::parse(&code.to_string()).unwrap().password(), code.password());
    }

    #[test]
    fn an_empty_or_endless_code_is_refused() {
        assert_eq!(Code::parse(" - ").unwrap_err(), NetError::BadCode);
        assert_eq!(Code::parse(&"a".repeat(CODE_BYTES + 1)).unwrap_err(), NetError::BadCode);
    }
}
