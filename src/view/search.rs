//! A search of the saved games.

use std::{borrow::Borrow, collections::HashMap};

use super::SavedGame;
use crate::base::phrase::Phrase;
use crate::base::text::{Form, normalize};
use crate::base::words::Language;

/// Keeps the games that have every word, in any case and with or without accents. A word may be part
/// of a name, the rules or the result, in English or in `language`, or begin the id. A name before
/// "won" must have won, and one before "left" must have left.
pub fn search(games: &mut Vec<impl Borrow<SavedGame>>, words: &str, language: Language) {
    let words = fold(words);
    let words: Vec<&str> = words.split([' ', ',']).filter(|word| !word.is_empty()).collect();
    let mut texts = Texts { language, folded: HashMap::new() };
    games.retain(|game| {
        let next = |at: usize| words.get(at + 1).copied();
        words.iter().enumerate().all(|(at, word)| texts.game_has(game.borrow(), word, next(at)))
    });
}

/// A family's games have the same few names and phrases, so each is said and folded once.
struct Texts {
    language: Language,
    folded: HashMap<Phrase, String>,
}

impl Texts {
    fn game_has(&mut self, game: &SavedGame, word: &str, next: Option<&str>) -> bool {
        let is_a_player = self.names_have(&game.players, word);
        match next {
            Some("won") if is_a_player => self.names_have(&game.winners, word),
            Some("left") if is_a_player && !game.left.is_empty() => {
                self.names_have(&game.left, word)
            }
            _ => {
                let table = Phrase::verbatim(&game.table);
                let told = [&game.title, &game.result, &game.company, &table];
                is_a_player || told.iter().any(|phrase| self.has(phrase, word)) || game.has_id(word)
            }
        }
    }

    fn names_have(&mut self, names: &[String], word: &str) -> bool {
        self.has(&Phrase::Verbatim(names.join(" ")), word)
    }

    fn has(&mut self, phrase: &Phrase, word: &str) -> bool {
        if let Some(text) = self.folded.get(phrase) {
            return text.contains(word);
        }
        let text = fold(&format!("{phrase} {}", self.language.say(phrase)));
        let has = text.contains(word);
        self.folded.insert(phrase.clone(), text);
        has
    }
}

/// Lower case, with no accents on Latin, Greek or Cyrillic letters.
fn fold(text: &str) -> String {
    let is_accent = |letter: &char| ('\u{300}'..='\u{36f}').contains(letter);
    normalize(text, Form::Nfkd)
        .chars()
        .filter(|letter| !is_accent(letter))
        .flat_map(char::to_lowercase)
        .collect()
}
