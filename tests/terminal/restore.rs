//! However the program ends, the terminal is as it was.

use std::process::Command;

use vt100::MouseProtocolMode;

use crate::pty::{CONTROL_C, ENTER, Pty, UP};
use crate::support::Home;
use crate::{asks, open, records};

const GAME: [&str; 4] = ["play", "hog", "--players", "Ann,Ben"];

/// Whether the terminal has each mode that the program sets.
fn modes(pty: &Pty) -> [bool; 5] {
    let (screen, line) = (pty.screen(), pty.master.get_termios().unwrap().local_flags);
    let raw = !line.iter_names().any(|(name, _)| ["ECHO", "ICANON", "ISIG"].contains(&name));
    let mouse = screen.mouse_protocol_mode() != MouseProtocolMode::None;
    [raw, mouse, screen.alternate_screen(), screen.hide_cursor(), screen.bracketed_paste()]
}

#[test]
fn after_exit() {
    let home = Home::new();
    let mut pty = open(&home, &[]);
    assert_eq!(modes(pty.wait_for("Welcome")), [true; 5]);
    assert_eq!(pty.press(UP).press(ENTER).finish(), 0);
    assert_eq!((modes(&pty), pty.text().trim()), ([false; 5], ""));
}

#[test]
fn after_control_c_and_each_signal_with_the_game_saved() {
    for signal in [None, Some("-TERM"), Some("-HUP"), Some("-INT")] {
        let home = Home::new();
        let mut pty = open(&home, &GAME);
        assert_eq!(modes(pty.wait_until("a prompt", asks)), [true; 5]);
        if let Some(signal) = signal {
            let script = format!("kill {signal} {}", pty.id());
            assert!(Command::new("sh").args(["-c", &script]).status().unwrap().success());
        } else {
            pty.press(CONTROL_C);
        }
        assert_eq!((pty.finish(), modes(&pty)), (0, [false; 5]), "{signal:?}");
        assert!(pty.text().contains("fairroll resume"), "{}", pty.text());
        assert_eq!(records(&home)[0]["status"], "unfinished");
    }
}

#[test]
fn after_a_failure_whose_message_stays_readable() {
    let home = Home::new();
    let mut pty = open(&home, &["resume"]);
    assert_eq!((pty.finish(), modes(&pty)), (1, [false; 5]));
    assert!(pty.text().contains("game"), "{}", pty.text());
}
