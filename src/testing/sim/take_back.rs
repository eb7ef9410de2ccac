//! What becomes of a tentative choice when time passes, a clock runs out, or somebody goes.

use std::time::Duration;

use super::room::{Room, Setting};
use crate::game::{Choice, Happening};
use crate::view::{EventKind, Intent};

/// A room in which the returned node has just held, and has so many seconds to take that back.
fn held(setting: Setting, seconds: u32) -> (Room, usize, u64) {
    let mut room = Room::new(setting);
    room.play_until(|room| room.cursor(0).state.choices().len() == 2);
    let node = room.asked().unwrap();
    let prompt = room.view(node).prompt.unwrap().id;
    room.intend(node, Intent::Try { prompt, choice: Choice::Hold, millis: 1000 * seconds });
    assert!(room.view(node).tentative.is_some());
    (room, node, prompt)
}

/// The holds in a node's record that a player made.
fn holds(room: &Room, node: usize) -> usize {
    let moments = room.log(node).moments().into_iter();
    moments
        .filter(|made| matches!(made.happening, Happening::Held { .. }) && !made.stand_in)
        .count()
}

#[test]
fn it_is_signed_when_its_moment_ends_and_told_once() {
    let (mut room, node, prompt) = held(Setting::new(2, 100), 3);
    room.wait(2);
    assert_eq!([holds(&room, 0), holds(&room, 1)], [0, 0]);
    room.wait(1);
    assert_eq!([holds(&room, 0), holds(&room, 1)], [1, 1]);
    let told = room.told[node].iter().filter(|event| matches!(event.kind, EventKind::Hold { .. }));
    assert_eq!(told.count(), 1);
    room.intend(node, Intent::TakeBack { prompt });
    assert!(room.has_told(node, "no move that can still"));
}

#[test]
fn a_roll_is_never_tentative() {
    let (mut room, node, prompt) = held(Setting::new(2, 100), 3);
    room.intend(node, Intent::TakeBack { prompt });
    let rolls = room.cursor(node).rolls();
    room.intend(node, Intent::Try { prompt, choice: Choice::Roll, millis: 3000 });
    assert_eq!((room.cursor(1 - node).rolls(), room.view(node).tentative), (rolls + 1, None));
    assert_eq!(holds(&room, node), 0);
}

#[test]
fn a_clock_ends_the_moment_and_the_choice_is_still_the_players() {
    let clock = Some(Duration::from_secs(5));
    let (mut room, node, _) = held(Setting { clock, ..Setting::new(2, 100) }, 30);
    room.wait(5);
    assert_eq!(holds(&room, 1 - node), 1);
}

#[test]
fn whoever_stops_playing_loses_no_move() {
    let all = None;
    for intent in [
        Intent::Pause,
        Intent::Goodbye,
        Intent::Hide,
        Intent::Confirm,
        Intent::Away { players: all.clone() },
        Intent::Resign { players: all },
    ] {
        let (mut room, node, _) = held(Setting::new(3, 100), 30);
        room.intend(node, intent.clone());
        let other = (node + 1) % 3;
        let is_hold = |kind: &EventKind| matches!(kind, EventKind::Hold { stand_in: false, .. });
        assert!(room.told[other].iter().any(|event| is_hold(&event.kind)), "{intent:?}");
    }
}

#[test]
fn anothers_goodbye_does_not_lose_it() {
    let (mut room, node, _) = held(Setting::new(3, 100), 30);
    room.close((node + 1) % 3, Intent::Goodbye);
    room.wait(1);
    assert_eq!(holds(&room, (node + 2) % 3), 1);
    let is_news = |event: &&crate::view::Event| {
        matches!(event.kind, EventKind::Hold { stand_in: false, .. }) && !event.repeated
    };
    assert_eq!(room.told[node].iter().filter(is_news).count(), 1);
}

#[test]
fn after_a_crash_the_same_question_is_asked() {
    let (mut room, node, prompt) = held(Setting::new(2, 100), 30);
    room.crash(node);
    room.resume(node);
    room.wait(2);
    assert_eq!((room.view(node).prompt.unwrap().id, holds(&room, node)), (prompt, 0));
}
