//! However the program ends, the terminal is as it was.

use std::io::{BufRead, BufReader};
use std::process::Command;
use std::time::{Duration, Instant};

use portable_pty::{PtySize, native_pty_system};
use vt100::MouseProtocolMode;

use crate::pty::{self, CONTROL_C, ENTER, Pty, UP};
use crate::support::{DEADLINE, Home, binary};
use crate::{asks, command, open, records};

const GAME: [&str; 4] = ["play", "hog", "--players", "Ann,Ben"];

/// Whether the terminal has each mode that the program sets.
fn modes(pty: &Pty) -> [bool; 5] {
    let screen = pty.screen();
    let line = pty.master.get_termios().unwrap().local_flags;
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

#[test]
fn control_z_hands_it_to_the_shell_and_fg_takes_it_back() {
    let home = Home::new();
    let script =
        format!("set -m; \"$0\" {}; printf 'shell\\033[?2026l'; read x; fg", GAME.join(" "));
    let program = binary();
    let args = ["-c", &script, program.to_str().unwrap()];
    let mut pty = Pty::spawn(pty::command("bash".as_ref(), home.path(), &args), 80, 24);
    pty.wait_until("a prompt", asks).press("\x1a").wait_for("shell");
    assert_eq!(modes(&pty), [false; 5]);
    assert_eq!(modes(pty.press(ENTER).wait_until("the prompt again", asks)), [true; 5]);
    assert_eq!(pty.press(CONTROL_C).finish(), 0);
}

#[test]
fn control_l_draws_over_stray_output() {
    let home = Home::new();
    let mut pty = open(&home, &[]);
    let path = pty.wait_for("Welcome").master.tty_name().unwrap();
    std::fs::write(path, "\x1b[Hstray\x1b[?2026l").unwrap();
    pty.wait_for("stray").press("\x0c");
    pty.wait_until("a clean menu", |screen| {
        screen.contains("Welcome") && !screen.contains("stray")
    });
}

#[test]
fn a_terminal_that_closes_with_no_signal_ends_the_program_with_the_game_saved() {
    let home = Home::new();
    let size = PtySize { rows: 24, cols: 80, ..PtySize::default() };
    let pair = native_pty_system().openpty(size).unwrap();
    let mut command = command(&home, &GAME);
    // Only a controlling terminal sends SIGHUP.
    command.set_controlling_tty(false);
    let mut child = pair.slave.spawn_command(command).unwrap();
    let output = BufReader::new(pair.master.try_clone_reader().unwrap());
    assert!(output.split(b'\x1b').any(|part| part.unwrap().ends_with(b"ready.")));
    drop(pair);
    let deadline = Instant::now() + DEADLINE;
    while child.try_wait().unwrap().is_none() {
        if Instant::now() > deadline {
            child.kill().unwrap();
            panic!("it runs on");
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    assert_eq!(records(&home)[0]["status"], "unfinished");
}
