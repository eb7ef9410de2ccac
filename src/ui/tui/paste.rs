//! Tells a paste from typing where the terminal does not, as on Windows. Without this, the letters
//! of a pasted invite would each be taken for a shortcut.

use std::{io, time::Duration};

use crossterm::event::{Event, KeyCode, KeyModifiers};

use super::input::EventSource;
use crate::base::limits::TYPED_BYTES;

/// Characters that come at once and so were not typed. A slow link can bunch up a few keys, and
/// any invite or address is longer.
const BURST: usize = 12;
/// Once characters have come at once, the wait for more: Windows hands a paste over in pieces.
const PAUSE: Duration = Duration::from_millis(10);
/// The wait for a second character. Given no time, crossterm on Windows stops at a record that is
/// no event, such as the Shift that a pasted capital brings.
const GLANCE: Duration = Duration::from_millis(if cfg!(windows) { 1 } else { 0 });

/// Waits for an event, and takes those that came with it. A single key is not held up.
pub fn read_burst(input: &mut impl EventSource) -> io::Result<Vec<Event>> {
    let mut events = Vec::new();
    let mut characters = 0;
    let mut patience = None;
    while events.len() < TYPED_BYTES
        && let Some(event) = input.next(patience)?
    {
        characters += usize::from(typed(&event).is_some());
        events.push(event);
        patience = Some(if characters > 1 { PAUSE } else { GLANCE });
    }
    Ok(events)
}

/// The events, with each long run of characters made one paste. An Enter that ends it stays a key.
pub fn gather(events: Vec<Event>) -> Vec<Event> {
    let mut gathered = Vec::new();
    let mut rest = &events[..];
    while let Some(first) = rest.first() {
        let run: String = rest.iter().map_while(typed).collect();
        let text = run.trim_end_matches('\n');
        let line: Vec<_> = text.chars().take_while(|&letter| letter != '\n').collect();
        let is_held_key = line.iter().all(|&letter| letter == line[0]);
        if line.len() >= BURST && !is_held_key {
            gathered.push(Event::Paste(text.to_owned()));
            rest = &rest[text.chars().count()..];
        } else {
            gathered.push(first.clone());
            rest = &rest[1..];
        }
    }
    gathered
}

fn typed(event: &Event) -> Option<char> {
    let key = event.as_key_press_event().filter(|key| key.modifiers != KeyModifiers::CONTROL)?;
    if key.code == KeyCode::Enter { Some('\n') } else { key.code.as_char() }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(text: &str) -> Vec<Event> {
        let code = |letter| if letter == '\n' { KeyCode::Enter } else { KeyCode::Char(letter) };
        text.chars().map(|letter| Event::Key(code(letter).into())).collect()
    }

    #[test]
    fn a_long_run_is_a_paste_and_a_few_keys_or_a_held_one_are_not() {
        let pasted = vec![Event::Paste("fr1qxaqxaqxa\nqx".to_owned())];
        assert_eq!(gather(keys("fr1qxaqxaqxa\nqx\n")), [pasted, keys("\n")].concat());
        for typed in ["++", "\nBenjamin\nChristina\n", "jjjjjjjjjjjjjjjjjjjj"] {
            assert_eq!(gather(keys(typed)), keys(typed));
        }
    }
}
