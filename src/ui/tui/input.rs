//! Mends the keys that crossterm reports wrongly: an escape sequence that a slow link has split,
//! and a character that is typed on Windows by its Alt code.

use std::collections::VecDeque;
use std::{io, time::Duration};

use crossterm::event::{self, Event, KeyCode, KeyEventKind};

/// How long the rest of an escape sequence may lag. Esc itself is late by as much.
const SEQUENCE_GAP: Duration = Duration::from_millis(100);
/// No sequence that a key or the mouse sends is longer.
const LONGEST_SEQUENCE: usize = 24;
/// A dead key, too, is released without having been pressed.
const DEAD_KEYS: &str = "´¨¸˜ˇ˘˙˚˛˝΄°¯";

/// Where events come from. It waits for ever if it is given no time.
pub trait EventSource {
    fn next(&mut self, within: Option<Duration>) -> io::Result<Option<Event>>;
}

/// The real terminal.
pub struct Console;

impl EventSource for Console {
    fn next(&mut self, within: Option<Duration>) -> io::Result<Option<Event>> {
        let is_ready = within.map_or(Ok(true), event::poll)?;
        is_ready.then(event::read).transpose()
    }
}

/// Events as the player meant them. No key's release is among them.
pub struct Input<S> {
    source: S,
    /// What came after an Esc, and was no part of it.
    ahead: VecDeque<Event>,
    /// The characters that have been pressed and not yet released, as far as releases are reported.
    held: Vec<char>,
}

impl<S: EventSource> EventSource for Input<S> {
    fn next(&mut self, within: Option<Duration>) -> io::Result<Option<Event>> {
        while let Some(event) = self.unreleased(within)? {
            if event != Event::Key(KeyCode::Esc.into()) {
                return Ok(Some(event));
            }
            if let Some(key) = self.after_escape()? {
                return Ok(Some(Event::Key(key.into())));
            }
        }
        Ok(None)
    }
}

impl<S: EventSource> Input<S> {
    pub fn new(source: S) -> Self {
        Self { source, ahead: VecDeque::new(), held: Vec::new() }
    }

    fn unreleased(&mut self, within: Option<Duration>) -> io::Result<Option<Event>> {
        if let Some(event) = self.ahead.pop_front() {
            return Ok(Some(event));
        }
        while let Some(event) = self.source.next(within)? {
            let Event::Key(key) = event else { return Ok(Some(event)) };
            let letter = key.code.as_char();
            if key.kind != KeyEventKind::Release {
                self.held.extend(letter.filter(|letter| !self.held.contains(letter)));
                return Ok(Some(event));
            }
            if letter.is_some_and(|letter| self.is_alt_code(letter)) {
                return Ok(Some(Event::Key(key.code.into())));
            }
        }
        Ok(None)
    }

    /// An Alt code is the release of a character while none is held. Shift or a dead key can make a
    /// release differ from its press, so any release pairs with a held key.
    fn is_alt_code(&mut self, released: char) -> bool {
        if self.held.is_empty() {
            return !released.is_ascii() && !DEAD_KEYS.contains(released);
        }
        self.held.remove(self.held.iter().position(|&held| held == released).unwrap_or(0));
        false
    }

    /// The key whose sequence an Esc begins, or Esc itself. Any other sequence is dropped whole,
    /// since its digits and letters would each be taken for a shortcut.
    fn after_escape(&mut self) -> io::Result<Option<KeyCode>> {
        if self.character(|letter| matches!(letter, '[' | 'O'))?.is_none() {
            return Ok(Some(KeyCode::Esc));
        }
        let mut sequence = String::new();
        while sequence.len() < LONGEST_SEQUENCE
            && let Some(letter) = self.character(|letter| letter.is_ascii_graphic())?
        {
            sequence.push(letter);
            if letter >= '@' {
                break;
            }
        }
        Ok(key_of(&sequence))
    }

    /// The next event, if it comes soon and is such a character.
    fn character(&mut self, is_wanted: fn(char) -> bool) -> io::Result<Option<char>> {
        let Some(event) = self.unreleased(Some(SEQUENCE_GAP))? else { return Ok(None) };
        let letter = event.as_key_event().and_then(|key| key.code.as_char());
        let letter = letter.filter(|&letter| is_wanted(letter));
        if letter.is_none() {
            self.ahead.push_front(event);
        }
        Ok(letter)
    }
}

/// `sequence` is what follows `Esc [` or `Esc O`.
fn key_of(sequence: &str) -> Option<KeyCode> {
    Some(match sequence {
        "A" => KeyCode::Up,
        "B" => KeyCode::Down,
        "C" => KeyCode::Right,
        "D" => KeyCode::Left,
        "H" | "1~" | "7~" => KeyCode::Home,
        "F" | "4~" | "8~" => KeyCode::End,
        "P" | "11~" => KeyCode::F(1),
        "Z" => KeyCode::BackTab,
        "3~" => KeyCode::Delete,
        "5~" => KeyCode::PageUp,
        "6~" => KeyCode::PageDown,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use crossterm::event::{KeyEvent, KeyModifiers};

    use super::*;

    impl EventSource for VecDeque<Event> {
        fn next(&mut self, _: Option<Duration>) -> io::Result<Option<Event>> {
            Ok(self.pop_front())
        }
    }

    /// What is made of these keys. `^` releases the character after it.
    fn mended(keys: &str) -> String {
        let mut events = VecDeque::new();
        let mut letters = keys.chars();
        while let Some(letter) = letters.next() {
            let (code, kind) = match letter {
                '\x1b' => (KeyCode::Esc, KeyEventKind::Press),
                '^' => (KeyCode::Char(letters.next().unwrap()), KeyEventKind::Release),
                _ => (KeyCode::Char(letter), KeyEventKind::Press),
            };
            events.push_back(Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind)));
        }
        let mut input = Input::new(events);
        let events = std::iter::from_fn(|| input.next(None).unwrap());
        let names = events.map(|event| event.as_key_press_event().unwrap().code.to_string());
        names.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_split_sequence_is_one_key_or_none() {
        for (keys, meant) in [
            ("\x1b[B", "Down"),
            ("\x1bOAq", "Up q"),
            ("\x1b[6~1", "Page Down 1"),
            ("\x1b[<0;12;3Mr", "r"),
            ("\x1b[1;5C", ""),
            ("\x1b", "Esc"),
            ("\x1bq[B", "Esc q [ B"),
            ("\x1b\x1b[D", "Esc Left"),
        ] {
            assert_eq!(mended(keys), meant, "{keys:?}");
        }
    }

    #[test]
    fn an_alt_code_is_typed_and_no_other_release_is() {
        for (keys, meant) in [
            ("a^a^ño^o", "a ñ o"),
            ("ñññ^ñ", "ñ ñ ñ"),
            ("Ñ^ñ", "Ñ"),
            ("фы^ф^ы", "ф ы"),
            ("^´é^e", "é"),
            ("^l", ""),
        ] {
            assert_eq!(mended(keys), meant, "{keys:?}");
        }
    }
}
