//! What a typed line means. Case, spaces, quotes and a full stop don't matter.

use crate::game::Choice;
use crate::text;

/// A line typed at a table.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Answer {
    Choose(Choice),
    /// Enter alone.
    Blank,
    Yes,
    No,
    Hint,
    Board,
    Rigged,
    Rules,
    Invite,
    Chat(String),
    Start,
    Add(String),
    TurnAway(String),
    GoOn,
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
        let (first, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let (words, rest) = (tidy(line), rest.trim());
        if ["chat", "say"].contains(&tidy(first).as_str()) && !rest.is_empty() {
            return Self::Chat(rest.to_owned());
        }
        if tidy(first) == "add" && !rest.is_empty() {
            return Self::Add(rest.to_owned());
        }
        if let Some(who) = words.strip_prefix("turn away ") {
            return Self::TurnAway(who.to_owned());
        }
        if let Some(token) = token(&words) {
            return Self::Choose(Choice::Move(token));
        }
        match words.as_str() {
            "" => Self::Blank,
            "r" | "ro" | "rol" | "roll" | "roll again" | "throw" => Self::Choose(Choice::Roll),
            "h" | "ho" | "hol" | "hold" | "bank" => Self::Choose(Choice::Hold),
            "hint" | "advice" => Self::Hint,
            "b" | "board" | "position" | "score" | "scores" | "look" | "who" => Self::Board,
            "rigged" | "was that rigged" | "was it rigged" | "fair" | "dice" => Self::Rigged,
            "rules" => Self::Rules,
            "invite" => Self::Invite,
            "start" | "start now" => Self::Start,
            "go on" | "goon" | "go" => Self::GoOn,
            "wait" => Self::Wait,
            "pause" | "save" => Self::Pause,
            "leave" => Self::Leave,
            "menu" | "back" => Self::Menu,
            "a" | "again" | "another" | "another game" | "play" | "play again" | "rematch" => {
                Self::Rematch
            }
            "review" => Self::Review,
            "replay" => Self::Replay,
            "?" | "help" => Self::Help,
            _ if is_exit(line) => Self::Exit,
            _ => yes_or_no(line).map_or(Self::Other, |yes| if yes { Self::Yes } else { Self::No }),
        }
    }

    /// Whether it is meant for a question of the game.
    pub fn needs_turn(&self) -> bool {
        matches!(self, Self::Choose(_) | Self::Blank | Self::Hint)
    }
}

/// Lower case, with single spaces and no punctuation around it.
pub fn tidy(line: &str) -> String {
    let bare = line.trim_matches(|c: char| c.is_whitespace() || "\"'`‘’“”.,;!?()".contains(c));
    let kept = if bare.is_empty() { line } else { bare };
    // An input method for Chinese or Japanese types letters and digits at full width.
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32).unwrap_or(c),
        _ => c,
    };
    let kept: String = kept.chars().map(narrow).collect();
    kept.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn number(line: &str) -> Option<usize> {
    let line = tidy(line);
    let names = ["none", "one", "two", "three", "four"];
    line.parse().ok().or_else(|| names.iter().position(|&name| name == line))
}

/// People count tokens from 1. A token 0 becomes one that no game has.
fn token(words: &str) -> Option<u8> {
    let prefixes = ["move token", "enter token", "move", "enter", "token", "m", "t", ""];
    let number = prefixes.iter().find_map(|prefix| number(words.strip_prefix(prefix)?))?;
    Some(number.checked_sub(1).and_then(|it| it.try_into().ok()).unwrap_or(u8::MAX))
}

pub fn yes_or_no(line: &str) -> Option<bool> {
    match tidy(line).as_str() {
        "y" | "yes" | "ok" | "on" | "accept" | "ready" => Some(true),
        "n" | "no" | "off" => Some(false),
        _ => None,
    }
}

pub fn is_exit(line: &str) -> bool {
    matches!(tidy(line).as_str(), "e" | "x" | "q" | "exit" | "quit")
}

/// The item that a line names: by number, by one of its comma-separated words, or by the start of
/// one. A blank line names the first.
pub fn pick(line: &str, items: &[&str]) -> Result<usize, String> {
    let typed = tidy(line);
    let position = if typed.is_empty() { Some(1) } else { typed.parse().ok() };
    if let Some(position) = position.filter(|it| (1..=items.len()).contains(it)) {
        return Ok(position - 1);
    }
    let matching = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
        (0..items.len()).filter(|&at| items[at].split(',').any(test)).collect()
    };
    let exact = matching(&|word| word == typed);
    match if exact.is_empty() { matching(&|word| word.starts_with(&typed)) } else { exact }[..] {
        [only] => Ok(only),
        [] => Err("That is not on the list.".to_owned()),
        ref several => {
            let names: Vec<_> =
                several.iter().flat_map(|&at| items[at].split(',').next()).collect();
            Err(format!("That fits {}; type more of it.", text::list(&names)))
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
