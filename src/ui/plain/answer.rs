//! What a typed line means, in the player's language or in English. Case, accents, spaces, quotes
//! and a full stop don't matter.

use unicode_normalization::UnicodeNormalization;

use crate::base::phrase::{Argument, Phrase};
use crate::base::words::Language;
use crate::game::Choice;
use crate::ui::language::{self, say};

/// The ways to type something, between commas: those of the player's language, then the English.
macro_rules! typed {
    ($id:literal) => {
        $crate::ui::plain::answer::spellings(phrase!($id))
    };
}
pub(super) use typed;

pub fn spellings(words: impl Argument) -> String {
    format!("{},{}", say(&words), Language::ENGLISH.say(&words))
}

/// Whether the line is one of these `words`, which stand between commas.
pub fn is(line: &str, words: &str) -> bool {
    let line = tidy(line);
    words.split(',').any(|word| tidy(word) == line)
}

/// What follows one of `words` at the start of the line, as it was typed.
fn after<'a>(line: &'a str, words: &str) -> Option<&'a str> {
    let mut gaps = line.match_indices(char::is_whitespace).take(3).map(|(at, _)| line.split_at(at));
    gaps.find(|(start, _)| is(start, words))
        .map(|(_, rest)| rest.trim())
        .filter(|rest| !rest.is_empty())
}

/// A line typed at a table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    Choose(Choice),
    /// Enter alone.
    Blank,
    Yes,
    No,
    Hint,
    TakeBack,
    Board,
    Rigged,
    Rules,
    Invite,
    Chat(String),
    Start,
    Add(String),
    TurnAway(String),
    GoOn,
    /// Each of these three may name one of the people at this keyboard.
    Away(Option<String>),
    Back(Option<String>),
    Resign(Option<String>),
    Nudge,
    LetIn,
    Sit,
    Change,
    Colour,
    Goodbye,
    Wait,
    Pause,
    Leave,
    Exit,
    Menu,
    Rematch,
    Review,
    Replay,
    Help,
    Other,
}

impl Answer {
    pub fn parse(line: &str) -> Self {
        if let Some(text) = after(line, &typed!("plain-typed-say")) {
            return Self::Chat(text.to_owned());
        }
        if let Some(name) = after(line, &typed!("plain-typed-add")) {
            return Self::Add(name.to_owned());
        }
        if let Some(who) = after(line, &typed!("plain-typed-turn-away")) {
            return Self::TurnAway(tidy(who));
        }
        if tidy(line).is_empty() {
            return Self::Blank;
        }
        if let Some(token) = token(&tidy(line)) {
            return Self::Choose(Choice::Move(token));
        }
        if let Some((_, answer)) = Self::words().into_iter().find(|(words, _)| is(line, words)) {
            return answer;
        }
        let named = |words: String, answer: fn(Option<String>) -> Self| {
            after(line, &words).map(|who| answer(Some(who.to_owned())))
        };
        named(typed!("plain-typed-away"), Self::Away)
            .or_else(|| named(typed!("plain-typed-come-back"), Self::Back))
            .or_else(|| named(typed!("plain-typed-resign"), Self::Resign))
            .unwrap_or(Self::Other)
    }

    /// The answers that are whole lines, with the ways to type each.
    fn words() -> Vec<(String, Self)> {
        vec![
            (typed!("plain-typed-roll"), Self::Choose(Choice::Roll)),
            (typed!("plain-typed-hold"), Self::Choose(Choice::Hold)),
            (typed!("plain-typed-hint"), Self::Hint),
            (typed!("plain-typed-take-back"), Self::TakeBack),
            (typed!("plain-typed-board"), Self::Board),
            (typed!("plain-typed-rigged"), Self::Rigged),
            (typed!("plain-typed-rules"), Self::Rules),
            (typed!("plain-typed-invite"), Self::Invite),
            (typed!("plain-typed-start"), Self::Start),
            (typed!("plain-typed-go-on"), Self::GoOn),
            (typed!("plain-typed-wait"), Self::Wait),
            (typed!("plain-typed-away"), Self::Away(None)),
            (typed!("plain-typed-come-back"), Self::Back(None)),
            (typed!("plain-typed-resign"), Self::Resign(None)),
            (typed!("plain-typed-nudge"), Self::Nudge),
            (typed!("plain-typed-let-in"), Self::LetIn),
            (typed!("plain-typed-sit"), Self::Sit),
            (typed!("plain-typed-change"), Self::Change),
            (typed!("plain-typed-colours"), Self::Colour),
            (typed!("plain-typed-goodbye"), Self::Goodbye),
            (typed!("plain-typed-pause"), Self::Pause),
            (typed!("plain-typed-leave"), Self::Leave),
            (typed!("plain-typed-menu"), Self::Menu),
            (typed!("plain-typed-again"), Self::Rematch),
            (typed!("plain-typed-review"), Self::Review),
            (typed!("plain-typed-replay"), Self::Replay),
            (typed!("plain-typed-help"), Self::Help),
            (typed!("plain-typed-quit"), Self::Exit),
            (typed!("plain-typed-yes"), Self::Yes),
            (typed!("plain-typed-no"), Self::No),
        ]
    }

    /// Whether it says what to do with the seats. Any other line takes them back from the stand-in.
    pub fn is_about_seats(&self) -> bool {
        matches!(
            self,
            Self::Goodbye
                | Self::Pause
                | Self::Leave
                | Self::Exit
                | Self::Menu
                | Self::Back(_)
                | Self::Resign(_)
        )
    }

    /// Whether it is meant for a question of the game.
    pub fn needs_turn(&self) -> bool {
        matches!(self, Self::Choose(_) | Self::Blank | Self::Hint)
    }
}

/// Lower case, with single spaces, no accents and no punctuation around it.
pub fn tidy(line: &str) -> String {
    let bare =
        line.trim_matches(|c: char| c.is_whitespace() || "\"'`‘’“”«».,;!?¡¿()।۔،؟".contains(c));
    let kept = if bare.is_empty() { line } else { bare };
    // This also narrows the full-width letters of an input method for Chinese or Japanese.
    let plain = kept.nfkd().filter_map(|letter| match letter {
        // Accents, the Hindi nukta and Urdu's short vowels are often left out.
        '\u{300}'..='\u{36f}' | '\u{93c}' | '\u{64b}'..='\u{652}' => None,
        // Keyboards differ in which of these look-alikes they type.
        '\u{901}' => Some('\u{902}'),
        'ي' => Some('ی'),
        'ك' => Some('ک'),
        'ه' => Some('ہ'),
        _ => Some(language::ascii_digit_or_sign(letter)),
    });
    plain.collect::<String>().to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn number(line: &str) -> Option<usize> {
    let names = || {
        [
            typed!("plain-typed-none"),
            typed!("plain-typed-one"),
            typed!("plain-typed-two"),
            typed!("plain-typed-three"),
            typed!("plain-typed-four"),
        ]
    };
    tidy(line).parse().ok().or_else(|| names().iter().position(|name| is(line, name)))
}

/// People count tokens from 1. A token 0 becomes one that no game has.
fn token(words: &str) -> Option<u8> {
    let prefixes = typed!("plain-typed-move-token");
    let mut prefixes = prefixes.split(',').map(tidy).chain([String::new()]);
    let number = prefixes.find_map(|prefix| number(words.strip_prefix(&prefix)?))?;
    Some(number.checked_sub(1).and_then(|index| index.try_into().ok()).unwrap_or(u8::MAX))
}

pub fn yes_or_no(line: &str) -> Option<bool> {
    match Answer::parse(line) {
        Answer::Yes => Some(true),
        Answer::No => Some(false),
        _ => None,
    }
}

pub fn is_exit(line: &str) -> bool {
    Answer::parse(line) == Answer::Exit
}

/// The item that a line names: by number, by one of its comma-separated words, or by the start of
/// one. A blank line names the first.
pub fn pick(line: &str, items: &[&str]) -> Result<usize, String> {
    let typed = tidy(line);
    let position = if typed.is_empty() { Some(1) } else { typed.parse().ok() };
    if let Some(position) = position.filter(|position| (1..=items.len()).contains(position)) {
        return Ok(position - 1);
    }
    let matching = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..items.len()).filter(|&at| items[at].split(',').any(|word| test(&tidy(word)))).collect()
    };
    let exact = matching(&|word| word == typed);
    match if exact.is_empty() { matching(&|word| word.starts_with(&typed)) } else { exact }[..] {
        [only] => Ok(only),
        [] => Err(say!("plain-ask-choice-unknown")),
        ref several => {
            let names: Vec<_> =
                several.iter().flat_map(|&at| items[at].split(',').next()).collect();
            Err(say!("plain-ask-choice-ambiguous", words = Phrase::list(names)))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_are_forgiving() {
        for line in ["R", "roll", "Roll.", "\"ROLL\"", "roll   again", "ｒｏｌｌ"] {
            assert_eq!(Answer::parse(line), Answer::Choose(Choice::Roll), "{line}");
        }
        for line in ["2", "2.", "move 2", "M2", "Token\u{a0}2", "move token two", "２"] {
            assert_eq!(Answer::parse(line), Answer::Choose(Choice::Move(1)), "{line}");
        }
        assert_eq!(Answer::parse("?"), Answer::Help);
        assert_eq!(Answer::parse("Was that rigged?"), Answer::Rigged);
        assert_eq!(Answer::parse("Say Well  done!"), Answer::Chat("Well  done!".to_owned()));
    }

    #[test]
    fn no_word_of_any_language_has_two_meanings() {
        for language in Language::all().chain([Language::PSEUDO]) {
            language::set(language);
            for (words, answer) in Answer::words() {
                for word in words.split(',') {
                    assert_eq!(Answer::parse(word.trim()), answer, "{word} in {language:?}");
                }
            }
        }
    }

    #[test]
    fn accents_digits_and_look_alike_letters_are_forgiven() {
        for (tag, line, answer) in [
            ("es", "¡SI!", Answer::Yes),
            ("es", "ficha dos", Answer::Choose(Choice::Move(1))),
            ("es", "Añadir José", Answer::Add("José".to_owned())),
            ("hi", "हां", Answer::Yes),
            ("hi", "गोटी ३", Answer::Choose(Choice::Move(2))),
            ("ur", "رُكو۔", Answer::Choose(Choice::Hold)),
            ("ur", "؟", Answer::Help),
        ] {
            language::set(tag.parse().unwrap());
            assert_eq!(Answer::parse(line), answer, "{line}");
        }
    }

    #[test]
    fn no_number_wraps_round_to_a_real_token() {
        for line in ["0", "257", "move 65537"] {
            assert_eq!(Answer::parse(line), Answer::Choose(Choice::Move(u8::MAX)), "{line}");
        }
    }

    #[test]
    fn a_menu_takes_a_number_a_word_or_its_start_and_never_guesses() {
        let menu = ["play", "resume", "rules,help", "pig", "pig pen"];
        for (line, picked) in [("", 0), ("3)", 2), ("RU", 2), ("help", 2), ("pig", 3)] {
            assert_eq!(pick(line, &menu), Ok(picked), "{line}");
        }
        assert_eq!(pick("r", &menu), Err("That fits resume and rules; type more of it.".into()));
        assert!(pick("0", &menu).is_err() && pick("6", &menu).is_err());
    }
}
